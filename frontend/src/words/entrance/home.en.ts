import type { french } from "./home";

export const english: typeof french = {
  tagline: "Planchistes are hiding among you. You have the whole trip to find them.",
  codeTooShort: "A game’s code has 6 characters.",
  join: "Join",
  create: "Create a game",
};
