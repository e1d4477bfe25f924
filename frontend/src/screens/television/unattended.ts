/** What a screen needs in order to be left on for a week. */

import { useEffect, useLayoutEffect } from "preact/hooks";
import { BETWEEN_CHECKS, lookForRelease, releaseWaiting, reloadWouldLose } from "../../phone/releases";
import { useGameView } from "../../state/game-view";
import { followRematch } from "../../state/rematch";
import { staged } from "../../state/staging";

export function useUnattended() {
  const { game } = useGameView();
  const mayReload = releaseWaiting.value && !staged.value;
  useStayingAwake();
  useScreenSizedText();
  useLookingForReleases();
  useEffect(() => void (game.rematch && followRematch(game.code, game.rematch, "tv")), [game.rematch]);
  useEffect(() => void (mayReload && !reloadWouldLose.check() && location.reload()), [mayReload]);
}

/** A phone looks when it comes back into sight, which a television never leaves. */
function useLookingForReleases() {
  useEffect(() => {
    const timer = setInterval(lookForRelease, BETWEEN_CHECKS);
    return () => clearInterval(timer);
  }, []);
}

/** A wake lock ends whenever the page is hidden, and needs HTTPS. */
function useStayingAwake() {
  useEffect(() => {
    if (!("wakeLock" in navigator)) return;
    const request = () => navigator.wakeLock.request().catch(() => undefined);
    let lock = request();
    const renew = () => void (lock = request());
    document.addEventListener("visibilitychange", renew);
    return () => {
      document.removeEventListener("visibilitychange", renew);
      void lock.then((held) => held?.release());
    };
  }, []);
}

function useScreenSizedText() {
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.add("on-television");
    return () => classList.remove("on-television");
  }, []);
}
