import type { Entry } from "../../protocol";
import { useGameView, type GameView } from "../../state/game-view";
import { ballotsOf, NOBODY } from "../../state/house-rules";
import { Crowd } from "../../ui/Crowd";
import { gameWords } from "../../words/play/game";
import "./ballots.css";

const ALWAYS_SHOWN = 3;

export const nameOfCount = ({ target }: Count, { name }: GameView) =>
  target === NOBODY ? gameWords().blank : name(target);

export const votersOf = ({ voters }: Count, entry: Entry, { name }: GameView) =>
  voters.map((voter) => (voter === entry.actor ? gameWords().doubled(name(voter)) : name(voter))).join(", ");

/** Who voted against whom. A long tail is folded, so that the verdict stays in sight. */
export function Ballots({ entry }: { entry: Entry }) {
  const gameView = useGameView();
  const counts = tally(entry);
  const tail = counts.length > ALWAYS_SHOWN + 1 ? counts.slice(ALWAYS_SHOWN) : [];
  const list = (shown: Count[]) => (
    <ul class="ballots">
      {shown.map((count) => (
        <li key={count.target} style={{ "--share": count.weight / (counts[0]?.weight ?? 1) }}>
          <b>{nameOfCount(count, gameView)}</b>
          <b>{gameWords().votes(count.weight)}</b>
          <Crowd size={count.voters.length}>{votersOf(count, entry, gameView)}</Crowd>
        </li>
      ))}
    </ul>
  );
  return (
    <>
      {counts.length > 0 && list(counts.slice(0, counts.length - tail.length))}
      {tail.length > 0 && (
        <details>
          <summary>{gameWords().otherVotes}</summary>
          {list(tail)}
        </details>
      )}
    </>
  );
}

export interface Count {
  /** `NOBODY` for the blank ballots. */
  target: number;
  voters: number[];
  weight: number;
}

/** A closed vote's ballots by target, the most voted first. The entry's actor is the Maire, who counts two. */
export function tally(entry: Pick<Entry, "ballots" | "actor">): Count[] {
  const [ballots, mayor] = [ballotsOf(entry), entry.actor];
  return [...new Set(ballots.map(([, target]) => target))]
    .map((target) => {
      const voters = ballots.filter((ballot) => ballot[1] === target).map(([voter]) => voter);
      return { target, voters, weight: voters.length + Number(voters.some((voter) => voter === mayor)) };
    })
    .sort((a, b) => b.weight - a.weight);
}
