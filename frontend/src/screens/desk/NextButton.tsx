import { useGameView } from "../../state/game-view";
import { lobbyPage } from "../../state/lobby-page";
import { go, href } from "../../state/route";
import { Icon } from "../../ui/Icon";
import { explain } from "../../ui/Trouble";
import { commonWords } from "../../words/common/common";
import { nextStepWords } from "../../words/desk/next-step";
import { zoneWords } from "../../words/desk/zone";
import { nextStep, resumption } from "./next-step";
import { isElsewhere } from "./phone-zone";
import { propose } from "./propose";
import "./next-button.css";
import "./preparation.css";

/** « Maître du jeu »: names the next step, previews it, and does it. */
export function NextButton({ evenPaused }: { evenPaused?: boolean }) {
  const gameView = useGameView();
  const { game, waiting } = gameView;
  const { title, hint, command } = game.paused && !evenPaused ? resumption(gameView) : nextStep(gameView);
  const obstacle = game.lobby?.obstacle;
  const isMain = game.paused
    ? !evenPaused
    : game.lobby || (game.settings.timing.pace === "manual" && !gameView.playing);

  /** What comes of it is staged on the main page. */
  async function press() {
    if (await propose(gameView, { title, body: hint, action: commonWords().confirm }, command)) go(game.code, "now");
  }

  if (lobbyPage(gameView)) return null;
  return (
    <>
      {gameView.running && isElsewhere(gameView) && (
        <a class="button zone-call" href={href(game.code, "desk", "pace")}>
          <Icon name="clock" />
          {zoneWords().toCheck}
        </a>
      )}
      <button
        class={isMain ? "next-step primary" : "next-step"}
        disabled={Boolean(obstacle) || waiting.some((other) => other.type === command.type)}
        onClick={press}
      >
        <Icon name="helm" />
        <span class="grow">
          <small>{nextStepWords().gameMaster}</small> {obstacle ? explain(obstacle) : title}
        </span>
        <Icon name="next" />
      </button>
    </>
  );
}
