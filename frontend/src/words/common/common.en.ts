import type { french } from "./common";

export const english: typeof french = {
  cancel: "Cancel",
  close: "Close",
  confirm: "Confirm",
  continue: "Continue",
  copied: "Copied",
  copyByHand: "Copy this text:",
  home: "Home",
  loading: "Loading…",
  notLoaded: "No network to load this. Try again",
  refused: "That was refused.",
  search: "Find a name",
  showNames: (amount) => `Show the ${amount} names`,
  tabs: {
    now: "Game",
    players: "Players",
    journal: "Journal",
    rules: "Rules",
    desk: "Controls",
    more: "More",
    story: "The story",
  },
  privacy: "Privacy",
};
