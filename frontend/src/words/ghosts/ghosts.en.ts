import { count } from "../grammar.en";
import type { french } from "./ghosts";

export const english: typeof french = {
  farewell: {
    title: (name) => `You’re off the water, ${name}`,
    camp: "Your session ends here, but your side can still win, and you with it.",
    game: "Each day, guess who goes next: ghosts have a league of their own.",
    enter: "Haunt the beach",
  },
  title: "Ghost Beach",
  secret: "The living see none of this until the end.",
  topics: { vote: "Vote", night: "Night", hunch: "Hunch" },
  played: "picked",
  questions: {
    vote: "Who will the village pick?",
    night: "Who will fall tonight?",
    hunch: "Who do you suspect?",
  },
  stakes: (places) => (places > 1 ? "Two names, and a point for each that is right." : "A point if you call it."),
  hunchStakes: "Your hunches still count: they are scored at the end.",
  spares: (places) =>
    `Up to three names, in order: ${places > 1 ? "the first two still in count" : "the first still in counts"}.`,
  noOne: "nobody",
  nobody: "Nobody",
  noted: (inOrder) => `Noted: ${inOrder.join(", or else ")}`,
  oneMore: (name) => `Noted: ${name}. And who else?`,
  dropped: (names, amount) => `${names} ${amount > 1 ? "are" : "is"} out.`,
  closed: "No more bets: the village has already seen a result.",
  tied: "No more bets: only the tie is left to settle.",
  nothingOpen: "No vote to call today. Come back later for the night.",
  ranking: "The ghosts’ league",
  alone: "The beach is all yours. Get a head start: company is coming.",
  points: (points) => count(points, "pt"),
  you: "you",
  back: "back in the game",
  right: "Called it!",
  wrong: "Missed!",
  called: (named) => `You said ${named}.`,
  said: (named, outcome) => `You said ${named}. It was ${outcome}.`,
  earlier: "Your earlier calls",
  others: "The rest of the league",
};
