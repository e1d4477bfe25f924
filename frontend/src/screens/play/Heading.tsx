import { deadlineOf } from "../../net/session";
import { useGameView, type GameView } from "../../state/game-view";
import { lobbyPage } from "../../state/lobby-page";
import { openStepTitle } from "../../state/steps";
import { Countdown } from "../../ui/Countdown";
import { Icon } from "../../ui/Icon";
import { Scene, type Sky } from "../../ui/Scene";
import { timeWords } from "../../words/common/time";
import { gameWords } from "../../words/play/game";
import { turnWords } from "../../words/play/turn";
import { momentOf } from "../../words/time";

export function skyOf({ game, night }: GameView): Sky {
  if (night) return "night";
  if (game.step.name === "morning") return "dawn";
  return game.step.name === "evening" || game.outcome ? "sunset" : "day";
}

export function eyebrowOf({ game, night, living }: GameView): string {
  const { day, nightOf } = timeWords();
  const { players, inPlay } = gameWords();
  if (game.lobby) return players(game.players.length);
  return `${night ? nightOf(game.day) : day(game.day)} · ${inPlay(living.length)}`;
}

/** What is happening, and until when. */
export function Heading() {
  const gameView = useGameView();
  const { game } = gameView;
  const { results } = gameWords();
  const title = game.outcome
    ? results[game.outcome.result]
    : (game.lobby && game.settings.name) || openStepTitle(gameView);
  return (
    <Scene size={lobbyPage(gameView) ? "small" : ""}>
      <p class="eyebrow">{eyebrowOf(gameView)}</p>
      <h1 aria-live="polite">
        <bdi>{title}</bdi>
      </h1>
      {gameView.running && <Until />}
    </Scene>
  );
}

export function Until() {
  const { game, view } = useGameView();
  const { paused, manual } = turnWords();
  const deadline = deadlineOf(view);
  return (
    <p class="until">
      <Icon name="clock" />
      {deadline ? <Deadline key={deadline} at={deadline} /> : game.paused ? paused : manual}
    </p>
  );
}

function Deadline({ at }: { at: number }) {
  const { zone } = useGameView();
  const time = timeWords();
  return (
    <span>
      {time.until(momentOf(at, zone))} · <Countdown to={at} atZero={time.anyMoment} phrase={time.left} />
    </span>
  );
}
