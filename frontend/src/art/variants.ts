import { variants } from "virtual:card-sprite";
import type { PublicView } from "../protocol";
import { isVariant } from "../state/cards";
import { loadVariantWords } from "../words/play/cards";

export const hasVariantCards = ({ composition }: PublicView) => Object.keys(composition).some(isVariant);

/** Every phone of a game that has one fetches them all, so that the download tells nothing. */
export function preloadVariantCards() {
  new Image().src = variants.url;
  loadVariantWords().catch(() => undefined);
}
