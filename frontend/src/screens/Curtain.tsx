import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { MINUTE, SECOND, serverNow } from "../net/clock";
import { remember, seatIn } from "../net/seats";
import { deadlineOf } from "../net/session";
import { GameViewContext, useGameView, type GameView } from "../state/game-view";
import {
  isAtSunrise,
  lastEntryOf,
  LONGEST_STAGING,
  mustDecideNow,
  staged,
  stagingsIn,
  type Staging,
} from "../state/staging";
import { withdrawQuestion } from "../ui/confirm";
import { Dialog } from "../ui/Dialog";
import { withWords } from "../words/language";
import { momentWords } from "../words/play/moments";
import type * as ceremony from "./ceremony/Ceremony";
import { isTelevision } from "./Frame";
import { useCurrentLook } from "./play/look";
import "./curtain.css";

const PATIENCE = 5 * SECOND;

let loaded: typeof ceremony | undefined;

const load = async () => (loaded = await withWords(import("./ceremony/Ceremony")));

/** While news are staged, the page under the curtain keeps the view from before them, so no part of it can tell first. */
export function Staged({ children }: { children: ComponentChildren }) {
  const live = useGameView();
  const { pending, pass } = usePendingStagings(live);
  const shown = useRef<GameView>(undefined);
  if (!pending.length) shown.current = live;
  usePreloading(live);

  return (
    <>
      {shown.current && <GameViewContext.Provider value={shown.current}>{children}</GameViewContext.Provider>}
      {pending.length > 0 && <Curtain pending={pending} pass={pass} />}
    </>
  );
}

/** On the daily clock, only a page that is still open near the deadline fetches the code ahead. */
function usePreloading({ game, view, night }: GameView) {
  const leadsToStaging = night || ["election", "vote"].includes(game.step.name);
  const deadline = (game.settings.timing.pace === "daily" && deadlineOf(view)) || 0;
  useEffect(() => {
    if (!leadsToStaging) return;
    const timer = setTimeout(() => void load().catch(() => undefined), Math.max(0, deadline - MINUTE - serverNow()));
    return () => clearTimeout(timer);
  }, [leadsToStaging, deadline]);
}

/** A television replays nothing, and leaves no mark: the same browser may hold the seat in another tab. */
function usePendingStagings(gameView: GameView) {
  const { game, own, view } = gameView;
  // Until the first reply, the time comes from the last visit and may be ahead.
  const openedAt = useRef(Infinity);
  openedAt.current = Math.min(openedAt.current, serverNow());
  const [passed, setPassed] = useState(0);
  const look = useCurrentLook();
  const television = isTelevision(gameView);
  const { lastEntrySeen = 0, lastEntryStaged = 0 } = (television ? undefined : seatIn(game.code)) ?? {};

  const isFaceUp = look !== undefined && !own.looks.includes(look);
  const isBusy = !television && (isFaceUp || mustDecideNow(view, serverNow()));
  const isNew = ([{ id, at }]: Staging) =>
    id > Math.max(passed, lastEntrySeen, lastEntryStaged) && (!television || at > openedAt.current - LONGEST_STAGING);

  function pass(entry: number) {
    if (!television) remember(game.code, { lastEntryStaged: entry });
    setPassed(entry);
  }

  return { pending: isBusy ? [] : stagingsIn(game.news).filter(isNew), pass };
}

function Curtain({ pending, pass }: Omit<ceremony.Props, "television">) {
  const gameView = useGameView();
  const television = isTelevision(gameView);
  const [module, setModule] = useState(loaded);
  const [failed, setFailed] = useState(false);
  const words = momentWords();
  const first = pending[0]?.[0];
  const skip = () => pass(lastEntryOf(pending));

  useLayoutEffect(() => {
    withdrawQuestion();
    staged.value = true;
    return () => void (staged.value = false);
  }, []);

  useEffect(() => {
    if (module) return;
    const giveUp = () => setFailed(true);
    const timer = setTimeout(giveUp, PATIENCE);
    load().then(setModule, giveUp);
    return () => clearTimeout(timer);
  }, [module]);

  useEffect(() => void (failed && skip()), [failed]);

  const atSunrise = first && isAtSunrise(first, gameView.game.news);
  const isCount = first?.kind === "vote_closed" || first?.kind === "elected";
  const title = first?.kind === "dawn" ? words.dawn : isCount ? words.count : words.news;
  return (
    <Dialog title={title} class={atSunrise ? "curtain curtain-dawn" : "curtain"} close={skip}>
      {module && <module.Ceremony key={first?.id} pending={pending} pass={pass} television={television} />}
      <button class={television ? "skip unseen" : "skip wary"} onClick={skip}>
        {words.skip}
      </button>
    </Dialog>
  );
}
