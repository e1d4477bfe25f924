import { cards, variants } from "virtual:card-sprite";
import type { Card } from "../protocol";

/** The file that holds a card's picture. Without a card, the one that holds the back. */
export const spriteOf = (card?: Card) => (card && variants.pictures.includes(card) ? variants : cards);
