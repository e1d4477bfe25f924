/** Finds the seats that this phone's tokens open, and that it hasn't heard of. */

import { arrivalsAt, dropArrival } from "../net/arrivals";
import { serverNow } from "../net/clock";
import { carried, keepSeat } from "../net/opened-seats";
import { DEVICE } from "../net/random";
import { knownSeats, lastView, remember, seatIn, type Seat } from "../net/seats";
import { insist, Refused } from "../net/socket";
import type { View } from "../protocol";

export const RECENT_GAMES = 3;

async function viewOf(game: string, token: string): Promise<View> {
  const { view } = await insist({ type: "hello", game, token, device: DEVICE });
  if (!view) throw new Refused("internal_error");
  return view;
}

/** Keeps a seat that has moved here. What happened before is not staged again. */
export function settleIn(token: string, view: View) {
  const { code, news } = view.public;
  keepSeat(token, view, { freshAt: serverNow(), lastEntrySeen: news.at(-1)?.id });
  dropArrival(code, token);
}

/** Rejects if the phone has no seat in that game. */
export async function findSeat(code: string) {
  const arrivals = arrivalsAt(code).map(async ({ token }) => settleIn(token, await viewOf(code, token)));
  const rematches = knownSeats()
    .slice(0, RECENT_GAMES)
    .map((seat) => enterRematch(seat, code));
  await Promise.any([...arrivals, ...rematches]);
}

/** The token replaces an older one that was signed out when the seat moved. */
async function enterRematch(previous: Seat, code: string): Promise<View> {
  const view = await viewOf(code, previous.token);
  const held = seatIn(code);
  if (held?.token !== previous.token || !held.view) {
    keepSeat(previous.token, view, { ...carried(previous), freshAt: serverNow() });
  }
  return view;
}

/** As far as the seat's token opens them. */
export async function followRematches({ public: { code, rematch } }: View) {
  const seat = seatIn(code);
  if (seat && rematch) await enterRematch(seat, rematch).then(followRematches, () => undefined);
}

/** Brings a stored view up to date, but not its age: the home page keeps its order. */
export async function catchUp({ code, token }: Seat) {
  const view = await viewOf(code, token);
  const held = seatIn(code);
  if (held?.token !== token) return;
  if ((lastView(held)?.revisions.public ?? 0) <= view.revisions.public) remember(code, { view });
  await followRematches(view);
}
