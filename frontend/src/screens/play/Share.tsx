import { useState } from "preact/hooks";
import type { Entry } from "../../protocol";
import { isCalledOff } from "../../state/ballots";
import { Icon } from "../../ui/Icon";
import { lazy } from "../../ui/lazy";
import { momentWords } from "../../words/play/moments";

const ShareSheet = lazy(() => import("./ShareSheet"), "ShareSheet");

const isShared = (entry: Entry) => ["dawn", "vote_closed"].includes(entry.kind) && !isCalledOff(entry);

const isDecisive = ({ kind, cause }: Entry) => kind === "tie_broken" || cause === "shot";

/** A tie-break or a shot comes later than its count or dawn, and is shared as part of it. */
export const withTheirHeadline = (entries: Entry[], news: Entry[]) => (entries.some(isDecisive) ? news : entries);

/** « Partager », for the last dawn or verdict among some entries, if there is one. */
export function ShareNews({ entries, class: kind }: { entries: Entry[]; class?: string }) {
  const headline = entries.findLast(isShared);
  return headline ? <Share key={headline.id} headline={headline} class={kind} /> : null;
}

/** Without a headline, it shares the ending. */
export function Share({ headline, class: kind }: { headline?: Entry; class?: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button class={kind} onClick={() => setOpen(true)}>
        <Icon name="share" />
        {momentWords().share}
      </button>
      {open && <ShareSheet headline={headline} close={() => setOpen(false)} />}
    </>
  );
}
