import { count } from "../grammar.en";
import type { french } from "./deck";

export const english: typeof french = {
  more: (card) => `${card}: one more`,
  fewer: (card) => `${card}: one fewer`,
  following: "Cards that you leave alone follow the number of players. Kitesurfeurs fill the table.",
  chosen: "fixed",
  tooEarly: "The balance and the length show from 4 players.",
  unmeasured: "No estimate: it holds only for the game without variants.",
  backToProposal: "Return to the proposal",
  leans: { even: "Evenly matched", kitesurfeurs: "Leans to the Kitesurfeurs", planchistes: "Leans to the Planchistes" },
  days: (days) => `About ${count(days, "day")}`,
  rounds: (days) => `About ${count(days, "round")}`,
  withReserved: ", counting the reserved seats",
  estimate: "An estimate, from games between bots.",
};
