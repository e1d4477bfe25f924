/** What a player's avatar shows, on the page and in a shared picture. */

import type { Person } from "../protocol";

export type Face = Pick<Person, "id" | "name" | "emoji">;

export const hueOf = (face: Face) => (face.id * 47) % 360;

/** Their emoji, or else their initial. A flag counts as one character. */
export const signOf = (face: Face) => face.emoji ?? face.name.match(/\p{RI}{2}|./u)?.[0].toUpperCase();
