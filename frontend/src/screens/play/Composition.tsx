import { CardArt, CARDS } from "../../art/CardArt";
import { copiesOut } from "../../state/cards";
import { useGameView } from "../../state/game-view";
import { cardWords } from "../../words/play/cards";
import { compositionWords } from "../../words/play/composition";
import { lobbyWords } from "../../words/play/lobby";
import "./composition.css";

/** After the deal, it also says how many of each card are still in play, as far as the village knows. */
export function Composition() {
  const { game } = useGameView();
  const lobby = lobbyWords();
  const { cards } = cardWords();
  return (
    <section class="panel">
      <h2>{lobby.composition}</h2>
      <ul class="composition">
        {CARDS.filter((card) => game.composition[card]).map((card) => {
          const dealt = game.composition[card] ?? 0;
          const left = dealt - copiesOut(card, game);
          const { name, translation } = cards[card];
          return (
            <li key={card} class={left ? "" : "gone"}>
              <CardArt card={card} />
              <b>{left === dealt ? `× ${dealt}` : `${left}/${dealt}`}</b>
              {name}
              {translation !== name && <small>{translation}</small>}
            </li>
          );
        })}
      </ul>
      {game.players.some((player) => player.dead && !player.card) && <p class="hint">{compositionWords().hidden}</p>}
    </section>
  );
}
