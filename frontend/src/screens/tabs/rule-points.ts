/** Which points of the rulebook hold in a given game, and in which words. */

import type { PublicView } from "../../protocol";
import { amendedPoint } from "../play/amended-rules";

export type Point = string[];

const isTrip = ({ settings }: PublicView) => settings.preset === "trip";

const ONLY_IF: Record<string, (game: PublicView) => unknown> = {
  alibis: ({ settings }) => settings.alibis,
  lovers: (game) => isTrip(game) && game.composition.cupidon,
  rankedNight: isTrip,
  firstEvening: isTrip,
  tonight: (game) => !isTrip(game),
  reservedSeats: ({ players }) => players.some((player) => player.away),
};

/** Outside a game, the rules are those of the games that the app creates. */
export const pointsFor = (game: PublicView | undefined, points: Record<string, Point>): Point[] =>
  Object.entries(points)
    .filter(([name]) => (game ? !ONLY_IF[name] || ONLY_IF[name](game) : name !== "tonight"))
    .map(([name, [lead = "", body = ""]]) => [lead, amendedPoint(name, body, game)]);
