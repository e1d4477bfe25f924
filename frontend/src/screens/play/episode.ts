/** A dawn or a count, with all that came of it. */

import type { Entry } from "../../protocol";

/** Not an election: one that opens at dawn is written before the night's deaths. */
const BOUNDS: Entry["kind"][] = ["dawn", "vote_closed", "dealt", "nightfall", "vote_opened"];
const SEQUELS: Entry["kind"][] = [
  "tie",
  "tie_broken",
  "nobody_picked",
  "tie_unbroken",
  "nobody_designated",
  "spared",
  "died",
  "no_shot",
  "new_mayor",
  "revived",
  "ended",
];

export interface Episode {
  headline: Entry;
  sequels: Entry[];
  /** Whether no dawn or count has followed, so that what comes next is still to come. */
  latest: boolean;
}

/** `entries` is the journal from the headline on. */
export function episodeOf(headline: Entry, entries: Entry[]): Episode {
  const later = entries.filter(({ id }) => id > headline.id);
  const end = later.find(({ kind }) => BOUNDS.includes(kind))?.id ?? Infinity;
  return {
    headline,
    sequels: later.filter(({ id, kind }) => id < end && SEQUELS.includes(kind)),
    latest: !later.some(({ kind }) => kind === "dawn" || kind === "vote_closed"),
  };
}
