import { computed, signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { MINUTE, serverNow } from "../../net/clock";
import { remember, seatIn } from "../../net/seats";
import type { Entry } from "../../protocol";
import { isCalledOff } from "../../state/ballots";
import { useGameView } from "../../state/game-view";
import { useEntriesAfter } from "../../state/journal";
import { staged } from "../../state/staging";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { commonWords } from "../../words/common/common";
import { momentWords } from "../../words/play/moments";
import { momentOf } from "../../words/time";
import { Entries, isNotable, isTwist } from "./Entries";
import { ShareNews, withTheirHeadline } from "./Share";
import "./moment.css";

const LIVE = 10 * MINUTE;

const EMBLEMS = {
  elected: "crown",
  dawn: "sunrise",
  verdict: "people",
  twist: "wave",
  news: "journal",
  away: "clock",
} as const;

const unread = signal(false);

/** While it is true, other news wait their turn. */
export const momentOnStage = computed(() => staged.value || unread.value);

/** Tells what the player hasn't seen yet: the announcement, the verdict, or all that happened while they were away. */
export function Moment() {
  const { game, zone } = useGameView();
  const [closedAt, setClosedAt] = useState(0);
  const seen = Math.max(closedAt, seatIn(game.code)?.lastEntrySeen ?? 0);
  const unseen = useEntriesAfter(seen);
  const latest = unseen.at(-1)?.id ?? seen;
  const entries = unseen.filter(isNotable);
  const onStage = entries.length > 0;
  useLayoutEffect(() => {
    unread.value = onStage;
    return () => void (unread.value = false);
  }, [onStage]);
  if (!onStage || staged.value) return null;

  function close() {
    remember(game.code, { lastEntrySeen: latest });
    setClosedAt(latest);
  }

  const kind = kindOf(entries);
  const when = (entry: Entry, previous?: Entry) =>
    entry.at !== previous?.at && <small>{momentOf(entry.at, zone)}</small>;
  return (
    <Dialog title={momentWords()[kind]} class={`moment moment-${kind}`} close={close}>
      <div class="scroll" tabIndex={0} role="region" aria-label={momentWords()[kind]}>
        <div class="stack">
          <span class="emblem">
            <Icon name={EMBLEMS[kind]} />
          </span>
          <Entries entries={entries} personal aside={kind === "away" ? when : undefined} />
        </div>
      </div>
      <footer>
        <ShareNews entries={withTheirHeadline(entries, game.news)} />
        <button class="primary" onClick={close}>
          {commonWords().continue}
        </button>
      </footer>
    </Dialog>
  );
}

function kindOf(entries: Entry[]): keyof typeof EMBLEMS {
  const headlines = entries.filter((entry) => ["elected", "dawn", "vote_closed"].includes(entry.kind));
  const [first] = headlines;
  if (headlines.length > 1) return "away";
  if (first && isCalledOff(first)) return "news";
  if (first) return first.kind === "dawn" ? "dawn" : first.kind === "elected" ? "elected" : "verdict";
  if (entries.some(isTwist)) return "twist";
  return serverNow() - (entries[0]?.at ?? 0) > LIVE ? "away" : "news";
}
