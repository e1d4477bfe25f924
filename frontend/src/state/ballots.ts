/** A closed vote's ballots, from its entry in the journal. */

import type { Entry } from "../protocol";
import { NOBODY } from "./house-rules";

export interface Ballot {
  voter: number;
  /** `NOBODY` for a blank ballot. */
  target: number;
  weight: number;
}

/** The ballots against one target. */
export interface Pile {
  target: number;
  weight: number;
  ballots: Ballot[];
}

/** The blank ones come last. The entry's actor is the Maire, who counts two. */
export function ballotsOf({ ballots = [], blank = [], actor }: Entry): Ballot[] {
  return [...ballots, ...blank.map((voter) => [voter, NOBODY] as const)].map(([voter, target]) => ({
    voter,
    target,
    weight: voter === actor ? 2 : 1,
  }));
}

export const weightOf = (ballots: Ballot[]) => ballots.reduce((sum, { weight }) => sum + weight, 0);

/** The heaviest first, and among equals the one that was opened first. */
export function pilesOf(ballots: Ballot[]): Pile[] {
  return [...new Set(ballots.map(({ target }) => target))]
    .map((target) => {
      const own = ballots.filter((ballot) => ballot.target === target);
      return { target, weight: weightOf(own), ballots: own };
    })
    .sort((a, b) => b.weight - a.weight);
}

export const tally = (entry: Entry) => pilesOf(ballotsOf(entry));

/** Drapeau rouge closes a vote that has no place to fill. */
export const isCalledOff = ({ kind, amount }: Entry) => kind === "vote_closed" && amount === 0;
