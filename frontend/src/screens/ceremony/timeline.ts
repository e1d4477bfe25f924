/** What a staging shows, and when. It is pure: the same news give the same beats on every screen. */

import { SECOND } from "../../net/clock";
import type { Entry, PublicView } from "../../protocol";
import type { Ballot } from "../../state/ballots";
import { LONGEST_STAGING, stagingsIn, type Staging } from "../../state/staging";
import { decidingBallot, readingOrder, shuffled } from "./order";

const AT_THE_TABLE = 10 * SECOND;
const SHORT_VERSION = 8 * SECOND;

/** Ballots and the roll call leave the rest of the time to the names and the cards. */
const BUILD_UP_SHARE = 0.6;
/** How many of the beats that lead to the deciding one are slow. */
const SLOW_BEATS = 3;
/** The day that the first night leads to. */
const FIRST_DAWN = 2;

export type Scene =
  | { kind: "count"; entry: Entry; order: Ballot[]; read: number; phase: "open" | "ballot" | "suspense" | "total" }
  | { kind: "roll"; entry: Entry; called: number[]; present: number[]; phase: "open" | "answer" | "suspense" }
  | { kind: "decision"; entry: Entry }
  | { kind: "fate"; entry: Entry; phase: "name" | "card" }
  | { kind: "news"; entry: Entry }
  | { kind: "pack"; entry: Entry; pack: number[]; unmasked: number }
  | { kind: "victory"; entry: Entry };

/** In milliseconds, from the start of the staging. */
export type Beat = Scene & { at: number; lasts: number };

type Game = Pick<PublicView, "players" | "news" | "settings">;
type Draft = Scene & { lasts: number };

export const durationOf = (beats: Beat[]) => beats.reduce((end, { at, lasts }) => Math.max(end, at + lasts), 0);

const isBuildUp = ({ kind }: Scene) => kind === "count" || kind === "roll" || kind === "decision";

/** The beats of some entries, quickened as far as they must be to fit. */
function timeline(entries: Entry[], game: Game, budget: number): Beat[] {
  const drafts = entries.flatMap((entry) => draftsOf(entry, entries, game));
  const sum = (some: Draft[]) => some.reduce((total, { lasts }) => total + lasts, 0);
  const [buildUp, outcome] = [sum(drafts.filter(isBuildUp)), sum(drafts.filter((draft) => !isBuildUp(draft)))];
  const forBuildUp = Math.min(
    buildUp,
    Math.max(budget - outcome, budget * Math.min(BUILD_UP_SHARE, buildUp / (buildUp + outcome))),
  );
  const forOutcome = Math.min(outcome, budget - forBuildUp);
  let at = 0;
  return drafts.map((draft) => {
    const lasts = Math.floor(draft.lasts * (isBuildUp(draft) ? forBuildUp / buildUp : forOutcome / outcome));
    return { ...draft, at: (at += lasts) - lasts, lasts };
  });
}

const isFate = ({ kind, cause }: Entry) => kind === "spared" || cause === "vote";

function draftsOf(entry: Entry, neighbours: Entry[], game: Game): Draft[] {
  const decision: Draft = { kind: "decision", entry, lasts: 2800 };
  const news: Draft = { kind: "news", entry, lasts: 3500 };
  switch (entry.kind) {
    case "vote_closed":
      return count(entry);
    case "elected":
      return [...count(entry), { ...news, lasts: 5500 }];
    case "dawn": {
      const isCalm = !neighbours.some(({ cause }) => cause === "night");
      // After a quiet first night, everyone knows who will answer.
      const isForegone = isCalm && entry.day === FIRST_DAWN && game.settings.house_rules.quiet_first_night;
      return [...(isForegone ? [] : rollCall(entry, game)), ...(isCalm ? [{ ...news, lasts: 5500 }] : [])];
    }
    case "died":
    case "spared":
      return [
        ...(entry.cause === "shot" ? [decision] : []),
        { kind: "fate", entry, phase: "name", lasts: 2500 },
        { kind: "fate", entry, phase: "card", lasts: 5500 },
      ];
    case "tie_broken":
    case "nobody_picked":
    case "tie_unbroken":
    case "nobody_designated": {
      const opensAMove = neighbours.find((other) => other.caused_by === entry.caused_by) === entry;
      // The name and the card that follow tell the Maire's pick better.
      const isToldNext = entry.kind === "tie_broken" && neighbours.some((next) => next.id > entry.id && isFate(next));
      return [...(opensAMove && entry.actor !== undefined ? [decision] : []), ...(isToldNext ? [] : [news])];
    }
    case "tie":
    case "no_shot":
      return [news];
    case "ended":
      return ending(entry, game);
    default:
      return [];
  }
}

