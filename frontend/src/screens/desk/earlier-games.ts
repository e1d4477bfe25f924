/** The set-up of a meneur's earlier games, read from the views that this phone has kept, whichever release stored them. */

import { CARDS } from "../../art/CardArt";
import { knownSeats, type KnownSeat } from "../../net/seats";
import { isNumber, isRecord, isText } from "../../net/storage";
import type { Compose, Configure, PublicView, Settings, View } from "../../protocol";
import { byPath, withChanges, type Changes } from "./settings";

const MOST_OFFERED = 5;

/** The zone and the last evening are a trip's own, and the name is a game's. */
const REUSED = /^(timing\.(?!zone$)|house_rules\.|double_above$|alibis$)/;

export interface EarlierGame {
  code: string;
  name?: string;
  /** When this phone last heard of it. */
  seenAt?: number;
  players: number;
  cards: PublicView["composition"];
  /** The present settings, with those of that game in their place. */
  settings: Settings;
  paths: string[];
}

/** The most recent first. A lobby counts only once its cards or its rules were changed. */
export const earlierGames = (code: string, present: Settings): EarlierGame[] =>
  knownSeats()
    .filter((seat) => seat.code !== code && !seat.glance.trial && seat.glance.standing.includes("meneur"))
    .flatMap((seat) => earlierGame(seat, present) ?? [])
    .slice(0, MOST_OFFERED);

function earlierGame({ code, view, freshAt }: KnownSeat, present: Settings): EarlierGame | undefined {
  const { settings: stored, composition, players, lobby } = (view as View).public;
  if (!isRecord(stored) || !isRecord(composition)) return undefined;
  const changes = reused(byPath(stored), byPath(present));
  const settings = withChanges(present, changes);
  if (lobby?.proposed && !Object.values(settings.house_rules).includes(true)) return undefined;
  const cards = Object.fromEntries(
    CARDS.flatMap((card) => (isNumber(composition[card]) ? [[card, composition[card]]] : [])),
  );
  const name = isText(stored.name) ? stored.name : undefined;
  return { code, name, seenAt: freshAt, players: players.length, cards, settings, paths: Object.keys(changes) };
}

function reused(stored: Changes, present: Changes): Changes {
  const changes: Changes = {};
  for (const path of Object.keys(present).filter((one) => REUSED.test(one))) {
    // A house rule that came after that game was off in it.
    const value = path.startsWith("house_rules.") ? (stored[path] ?? false) : stored[path];
    const fits = path === "double_above" ? value === null || isNumber(value) : typeof value === typeof present[path];
    if (fits) changes[path] = value;
  }
  // Before the trip preset, a game without alibis was only the default.
  if (!stored.preset && !stored.alibis) delete changes.alibis;
  // A trip's game that ends round a table was played by the day.
  if (stored.last_evening && changes["timing.pace"] === "table") changes["timing.pace"] = "daily";
  return changes;
}

/** The settings go first, since the proposal that the cards are compared with depends on them. */
export const reuseOf = ({ settings, paths, cards, players }: EarlierGame): [Configure, Compose] => [
  { type: "configure", settings, only: paths },
  { type: "compose", cards, pin: true, for_players: players },
];
