import { CardArt } from "../../art/CardArt";
import type { Card } from "../../protocol";
import { cardWords } from "../../words/play/cards";

/** Face down until it is given a card. */
export function TurningCard({ card }: { card?: Card }) {
  return (
    <div class={card ? "two-sided turned" : "two-sided"}>
      <CardArt />
      {card && <CardArt card={card} name={cardWords().cards[card].name} />}
    </div>
  );
}