function count(entry: Entry): Draft[] {
  const order = readingOrder(entry);
  const scene = { kind: "count", entry, order } as const;
  const deciding = decidingBallot(order, entry.amount ?? 1);
  const quick = Math.min(1100, 11_000 / order.length);
  const ballots = order.flatMap((ballot, at): Draft[] => {
    const isSlow = ballot.weight > 1 || (at <= deciding && at > deciding - SLOW_BEATS);
    const reading: Draft = { ...scene, read: at + 1, phase: "ballot", lasts: isSlow ? 1500 : quick };
    return at === deciding && at > 0 ? [{ ...scene, read: at, phase: "suspense", lasts: 1800 }, reading] : [reading];
  });
  return [
    { ...scene, read: 0, phase: "open", lasts: 2200 },
    ...ballots,
    { ...scene, read: order.length, phase: "total", lasts: 1600 },
  ];
}

/** Whoever went to bed alive is called, and the night's dead are those who don't answer. */
function rollCall(entry: Entry, { players, news }: Game): Draft[] {
  const deaths = news.filter(({ kind, id }) => kind === "died" && id > entry.id);
  const diedSince = deaths.flatMap((death) => death.players ?? []);
  const lost = deaths.filter((death) => death.caused_by === entry.caused_by).flatMap((death) => death.players ?? []);
  const called = players.filter(({ id, dead, away }) => !away && (!dead || diedSince.includes(id))).map(({ id }) => id);
  const answers = shuffled(called, entry).filter((id) => !lost.includes(id));
  const scene = { kind: "roll", entry, called } as const;
  const quick = Math.min(450, 4500 / called.length);
  // The pace follows how many are still missing, which tells nothing that the screen doesn't.
  const calls = answers.map((_, at): Draft => {
    const missing = called.length - at - 1;
    const phase = missing > 0 && missing <= SLOW_BEATS ? "suspense" : "answer";
    return { ...scene, present: answers.slice(0, at + 1), phase, lasts: missing <= SLOW_BEATS ? 1400 : quick };
  });
  return [{ ...scene, present: [], phase: "open", lasts: 2200 }, ...calls];
}

function ending(entry: Entry, { players, settings }: Game): Draft[] {
  const members = players.filter(({ camp, away }) => camp === "planchistes" && !away);
  // Those who were never caught come last.
  const pack = members.sort((a, b) => Number(!a.dead) - Number(!b.dead)).map(({ id }) => id);
  const scene = { kind: "pack", entry, pack } as const;
  const victory: Draft = { kind: "victory", entry, lasts: 5000 };
  const isKnown = members.every(({ dead }) => dead) && !settings.house_rules.hidden_cards;
  if (isKnown) return [{ ...scene, unmasked: pack.length, lasts: 2500 }, victory];
  const each = Math.min(1100, 4000 / pack.length);
  return [
    { ...scene, unmasked: 0, lasts: 2000 },
    ...pack.map((_, at) => ({ ...scene, unmasked: at + 1, lasts: at === pack.length - 1 ? 2200 : each })),
    victory,
  ];
}

/** The table's few seconds can't hold both a result and the ending, and by then nobody is waiting to play. */
function liveTimeline(staging: Staging, game: Game): Beat[] {
  if (game.settings.timing.pace !== "table") return timeline(staging, game, LONGEST_STAGING);
  const isEnding = ({ kind }: Entry) => kind === "ended";
  const result = timeline(
    staging.filter((entry) => !isEnding(entry)),
    game,
    AT_THE_TABLE,
  );
  const finale = timeline(staging.filter(isEnding), game, AT_THE_TABLE);
  return [...result, ...finale.map((beat) => ({ ...beat, at: durationOf(result) + beat.at }))];
}

export interface Showing {
  stagings: Staging[];
  beats: Beat[];
  /** On the server's clock. */
  startsAt: number;
}

/**
 * What a screen plays next, of the stagings that it hasn't. Each starts with its move, or once the one before is over.
 * A screen joins the others until they have the result, and after that has one short version of all that it missed.
 */
export function nextShowing(pending: Staging[], game: Game, now: number): Showing {
  let free = 0;
  for (const staging of stagingsIn(game.news)) {
    const beats = liveTimeline(staging, game);
    const startsAt = Math.max(staging[0].at, free);
    const toldAt = startsAt + (beats.slice(1).find((beat) => !isBuildUp(beat))?.at ?? durationOf(beats) / 2);
    if (staging[0].id === pending[0]?.[0].id && now < toldAt) return { stagings: [staging], beats, startsAt };
    free = startsAt + durationOf(beats);
  }
  return { stagings: pending, beats: timeline(pending.flat(), game, SHORT_VERSION), startsAt: now };
}

/** The beat that is playing or still to come. After the end there is none. */
export const beatAt = (beats: Beat[], elapsed: number) => beats.find(({ at, lasts }) => elapsed < at + lasts);

/** With less time than this, the narration is left to the news that follow. */
const TIME_TO_READ = 2.5 * SECOND;

export const tellsItsLine = (beat: Beat) =>
  beat.lasts >= TIME_TO_READ &&
  (beat.kind === "news" || (beat.kind === "fate" && beat.phase === "card" && beat.entry.kind !== "spared"));

export type BeatOf<Kind extends Beat["kind"]> = Extract<Beat, { kind: Kind }>;
