import type { ComponentChildren } from "preact";
import { CardArt } from "../../art/CardArt";
import type { Person } from "../../protocol";
import { useGameView, type GameView } from "../../state/game-view";
import { listOf } from "../../words/language";
import { endingWords } from "../../words/play/ending";
import { castOf, mostVaried, mottoOf } from "./finale";

const CARDS_IN_THE_FAN = 5;
const NAMES_SHOWN = 6;
const CONFETTI = 24;

/** Who won, and whether the viewer did. Its children are the actions that go with it. */
export function Victory({ children }: { children?: ComponentChildren }) {
  const gameView = useGameView();
  const { game, own, me, seated, names } = gameView;
  const ending = endingWords();
  const { result = "stopped", winners = [] } = game.outcome ?? {};
  const { champions, alsoWon } = castOf(game);
  const won = winners.includes(own.id);
  const lost = seated && !me.away && !won && result !== "stopped";
  return (
    <section class="victory">
      {champions.length > 0 && !lost && <Confetti />}
      <Fan people={champions} />
      {champions.length > 0 && <h2>{rollCall(champions, gameView)}</h2>}
      <p>{mottoOf(game)}</p>
      {alsoWon.length > 0 && <p>{ending.wonBet(names(alsoWon.map(({ id }) => id)))}</p>}
      {(won || lost) && <p class={won ? "own-result won" : "own-result"}>{won ? ending.won : ending.lost}</p>}
      {children}
    </section>
  );
}

/** A long list is cut: the viewer comes first, then the living. */
function rollCall(champions: Person[], { own, name }: GameView): string {
  const rank = ({ id, dead }: Person) => (id === own.id ? 0 : dead ? 2 : 1);
  const all = [...champions].sort((a, b) => rank(a) - rank(b)).map(({ id }) => name(id));
  if (all.length <= NAMES_SHOWN) return listOf(all);
  const shown = all.slice(0, NAMES_SHOWN - 2);
  return listOf([...shown, endingWords().more(all.length - shown.length)]);
}

/** The winners' cards. With no winner, three backs. */
function Fan({ people }: { people: Person[] }) {
  const cards = people.length ? mostVaried(people).slice(0, CARDS_IN_THE_FAN) : Array<undefined>(3).fill(undefined);
  return (
    <div class="winning-hand">
      {cards.map((card, place) => (
        <span key={place} style={{ "--turn": place - (cards.length - 1) / 2 }}>
          <CardArt card={card} />
        </span>
      ))}
    </div>
  );
}

function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, place) => (
        <i key={place} style={{ "--across": (place + 0.5) / CONFETTI, "--down": ((place * 5) % 7) / 7 }} />
      ))}
    </div>
  );
}
