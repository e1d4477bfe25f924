import { count } from "../grammar.en";
import type { french } from "./story";

export const english: typeof french = {
  notYet: "The story opens when the game is over.",
  secretsOf: (night) => `Night ${night}, in secret`,
  opening: (players, pack, size) =>
    `Once upon a tide, ${players} people shared a beach. ${
      size ? `Among them, ${pack} had a windsurf board hidden away…` : "All seemed calm…"
    }`,
  allies: (names) => `Behind the scenes, ${names} played for that side.`,
  goToDay: "Go to a day",
  trueCard: (line, card) => `${line} A false trail: the real card is ${card}.`,
  backToEnding: "Back to the result",
  hunches: "The best hunches",
  score: ({ right, named }) => `${right} right in ${count(named, "night")}`,
  ghosts: "The ghosts’ predictions",
  download: "Download the story",
  headings: { day: (day) => `Day ${day}, in secret`, evening: (day) => `Evening ${day}, in secret` },
  drawnCouple: (cupidon, couple) => `${cupidon} chose no couple, so chance binds ${couple}.`,
  converted: (name, camp) => `Chance puts ${name} on the side of the ${camp}.`,
  newCard: (name, card) => `${name} is given another card: ${card}.`,
  toThePack: (name) => `${name}, to the pack`,
  signal: (sender, text) => `${sender}: “${text}”`,
  beforeUndo: (line) => `${line} That was before an undo.`,
};
