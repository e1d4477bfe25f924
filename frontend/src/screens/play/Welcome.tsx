import { DAY, serverNow } from "../../net/clock";
import { inChatApp, inIphoneBrowser } from "../../phone/device";
import type { PublicView } from "../../protocol";
import { useGameView } from "../../state/game-view";
import { lobbyPage } from "../../state/lobby-page";
import { lazy } from "../../ui/lazy";

const TrialGuide = lazy(() => import("./TrialGuide"), "TrialGuide");
const LongWait = lazy(() => import("./LongWait"), "LongWait");

/** Safari clears a site's storage after 7 days without a visit. */
const RISKY_WAIT = 6 * DAY;
const SHORT_TRIP = 3 * DAY;

/** What a newcomer should read ahead of the main page, if anything. */
export function Welcome() {
  const gameView = useGameView();
  const { game, own } = gameView;
  if (lobbyPage(gameView)) return null;
  if (game.trial) return own.desk ? <TrialGuide /> : null;
  return (inIphoneBrowser || inChatApp) && isFarAhead(game) ? <LongWait /> : null;
}

function isFarAhead({ lobby, last_evening_at }: PublicView): boolean {
  return Boolean(lobby) && (lobby?.deal_at ?? (last_evening_at ?? 0) - SHORT_TRIP) - serverNow() > RISKY_WAIT;
}
