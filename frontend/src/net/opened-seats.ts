/** The seats that a phone gets without joining: by creating a game, by a code, or in a rematch. */

import type { View } from "../protocol";
import { forgetSeat, remember, seatIn, type Seat } from "./seats";
import { save } from "./storage";

/** Keeps the seat that a token has just opened, in place of any other that this browser had in that game. */
export function keepSeat(token: string, view: View, more?: Partial<Seat>) {
  const { code } = view.public;
  if (seatIn(code)?.token !== token) {
    forgetSeat(code);
    save(`seat:${code}`, { code, token });
  }
  remember(code, { ...more, view });
}

/** What a seat takes to its rematch, with its token. An empty `pushedTo` has the phone subscribe there too. */
export const carried = ({ nudged, pushedTo }: Seat) => ({ nudged, pushedTo: pushedTo && "" });

export function carrySeat(seat: Seat, code: string) {
  if (!seatIn(code)?.view) save(`seat:${code}`, { code, token: seat.token, ...carried(seat) });
}
