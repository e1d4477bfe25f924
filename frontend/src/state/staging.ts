/** Which news are staged before they are told. `screens/ceremony/` plays them. */

import { signal } from "@preact/signals";
import { MINUTE, SECOND } from "../net/clock";
import type { Entry, View } from "../protocol";
import { isCalledOff } from "./ballots";

/** What one move wrote in the journal. */
export type Staging = [Entry, ...Entry[]];

export interface Cue {
  sound: "open" | "ballot" | "double" | "suspense" | "name" | "card" | "relief" | "tie" | "dawn" | "victory";
}

/** True while a staging covers the page. */
export const staged = signal(false);

/** A new one at each beat of a staging. */
export const cue = signal<Cue | undefined>(undefined);

export const LONGEST_STAGING = 30 * SECOND;

export const lastEntryOf = (stagings: Staging[]) => stagings.at(-1)?.at(-1)?.id ?? 0;

const OPENERS = ["elected", "dawn", "vote_closed", "tie_broken", "tie_unbroken", "nobody_picked", "nobody_designated"];
const PRESSING = 5 * MINUTE;

const isWorthStaging = ({ kind, cause, result }: Entry) =>
  OPENERS.includes(kind) || cause === "shot" || (kind === "ended" && result !== "stopped");

/**
 * Oldest first. What came before an undo or a comeback may no longer be true, and is left to the plain news.
 * So is an election that graver news have followed.
 */
export function stagingsIn(news: Entry[]): Staging[] {
  const standing = news.slice(news.findLastIndex(({ kind }) => kind === "undone" || kind === "revived") + 1);
  return [...new Set(standing.filter(isWorthStaging).map((entry) => entry.caused_by))]
    .map((move) => standing.filter((entry) => entry.caused_by === move) as Staging)
    .filter((entries) => !entries.some(isCalledOff))
    .filter(([{ kind }], place, all) => kind !== "elected" || place === all.length - 1);
}

/** Dawn has the sunrise, and so has a shot that follows it. The rest have the sunset. */
export function isAtSunrise({ id, kind, cause }: Entry, news: Entry[]): boolean {
  const opening = news.findLast(
    (other) => other.id < id && ["dawn", "vote_opened", "vote_closed"].includes(other.kind),
  );
  return kind === "dawn" || (cause === "shot" && opening?.kind === "dawn");
}

/** Whether watching would cost this player a good part of the time that they have to decide. */
export function mustDecideNow({ public: { decision, settings, paused }, own }: View, now: number): boolean {
  if (decision?.player !== own.id || paused) return false;
  return settings.timing.pace === "table" || decision.deadline - now < PRESSING;
}
