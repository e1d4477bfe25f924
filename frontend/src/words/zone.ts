/** The game's zone as the server knows it: the browser's own zone data may be older or newer. */

import type { Offset, PublicView } from "../protocol";

const MINUTE = 60_000;

export interface Zone {
  name: string;
  /** Missing from a view that an earlier release left on this phone. */
  offsets?: Offset[];
}

export const zoneOf = (game: PublicView): Zone => ({ name: game.settings.timing.zone, offsets: game.offsets });

export const cityOf = ({ name }: Zone) => name.replace(/.*\//, "").replaceAll("_", " ");

/** The instant at which UTC's clocks say what the zone's say at `at`. */
export function onWall(at: number, { name, offsets }: Zone): number {
  const offset = offsets?.findLast(({ since }) => since <= at) ?? offsets?.[0];
  return offset ? at + offset.minutes * MINUTE : onWallByBrowser(at, name);
}

function onWallByBrowser(at: number, timeZone: string): number {
  try {
    // Swedish writes dates as ISO 8601 does.
    return Date.parse(`${new Date(at).toLocaleString("sv-SE", { timeZone }).replace(" ", "T")}Z`);
  } catch {
    return at;
  }
}
