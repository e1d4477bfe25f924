/** A power's words, whichever card has it. */

import type { HandView, PowerName } from "../../protocol";
import { cardWords, type PowerWords, type WordsOfCards } from "./cards";

type Cards = WordsOfCards[keyof WordsOfCards];
type KeysOf<Card, Part extends string> = Card extends Record<Part, object> ? keyof Card[Part] : never;

/** Its type has the keys that the cards really give, so a power without words fails the build. */
function ofAllCards<Part extends "powers" | "spent", Words>(part: Part) {
  const parts = Object.values(cardWords().cards).map((card) => (card as Partial<Record<Part, object>>)[part]);
  return Object.assign({}, ...parts) as Record<KeysOf<Cards, Part>, Words>;
}

const allPowers = () => ({ ...cardWords().powers, ...ofAllCards<"powers", PowerWords>("powers") });

/** For the secret screen, which doesn't offer the ballot. */
export const powerWords = (power: PowerName) => allPowers()[power as Exclude<PowerName, "vote">] as PowerWords;

export function spentWords(spent: HandView["spent"][number]): string | undefined {
  const all: Partial<Record<typeof spent, string>> = ofAllCards<"spent", string>("spent");
  return all[spent];
}
