import { useGameView } from "../../state/game-view";
import { useEntriesAfter } from "../../state/journal";
import { isNotable } from "../play/Entries";
import { happeningsOf, isCall, type Happening } from "./happenings";

/** All that happened since the latest election, dawn or count. The journal fills in what long news leave out. */
export function useHappenings(): Happening[] {
  const { news } = useGameView().game;
  const [first, last] = [news[0]?.id ?? 1, news.at(-1)?.id ?? 0];
  const leftOut = useEntriesAfter(first - 1).filter(({ id }) => id < last && !news.some((told) => told.id === id));
  const entries = [...news, ...leftOut].sort((a, b) => a.id - b.id);
  return happeningsOf(entries.filter((entry) => isNotable(entry) || isCall(entry)));
}
