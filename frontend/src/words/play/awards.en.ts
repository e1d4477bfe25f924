import { count } from "../grammar.en";
import type { french } from "./awards";

export const english: typeof french = {
  title: "The awards",
  titles: { flair: "Best flair", liar: "Best liar", accused: "Most wrongly accused", ghost: "Best ghost" },
  facts: {
    flair: ({ right, named, since }) =>
      right > 1
        ? `Picked out a Planchiste ${right === 2 ? "twice" : `${right} times`} in ${named} tries, starting on day ${since}.`
        : `Picked out a Planchiste on day ${since}, ${named > 1 ? `in one of ${named} tries` : "at the first try"}.`,
    liar: ({ votes, against, framed }) =>
      `Sailed through ${count(votes, "village vote")} with ${against ? count(against, "ballot") : "no ballot"} against${
        framed ? `, and helped to frame ${count(framed, "Kitesurfeur")}` : ""
      }.`,
    accused: ({ against, designated }) =>
      `Drew ${against} ballots${designated ? " and a verdict" : ""}, and was innocent all along.`,
    ghost: ({ points }) => `Scored ${count(points, "point")} with predictions from beyond.`,
  },
};
