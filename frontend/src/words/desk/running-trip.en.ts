import { count } from "../grammar.en";
import type { french } from "./running-trip";

export const english: typeof french = {
  title: "Finishing before you leave",
  counts: (players, votes, away) =>
    `${count(players, "player")} left${away ? ` (${away} yet to arrive)` : ""}, and ${count(votes, "vote")} until the last evening is over.`,
  fits: "The game should end in time.",
  unmeasured: "With variants, the estimate can’t tell whether the game will end in time.",
  canWait: "At this rate it may run over. No hurry: this tab will call you when eliminations need doubling.",
  doubleNow: "To end in time, double the eliminations now.",
  doubleAnyway: "The game may run over. Doubling the eliminations will help, but may not be enough.",
  atTable: "If need be, you can finish it around a table on the last evening.",
  double: {
    title: "Double the eliminations",
    hint: (above) =>
      `From this step on, each hunt and each vote puts up to two players out, while more than ${above} are left. You can go back to one under “Pace and hours”.`,
  },
  decline: "Not today",
};
