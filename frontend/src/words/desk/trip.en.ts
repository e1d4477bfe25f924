import { count } from "../grammar.en";
import type { french } from "./trip";

export const english: typeof french = {
  title: "The trip",
  lastEvening: "The trip’s last evening (optional)",
  past: "The trip’s last evening has passed.",
  remedy: ({ double_above, days, fits }) =>
    `With two eliminations a night and a vote while more than ${double_above} are in, and cards balanced for that, it lasts about ${count(days, "day")}.${fits ? "" : " You may have to finish it round a table."}`,
  mayOverrun: "The game may not be over before you leave.",
  unmeasured: "With variants, the estimate can’t tell whether the game will end before you leave.",
  double: "Double the eliminations",
  canWait: "No hurry: the “Controls” tab will tell you if eliminations need doubling.",
  finishAtTable: "On the last evening, you can finish it round a table.",
  take: "Speed the game up",
  replaceCards: {
    title: "Replace the chosen cards?",
    body: "Speeding the game up swaps the chosen cards for the proposed ones, which are balanced for two eliminations.",
    action: "Replace them",
  },
  twoPlaces: (above) => `Two eliminations a night and a vote, while more than ${above} are in.`,
  onePlace: "Return to one",
};
