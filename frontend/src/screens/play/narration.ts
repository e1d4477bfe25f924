/** The line that colours an entry. It is heavy with words, so only code that loads on demand imports it. */

import type { Entry } from "../../protocol";
import type { GameView } from "../../state/game-view";
import { french, narrationWords } from "../../words/play/narration";
import { withSingleStops } from "../../words/typography";

export const withName = (text: string, name: string) => withSingleStops(text.split("{name}").join(name));

function tell(words: typeof french, { topic, line, players = [] }: Entry, { names }: GameView): string | undefined {
  if (topic === undefined || line === undefined) return undefined;
  if (typeof line === "string") return withName(line, names(players));
  // A later release may have more topics or lines.
  return (words as Partial<typeof french>)[topic]?.[line]?.(names(players));
}

export const narrate = (entry: Entry, gameView: GameView) => tell(narrationWords(), entry, gameView);

/** The same in a given language, whichever the page speaks. */
export async function narrateIn(language: "fr" | "en", entry: Entry, gameView: GameView) {
  const words = language === "fr" ? french : (await import("../../words/play/narration.en")).english;
  return tell(withSingleStops(words), entry, gameView);
}
