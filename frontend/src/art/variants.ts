import { variants } from "virtual:card-sprite";
import { VARIANT_CARDS, type PublicView } from "../protocol";
import { loadVariantWords } from "../words/play/cards";

export const hasVariantCards = ({ composition }: PublicView) => VARIANT_CARDS.some((card) => composition[card]);

/** Every phone of a game that has one fetches them all, so that the download tells nothing. */
export function preloadVariantCards() {
  new Image().src = variants.url;
  loadVariantWords().catch(() => undefined);
}
