import type { french } from "./players";

export const english: typeof french = {
  living: "Still in",
  away: "Reserved seats",
  expected: "not here yet",
  neverCame: "didn’t play",
  dead: "Out",
  watching: "Watching",
  you: "you",
  mayor: "Mayor",
  bot: "bot",
  voted: "Has voted",
  wantsSeat: "asks for a seat",
  causes: {
    night: "taken by night",
    vote: "voted out",
    grief: "died of grief",
    shot: "shot",
    eliminated: "eliminated by the host",
    removed: "left the game",
  },
  ranks: { meneur: "host", co_meneur: "co-host", guest: "" },
};
