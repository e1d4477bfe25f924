import { count } from "../grammar.en";
import type { french } from "./game";

export const english: typeof french = {
  players: (amount) => count(amount, "player"),
  inPlay: (amount) => `${amount} still in`,
  votes: (amount) => count(amount, "vote"),
  doubled: (name) => `${name} (Mayor, ×2)`,
  nobody: "Nobody (blank vote)",
  blank: "Blank vote",
  otherVotes: "The other votes",
  steps: {
    lobby: "On the beach",
    election: "Mayor’s election",
    hunt: "The night",
    rescue: "End of the night",
    morning: "The morning",
    vote: "Village vote",
    evening: "The verdict",
    over: "Game over",
  },
  results: {
    kitesurfeurs: "The Kitesurfeurs win",
    planchistes: "The Planchistes win",
    couple: "The couple wins",
    nobody: "No camp survives",
    stopped: "Game stopped",
  },
  camps: { kitesurfeurs: "Kitesurfeurs", planchistes: "Planchistes" },
  calledOff: { vote: "Red flag", evening: "The evening" },
};
