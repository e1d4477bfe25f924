import { RECOVERY_CODE_LENGTH, SEAT_CODE_LENGTH } from "../protocol";
import { readCode } from "./codes";

/** A few characters after a game's code are a slip of the thumb. */
export const isMeantForSeat = (rest: string) => rest.length > SEAT_CODE_LENGTH / 2;

/** A seat's or a recovery code, with or without a game's code ahead of it. Undefined if its length fits neither. */
export function readSeatCode(typed: string, shownGame: string): { game: string; seat: string } | undefined {
  const fits = (code: string) => code.length === SEAT_CODE_LENGTH || code.length === RECOVERY_CODE_LENGTH;
  const { game, seat } = readCode(typed);
  if (fits(seat)) return { game, seat };
  return game !== shownGame && fits(game + seat) ? { game: shownGame, seat: game + seat } : undefined;
}
