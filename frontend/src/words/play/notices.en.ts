import type { french } from "./notices";

export const english: typeof french = {
  notCounted: (what) => `${what} wasn’t counted.`,
  inDoubt: (what) => `${what} may not have been counted.`,
  action: "Your action",
  secret: "A secret choice",
  frozen: "Too late: both are fixed once the cards are dealt.",
  check: "Have a look to be sure.",
  dismiss: "Close this message",
  dropped: (what, why) => `${what} no longer counts: ${why}. Choose again.`,
  why: {
    died: (name) => `${name} is out`,
    removed: (name) => `${name} has left the game`,
    undone: () => "a move was undone",
  },
  proxy: (by, how, instead) =>
    `${by} voted ${how} on your behalf${instead && `, replacing your vote ${instead}`}. You can still change it.`,
  forName: (name) => `for ${name}`,
  forNobody: "for nobody",
  blank: { naming: "Your blank vote", stands: "Your blank vote stands." },
  chooseAgain: "This step has reopened: check your choices, and make any that are missing.",
  vote: {
    naming: (name) => `Your vote for ${name}`,
    withdrawal: "Taking back your vote",
    stands: (name) => `Your vote for ${name} stands.`,
    none: "You have no vote on record.",
  },
  hunch: {
    naming: (name) => `Your hunch about ${name}`,
    withdrawal: "Taking back your hunch",
    stands: (name) => `Your hunch about ${name} stands.`,
    none: "You have no hunch on record.",
  },
};
