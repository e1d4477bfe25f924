import { count } from "../grammar.en";
import type { french } from "./reuse";

export const english: typeof french = {
  title: "Reuse another game’s set-up",
  kept: "Its cards, rules and hours replace these. The name, the place and the dates stay as they are.",
  cardsFor: (players) => `Cards for ${count(players, "player")}:`,
  otherTable: "With another number of players, those that you had changed stay fixed and the rest adapt.",
  rules: "Rules:",
  usualRules: "the classic game’s.",
  night: (hours) => `Night from ${hours.night} to ${hours.dawn}.`,
  take: "Use this set-up",
  done: "Cards, rules and hours reused.",
};
