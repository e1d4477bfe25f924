/** What screens ask of the deck, so that none names a card. */

import { CARD_CAMPS, PLAIN_CARDS, VARIANT_CARDS, type Card, type CardFace, type PublicView } from "../protocol";

/** A card that is never proposed. Its words and its picture load only where it is needed. */
export const isVariant = (card: Card) => VARIANT_CARDS.includes(card);

/** As far as the village knows. */
export const copiesOut = (card: Card, { players }: PublicView) =>
  players.filter((player) => player.dead && player.card === card).length;

export const joinsCampLater = (card?: Card) => card !== undefined && CARD_CAMPS[card] === null;

/** Once it has joined a camp, such a card plays as that camp's plain one. */
export const roleOf = ({ card, camp }: CardFace): Card => (joinsCampLater(card) && camp ? PLAIN_CARDS[camp] : card);

/** It takes the seats that the other cards leave. */
export const FILLER = PLAIN_CARDS.kitesurfeurs;
