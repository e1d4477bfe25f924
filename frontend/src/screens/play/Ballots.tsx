import type { Entry } from "../../protocol";
import { tally, type Ballot, type Pile } from "../../state/ballots";
import { useGameView, type GameView } from "../../state/game-view";
import { NOBODY } from "../../state/house-rules";
import { Crowd } from "../../ui/Crowd";
import { gameWords } from "../../words/play/game";
import "./ballots.css";

const ALWAYS_SHOWN = 3;

export const nameOfPile = ({ target }: Pile, { name }: GameView) =>
  target === NOBODY ? gameWords().blank : name(target);

export const nameOfVoter = ({ voter, weight }: Ballot, { name }: GameView) =>
  weight > 1 ? gameWords().doubled(name(voter)) : name(voter);

export const votersOf = ({ ballots }: Pile, gameView: GameView) =>
  ballots.map((ballot) => nameOfVoter(ballot, gameView)).join(", ");

/** Who voted against whom. A long tail is folded, so that the verdict stays in sight. */
export function Ballots({ entry }: { entry: Entry }) {
  const gameView = useGameView();
  const piles = tally(entry);
  const tail = piles.length > ALWAYS_SHOWN + 1 ? piles.slice(ALWAYS_SHOWN) : [];
  const list = (shown: Pile[]) => (
    <ul class="ballots">
      {shown.map((pile) => (
        <li key={pile.target} style={{ "--share": pile.weight / (piles[0]?.weight ?? 1) }}>
          <b>{nameOfPile(pile, gameView)}</b>
          <b>{gameWords().votes(pile.weight)}</b>
          <Crowd size={pile.ballots.length}>{votersOf(pile, gameView)}</Crowd>
        </li>
      ))}
    </ul>
  );
  return (
    <>
      {piles.length > 0 && list(piles.slice(0, piles.length - tail.length))}
      {tail.length > 0 && (
        <details>
          <summary>{gameWords().otherVotes}</summary>
          {list(tail)}
        </details>
      )}
    </>
  );
}
