/** How the news are cut into what the television shows at one time. */

import type { Entry } from "../../protocol";

/** The entries of one move, such as a dawn with its deaths, or a lone entry. Never empty. */
export type Happening = Entry[];

const CALLS: Entry["kind"][] = ["election_opened", "nightfall", "vote_opened"];

/** The opening of a step in which the players have something to do. */
export const isCall = (entry: Entry) => CALLS.includes(entry.kind);

export const isAnnouncement = (entry: Entry) => entry.kind === "announcement";

const VOTE_RESULTS: Entry["kind"][] = [
  "elected",
  "vote_closed",
  "tie_broken",
  "tie_unbroken",
  "nobody_picked",
  "nobody_designated",
];

/** A shot is one too, when night follows it. */
export const isVoteResult = ({ kind, cause }: Entry) => VOTE_RESULTS.includes(kind) || cause === "shot";

const isSameMove = (one: Entry, other: Entry) =>
  one.caused_by !== null && one.caused_by === other.caused_by && one.at === other.at;

/** Oldest first. A call that comes with other news is left out, since the heading names the step. */
export function happeningsOf(entries: Entry[]): Happening[] {
  const moves: Happening[] = [];
  for (const entry of entries) {
    const move = moves.at(-1);
    if (move?.[0] && isSameMove(move[0], entry)) move.push(entry);
    else moves.push([entry]);
  }
  return moves.map((move) => (move.every(isCall) ? move.slice(-1) : move.filter((entry) => !isCall(entry))));
}

/** Cuts a list into pages whose items weigh `most` at most, or which hold a single one. */
export function paged<T>(items: T[], weigh: (item: T) => number, most: number): T[][] {
  const pages: T[][] = [];
  let weight = Infinity;
  for (const item of items) {
    weight += weigh(item);
    if (weight <= most) pages.at(-1)?.push(item);
    else {
      pages.push([item]);
      weight = weigh(item);
    }
  }
  return pages;
}
