import { useEffect, useState } from "preact/hooks";
import type { Card } from "../../protocol";
import { useGameView } from "../../state/game-view";
import { variantsOn } from "../../state/variants";
import { wordsLoaded } from "../../words/language";
import { cardWords } from "../../words/play/cards";

type Amendments = typeof import("./amended-rules");

async function loadAmendments(): Promise<Amendments> {
  const amendments = await import("./amended-rules");
  await wordsLoaded();
  return amendments;
}

/** A card's rule in this game. What the variants change loads before the flip, whatever the card. */
export function useCardRule(): (card: Card) => { power: string; details: string } {
  const { game } = useGameView();
  const [amendments, setAmendments] = useState<Amendments>();
  const hasVariants = variantsOn(game).length > 0;
  useEffect(() => {
    if (hasVariants) loadAmendments().then(setAmendments, () => undefined);
  }, [hasVariants]);
  return (card) => amendments?.amendedCard(card, game) ?? cardWords().cards[card];
}
