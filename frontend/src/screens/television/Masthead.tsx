import type { Contest } from "../../protocol";
import { useGameView, type GameView } from "../../state/game-view";
import { openStepTitle } from "../../state/steps";
import { twistWords } from "../../words/desk/twists";
import { gameWords } from "../../words/play/game";
import { isolated } from "../../words/typography";
import { eyebrowOf, Until } from "../play/Heading";
import { Fit } from "./Fit";

/** What is happening, until when, and under which flags. */
export function Masthead() {
  const gameView = useGameView();
  const { game, running } = gameView;
  const title = game.outcome
    ? gameWords().results[game.outcome.result]
    : (game.lobby && game.settings.name) || openStepTitle(gameView);
  return (
    <header class="tv-masthead">
      <Fit largest={1}>
        <div>
          <p class="tv-eyebrow">
            {!game.lobby && game.settings.name && `${isolated(game.settings.name)} · `}
            {eyebrowOf(gameView)}
          </p>
          <h1 aria-live="polite">
            <bdi>{title}</bdi>
          </h1>
        </div>
        {running && (
          <ul class="tv-flags">
            {twistsInForce(gameView).map(({ title, hint }) => (
              <li key={title}>
                <b>{title}</b>
                {hint}
              </li>
            ))}
          </ul>
        )}
        {running && <Until />}
      </Fit>
    </header>
  );
}

/** One place goes without saying, unless the size of the game would have made it two. */
function twistsInForce({ game, living }: GameView): { title: string; hint: string }[] {
  const { places, election } = twistWords();
  const isDoubled = living.length > (game.settings.double_above ?? Infinity);
  const flags = (Object.entries(game.places) as [Contest, number][])
    .filter(([, amount]) => amount !== 1 || isDoubled)
    .flatMap(([contest, amount]) => places[contest][amount] ?? []);
  return game.election_called ? [...flags, election] : flags;
}
