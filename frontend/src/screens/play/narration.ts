/** The line that colours an entry. It is heavy with words, so only code that loads on demand imports it. */

import type { Entry } from "../../protocol";
import type { GameView } from "../../state/game-view";
import { lineWords, type french } from "../../words/narration/lines";
import { withName } from "./placeholder";

export function narrate({ topic, line, players = [] }: Entry, { names }: GameView): string | undefined {
  if (topic === undefined || line === undefined) return undefined;
  if (typeof line === "string") return withName(line, names(players));
  // A later release may have more topics or lines.
  return (lineWords() as Partial<typeof french>)[topic]?.[line]?.(names(players));
}

/** What the player whose death an entry tells had written for it. */
export const epitaphAt = ({ kind, players: [seat] = [] }: Entry, { person }: GameView) =>
  kind === "died" && seat !== undefined ? person(seat).epitaph : undefined;
