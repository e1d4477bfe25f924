import { count } from "../grammar.en";
import type { french } from "./profile";

export const english: typeof french = {
  emoji: "Your emoji",
  initial: "Your initial, with no emoji",
  epitaph: "Epitaph",
  yourEpitaph: "Your epitaph",
  shown: "Everyone reads it if you go down. The hosts can check it first.",
  example: "I told you it was a 9 metre day.",
  frozen: "You can change both until the deal.",
  tooLong: (extra) => `${count(extra, "character")} too many.`,
  save: "Save",
};
