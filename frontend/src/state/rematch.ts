import { carrySeat } from "../net/opened-seats";
import { seatIn } from "../net/seats";
import { problemOf, request } from "../net/socket";
import { go } from "./route";

export function followRematch(previous: string, code: string, ...page: string[]) {
  const seat = seatIn(previous);
  if (seat) carrySeat(seat, code);
  go(code, ...page);
}

/** A game still names a rematch that an operator or an earlier release deleted. */
export const isGone = (game: string) =>
  request({ type: "peek", game }).then(
    () => false,
    (error) => problemOf(error) === "unknown_game",
  );
