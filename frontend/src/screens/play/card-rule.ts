import { useEffect, useState } from "preact/hooks";
import type { Card } from "../../protocol";
import { useGameView } from "../../state/game-view";
import { variantsOn } from "../../state/variants";
import { withWords } from "../../words/language";
import { cardWords } from "../../words/play/cards";

/** A card's rule in this game. What the variants change loads before the flip, whatever the card. */
export function useCardRule(): (card: Card) => { power: string; details: string } {
  const { game } = useGameView();
  const [amendments, setAmendments] = useState<typeof import("./amended-rules")>();
  const hasVariants = variantsOn(game).length > 0;
  useEffect(() => {
    if (hasVariants) withWords(import("./amended-rules")).then(setAmendments, () => undefined);
  }, [hasVariants]);
  return (card) => amendments?.amendedCard(card, game) ?? cardWords().cards[card];
}
