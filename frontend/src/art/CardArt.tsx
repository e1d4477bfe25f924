import { cards } from "virtual:card-sprite";
import { CARD_CAMPS, type Card } from "../protocol";
import { spriteOf } from "./sprites";
import "./card-art.css";

export const CARDS = Object.keys(CARD_CAMPS) as Card[];

export function preloadCards() {
  new Image().src = cards.url;
}

/** Without a card, the back. Without a `name`, the text beside it must say which it is. */
export function CardArt({ card, name }: { card?: Card; name?: string }) {
  const { url, pictures } = spriteOf(card);
  const place = pictures.indexOf(card ?? "back");
  const style = {
    backgroundImage: `url(${url})`,
    backgroundSize: `${pictures.length * 100}% 100%`,
    backgroundPositionX: `${(place / Math.max(1, pictures.length - 1)) * 100}%`,
  };
  return (
    <span class="card-art" style={style}>
      {name && <b>{name}</b>}
    </span>
  );
}
