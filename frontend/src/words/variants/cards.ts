/** The cards that are never proposed. Screens read these words through `cardWords`, which loads them on demand. */

import type { VariantCard } from "../../state/cards";
import { catalogue } from "../language";
import type { CardWords, FactWords } from "../play/cards";

const cards = {} satisfies Record<VariantCard, CardWords>;

const facts = {} satisfies FactWords;

export const french = { cards, facts };

export const variantCardWords = catalogue(french, () => import("./cards.en"));
