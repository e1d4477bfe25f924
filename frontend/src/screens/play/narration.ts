/** The line that colours an entry. It is heavy with words, so only code that loads on demand imports it. */

import type { Entry } from "../../protocol";
import type { GameView } from "../../state/game-view";
import { french, lineWords } from "../../words/narration/lines";
import { withSingleStops } from "../../words/typography";
import { withName } from "./placeholder";

function tell(words: typeof french, { topic, line, players = [] }: Entry, { names }: GameView): string | undefined {
  if (topic === undefined || line === undefined) return undefined;
  if (typeof line === "string") return withName(line, names(players));
  // A later release may have more topics or lines.
  return (words as Partial<typeof french>)[topic]?.[line]?.(names(players));
}

export const narrate = (entry: Entry, gameView: GameView) => tell(lineWords(), entry, gameView);

/** The same in a given language, whichever the page speaks. */
export async function narrateIn(language: "fr" | "en", entry: Entry, gameView: GameView) {
  const words = language === "fr" ? french : (await import("../../words/narration/lines.en")).english;
  return tell(withSingleStops(words), entry, gameView);
}
