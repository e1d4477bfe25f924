import { createPortal } from "preact";
import { useEffect, useState } from "preact/hooks";
import { now } from "../../net/clock";
import { releaseWaiting } from "../../phone/releases";
import { useGameView } from "../../state/game-view";
import { aboveDialogs } from "../../ui/Dialog";
import { flashed } from "../../ui/flash";
import { lazy } from "../../ui/lazy";
import { explain } from "../../ui/Trouble";
import { frameWords } from "../../words/play/frame";
import { age } from "../../words/time";
import "./banners.css";

const Notice = lazy(() => import("./Notice"), "Notice");

const SLOW = 1200;

interface Props {
  /** On a screen that the group watches, what concerns the player's own choices waits for their return. */
  shared?: boolean;
}

/** What the page must say wherever the player is. It lies over the page and its dialogs, so that nothing moves. */
export function Banners({ shared }: Props) {
  const { session, own } = useGameView();
  const { outbox, trouble, freshAt } = session;
  const { network } = frameWords();
  const [waiting, problem, { refusal }] = [outbox.waiting.length, trouble.value, outbox];
  const slow = useSlow(waiting > 0);
  const counted = slow && !waiting && outbox.allCounted && !refusal && network.counted;
  const progress = slow && waiting ? network.waiting(waiting) : (flashed.value ?? counted);
  const hasNotice = refusal || own.dropped.length > 0 || own.proxy || own.choose_again;

  const banners = (
    <aside class="banners" aria-label={network.label} aria-live="polite">
      {problem && <p>{problem === "offline" ? network.offline(age(now.value - freshAt)) : explain(problem)}</p>}
      {progress && <p>{progress}</p>}
      {hasNotice && !shared && <Notice refusal={refusal} />}
      {releaseWaiting.value && !waiting && !refusal && !aboveDialogs.value && (
        <button onClick={() => location.reload()}>{network.newRelease}</button>
      )}
    </aside>
  );
  return aboveDialogs.value ? createPortal(banners, aboveDialogs.value) : banners;
}

/** Whether a wait has lasted long enough to be told, or has just ended. */
function useSlow(waiting: boolean): boolean {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(waiting), waiting ? SLOW : 2 * SLOW);
    return () => clearTimeout(timer);
  }, [waiting]);
  return slow;
}
