/** What this phone keeps of each of its games. None of it is secret from its owner's neighbour, but the token. */

import type { View } from "../protocol";
import { glanceAt, STANDINGS, type Glance, type Standing } from "./glance";
import { newToken } from "./random";
import { isNumber, isRecord, isText, keys, load, save } from "./storage";

export interface Seat {
  code: string;
  token: string;
  /** The last one received, by any release: `lastView` and `glanceAt` read it. */
  view?: unknown;
  /** When the server last confirmed the view. */
  freshAt?: number;
  /** Of the release that stored the view. */
  shape?: string;
  lastEntrySeen?: number;
  /** Up to which entry the news have been staged, or skipped. They may still be unread. */
  lastEntryStaged?: number;
  lettersRead?: number;
  /** The `own.death` that the player has been told of. */
  deathSeen?: number;
  /** Whether the player has been shown the notifications. */
  nudged?: boolean;
  /** Set while notifications are wanted: the language and endpoint that the server was last given. */
  pushedTo?: string;
  /** What has changed for the member, and that they have yet to read. */
  untold?: Standing[];
  /** The serial of the last recovery code that the meneur wrote down. */
  recoveryNoted?: number;
}

export function seatIn(code: string): Seat | undefined {
  const stored = load(`seat:${code}`, isRecord);
  if (!isText(stored?.token)) return undefined;
  const seat: Seat = { ...stored, code, token: stored.token };
  for (const count of [
    "freshAt",
    "lastEntrySeen",
    "lastEntryStaged",
    "lettersRead",
    "deathSeen",
    "recoveryNoted",
  ] as const) {
    if (!isNumber(seat[count])) delete seat[count];
  }
  const untold: unknown[] = Array.isArray(stored.untold) ? stored.untold : [];
  return { ...seat, untold: STANDINGS.filter((fact) => untold.includes(fact)) };
}

/** A view that another release stored may lack what this one draws. */
export const lastView = ({ view, shape }: Seat) =>
  shape === WIRE_SHAPE && glanceAt(view) ? (view as View) : undefined;

/** The token is kept before it is sent, so that a lost reply or a reload can't make a second seat. */
export function prepareSeat(code: string): Seat {
  const seat = seatIn(code) ?? { code, token: newToken() };
  save(`seat:${code}`, seat);
  return seat;
}

export function remember(code: string, changes: Partial<Seat>) {
  const seat = seatIn(code);
  if (!seat) return;
  const ofView = changes.view ? { shape: WIRE_SHAPE, untold: untold(seat, changes.view) } : {};
  save(`seat:${code}`, { ...seat, ...ofView, ...changes });
}

/** What stops being true before it is read is never told. A meneur steps down by their own hand, and needs no telling. */
function untold(seat: Seat, view: unknown): Standing[] | undefined {
  const before = glanceAt(seat.view)?.standing;
  const known = before?.includes("meneur") ? [...before, "co_meneur"] : before;
  return glanceAt(view)?.standing.filter((fact) => seat.untold?.includes(fact) || (known && !known.includes(fact)));
}

export function forgetSeat(code: string) {
  for (const kind of ["seat", "outbox", "read", "notebook", "moved"]) save(`${kind}:${code}`, undefined);
}

/** Outlasts the seat, so that the game's link can say where it went. */
export const noteMovedAway = (code: string) => save(`moved:${code}`, true);

export const hasMovedAway = (code: string) => Boolean(load(`moved:${code}`, (value) => value === true));

export type KnownSeat = Seat & { glance: Glance };

/** Real games before trials, and the most recent first. */
export function knownSeats(): KnownSeat[] {
  return keys()
    .flatMap((key) => {
      const seat = key.startsWith("seat:") ? seatIn(key.slice("seat:".length)) : undefined;
      const glance = glanceAt(seat?.view);
      return seat && glance ? { ...seat, glance } : [];
    })
    .sort((a, b) => Number(a.glance.trial) - Number(b.glance.trial) || (b.freshAt ?? 0) - (a.freshAt ?? 0));
}
