import type { Person } from "../../protocol";
import { useGameView, type GameView } from "../../state/game-view";
import { Icon } from "../../ui/Icon";
import { commonWords } from "../../words/common/common";
import { cardWords } from "../../words/play/cards";
import { playerWords } from "../../words/tabs/players";
import { televisionWords } from "../../words/television/television";
import { Fit } from "./Fit";
import { Likeness } from "./Stage";
import "./shore.css";

/** In letters: what a tile costs besides its name, and with a usual one. */
const TILE = 7;
const USUAL_TILE = 12;
const LARGEST_CROWD = 9;

/** How much of the screen's height the players need, from 2 for the fewest up to `LARGEST_CROWD`. */
export function crowdOf(players: Person[]): number {
  const letters = players.reduce((sum, { name }) => sum + name.length + TILE, 0);
  return Math.min(LARGEST_CROWD, Math.max(2, Math.sqrt(letters / USUAL_TILE)));
}

/** Every player, in seat order, so that each finds their name where they left it. */
export function Shore() {
  const { game } = useGameView();
  return (
    <section class="tv-shore" aria-label={commonWords().tabs.players}>
      <Fit largest={1.5}>
        <ul>
          {game.players.map((player) => (
            <Tile key={player.id} person={player} />
          ))}
        </ul>
      </Fit>
    </section>
  );
}

function Tile({ person }: { person: Person }) {
  const gameView = useGameView();
  const { game } = gameView;
  const caption = captionOf(person, gameView);
  return (
    <li class={standingOf(person, gameView)}>
      <Likeness person={person} crowned={game.mayor === person.id} />
      <div>
        <b dir="auto">{person.name}</b>
        {caption && <small>{caption}</small>}
      </div>
      {game.voted.includes(person.id) && (
        <span class="tv-voted" role="img" aria-label={playerWords().voted}>
          <Icon name="check" />
        </span>
      )}
    </li>
  );
}

function standingOf(person: Person, { game }: GameView): string {
  if (game.outcome?.winners.includes(person.id)) return "tv-winner";
  if (person.dead) return game.outcome ? "tv-out" : "tv-out gone";
  return person.away ? "tv-away" : "";
}

function captionOf(person: Person, { game }: GameView): string {
  const { mayor, neverCame, expected } = playerWords();
  const { out, cardUnseen } = televisionWords();
  if (person.away && !person.dead) return game.outcome ? neverCame : expected;
  const card = person.card ? cardWords().cards[person.card].name : person.dead && out;
  const unseen = game.day > 1 && game.never_flipped.includes(person.id) && !game.outcome && cardUnseen;
  return [game.mayor === person.id && mayor, person.away ? neverCame : card, unseen].filter(Boolean).join(" · ");
}
