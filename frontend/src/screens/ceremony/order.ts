/** In which order ballots are read and players called. It depends on the entry alone, so every screen agrees. */

import type { Entry } from "../../protocol";
import { ballotsOf, pilesOf, weightOf, type Ballot, type Pile } from "../../state/ballots";

/** A fixed shuffle: an entry gives each seat a rank that nobody can guess from the seats' order. */
function rankOf(seat: number, { id, at }: Entry): number {
  let mixed = Math.imul(seat, 0x9e3779b1) ^ Math.imul(id, 0x85ebca6b) ^ at;
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x7feb352d);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x846ca68b);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

export const shuffled = (seats: number[], entry: Entry) =>
  [...seats].sort((a, b) => rankOf(a, entry) - rankOf(b, entry));

/** How far the last pile with a place is ahead of the first without one. */
const marginOf = (piles: Pile[], places: number) => (piles[places - 1]?.weight ?? 0) - (piles[places]?.weight ?? 0);

/**
 * Keeps the race level for as long as the ballots allow. It works back from the result: first it takes away the
 * margin that won the last place, then always a ballot of whoever leads. The Maire's is the last of its pile.
 */
export function readingOrder(entry: Entry): Ballot[] {
  const places = entry.amount ?? 1;
  let unread = ballotsOf(entry).sort((a, b) => a.weight - b.weight || rankOf(a.voter, entry) - rankOf(b.voter, entry));
  const order: Ballot[] = [];
  for (let level = false; unread.length;) {
    const piles = pilesOf(unread);
    level ||= marginOf(piles, places) === 0;
    const ballot = piles[level ? 0 : places - 1]!.ballots.at(-1)!;
    order.unshift(ballot);
    unread = unread.filter((other) => other !== ballot);
  }
  return order;
}

/** The place of the ballot after which the rest can change nothing: the last one, in a tie. */
export function decidingBallot(order: Ballot[], places: number): number {
  const isSettledAt = (_: Ballot, at: number) =>
    marginOf(pilesOf(order.slice(0, at + 1)), places) > weightOf(order.slice(at + 1));
  const at = order.findIndex(isSettledAt);
  return at < 0 ? order.length - 1 : at;
}
