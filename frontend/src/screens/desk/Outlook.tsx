import type { Forecast } from "../../protocol";
import { useGameView, type GameView } from "../../state/game-view";
import { explain } from "../../ui/Trouble";
import { deckWords } from "../../words/desk/deck";
import "./desk.css";

export function lengthOf({ days }: Forecast, { game, away }: GameView): string {
  const deck = deckWords();
  const length = (game.settings.timing.pace === "daily" ? deck.days : deck.rounds)(days);
  return `${length}${away.length ? deck.withReserved : ""}.`;
}

/** What to expect of the lobby's cards, or why they can't be dealt. */
export function Outlook() {
  const gameView = useGameView();
  const deck = deckWords();
  const { forecast, obstacle } = gameView.game.lobby ?? {};
  if (!forecast) {
    const why = obstacle === "too_few_players" ? deck.tooEarly : obstacle ? explain(obstacle) : deck.unmeasured;
    return <p class="forecast">{why}</p>;
  }
  return (
    <p class={`forecast ${forecast.lean}`}>
      <b>{deck.leans[forecast.lean]}</b>
      {lengthOf(forecast, gameView)} <small>{deck.estimate}</small>
    </p>
  );
}
