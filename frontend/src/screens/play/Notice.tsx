import { useEffect, useRef, useState } from "preact/hooks";
import type { Parcel } from "../../net/outbox";
import { isText, loadList, save } from "../../net/storage";
import { useGameView } from "../../state/game-view";
import { useEntriesAfter } from "../../state/journal";
import { Icon } from "../../ui/Icon";
import { noticeWords } from "../../words/play/notices";
import { alertsOf, chooseAgainKey } from "./alerts";
import { isMadeGood, openChoiceIn, reasonHolds, tellRefusal } from "./refusals";
import "./notice.css";

const KEYS_KEPT = 8;

/** The one thing that the player most needs to know about their own choices. */
export function Notice({ refusal }: { refusal?: Parcel }) {
  const gameView = useGameView();
  const key = `read:${gameView.game.code}`;
  const [read, setRead] = useState(() => loadList(key, isText));

  function markRead(alert: string) {
    const keys = [...read.filter((other) => other !== alert), alert].slice(-KEYS_KEPT);
    save(key, keys);
    setRead(keys);
  }

  // A secret choice leaves the notice in place: its going would tell an onlooker that one was made.
  const choosing = gameView.session.outbox.waiting.some(
    (parcel) => openChoiceIn(parcel) ?? parcel.command?.type === "done",
  );
  useEffect(() => void (choosing && markRead(chooseAgainKey(gameView))), [choosing]);

  if (refusal) return <Refusal key={refusal.id} parcel={refusal} />;
  const alert = alertsOf(gameView).find((one) => !read.includes(one.key));
  return alert ? <Line text={alert.text} close={() => markRead(alert.key)} /> : null;
}

/** A command that wasn't counted. Its words follow the game, and it goes once it has nothing left to say. */
function Refusal({ parcel }: { parcel: Parcel }) {
  const gameView = useGameView();
  const since = useEntriesAfter((openChoiceIn(parcel) && parcel.posted?.entry) ?? Number.MAX_SAFE_INTEGER);
  const dismiss = () => gameView.session.outbox.dismiss(parcel);

  // A refusal can come before the view that explains it: its reason lapses only once it was seen to hold.
  const [holds, held] = [reasonHolds(parcel, gameView), useRef(false)];
  held.current ||= holds;
  const wasAChoice = parcel.secret || openChoiceIn(parcel);
  const over = isMadeGood(parcel, gameView, since) || (held.current && !holds && !wasAChoice);
  useEffect(() => void (over && dismiss()), [over]);

  return over ? null : <Line failed text={tellRefusal(parcel, gameView, since)} close={dismiss} />;
}

function Line({ failed, text, close }: { failed?: boolean; text: string; close: () => void }) {
  return (
    <p class={failed ? "closable failed" : "closable"}>
      {text}
      <button class="round" aria-label={noticeWords().dismiss} onClick={close}>
        <Icon name="close" />
      </button>
    </p>
  );
}
