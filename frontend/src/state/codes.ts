import { GAME_CODE_LENGTH } from "../protocol";

/** A code or a link, as typed or pasted. Whatever follows the game's code is a seat's or a recovery code. */
export function readCode(typed: string): { game: string; seat: string } {
  const link = /#\/([\w-]+)(?:\/seat\/(\w+))?/.exec(typed);
  const letters = (link ? link.slice(1).join("") : typed)
    .normalize("NFKD")
    .replace(/%[0-9a-f]{2}|[^\p{L}\p{N}]/giu, "")
    .toUpperCase();
  return { game: letters.slice(0, GAME_CODE_LENGTH), seat: letters.slice(GAME_CODE_LENGTH) };
}

/** In groups that are easy to read aloud. */
export const spaced = (code: string, size = 3) => code.match(new RegExp(`.{1,${size}}`, "g"))?.join(" ") ?? "";
