import type { Session } from "../net/session";
import type { Entry, PublicView } from "../protocol";
import { useFetched } from "../ui/hooks";
import { useGameView } from "./game-view";

/** The journal's entries after a given one, oldest first. */
async function entriesAfter(session: Session, after: number): Promise<Entry[]> {
  let entries: Entry[] = [];
  for (let more = true; more && (entries[0]?.id ?? Infinity) > after + 1;) {
    const page = await session.ask({ type: "journal", before: entries[0]?.id });
    entries = [...page.entries, ...entries];
    more = page.more;
  }
  return entries.filter((entry) => entry.id > after);
}

/** The same, if the view's news hold them all. */
function newsAfter({ news }: PublicView, after: number): Entry[] | undefined {
  const recent = news.filter((entry) => entry.id > after);
  return (recent.at(-1)?.id ?? after) - after === recent.length ? recent : undefined;
}

/** The entries that follow a given one, never with a gap: until the journal answers, only those that were known before. */
export function useEntriesAfter(after: number): Entry[] {
  const { game, session } = useGameView();
  const recent = newsAfter(game, after);
  const { value = [] } = useFetched(async () => recent ?? entriesAfter(session, after), [after, game.news.at(-1)?.id]);
  return recent ?? value.filter((entry) => entry.id > after);
}

/** The whole journal, read again at each new entry, since an undo takes some back. */
export function useJournal() {
  const { session, game } = useGameView();
  return useFetched(() => entriesAfter(session, 0), [game.news.at(-1)?.id]);
}
