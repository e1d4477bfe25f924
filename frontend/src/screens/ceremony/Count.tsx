import { pilesOf, type Ballot } from "../../state/ballots";
import { useGameView } from "../../state/game-view";
import { NOBODY } from "../../state/house-rules";
import { Icon } from "../../ui/Icon";
import { Avatar } from "../../ui/People";
import { ceremonyWords } from "../../words/ceremony/ceremony";
import { Name } from "./Name";
import type { BeatOf } from "./timeline";
import "./count.css";

const ROWS = 5;
/** The bars' scale follows the leader: one that was set by the result would give it away. */
const SHORTEST_SCALE = 4;

export function Count(beat: BeatOf<"count">) {
  const { order, read, phase, entry } = beat;
  const words = ceremonyWords();
  const left = order.length - read;
  const ballot = phase === "ballot" ? order[read - 1] : undefined;
  const tellsLeft = left > (phase === "suspense" ? 1 : 0);
  const notice = {
    open: words.inTheBox(order.length),
    suspense: left === 1 ? words.lastBallot : words.nextMayDecide,
    total: order.length ? words.counted : words.inTheBox(0),
    ballot: "",
  }[phase];
  return (
    <div class="count">
      <div class="reading">
        <div class="slips">
          {ballot ? (
            <Slip key={read} ballot={ballot} tilt={read % 2 ? -2 : 2} elects={entry.kind === "elected"} />
          ) : (
            <p key={phase} class={`slip folded ${phase}`}>
              {notice}
            </p>
          )}
        </div>
        <p class="caption">{read === 0 ? entry.amount === 2 && words.twoPlaces : tellsLeft && words.left(left)}</p>
      </div>
      <Board {...beat} />
    </div>
  );
}

interface SlipProps {
  ballot: Ballot;
  tilt: number;
  elects: boolean;
}

function Slip({ ballot: { voter, target, weight }, tilt, elects }: SlipProps) {
  const { person } = useGameView();
  const words = ceremonyWords();
  return (
    <div class={weight > 1 ? "slip double" : "slip"} style={{ "--tilt": `${tilt}deg` }}>
      <p class="voter">
        <Avatar person={person(voter)} />
        <Name id={voter} />
      </p>
      <p>{target === NOBODY ? words.votes : elects ? words.votesFor : words.votesAgainst}</p>
      <p class="target">{target === NOBODY ? words.blank : <Name id={target} />}</p>
      {weight > 1 && (
        <p class="stamp">
          <Icon name="crown" />
          {words.double}
        </p>
      )}
    </div>
  );
}

function Board({ order, read, phase, entry }: BeatOf<"count">) {
  const { person } = useGameView();
  const words = ceremonyWords();
  const piles = pilesOf(order.slice(0, read));
  const scale = Math.max(SHORTEST_SCALE, piles[0]?.weight ?? 0);
  const toLead = piles[Math.min(entry.amount ?? 1, piles.length) - 1]?.weight ?? 0;
  const latest = phase === "ballot" ? order[read - 1] : undefined;
  // The rows keep their order in the document, so that they slide past each other.
  const rows = piles.map((pile, rank) => ({ ...pile, rank })).sort((a, b) => a.target - b.target);
  return (
    <div class="board">
      <ol>
        {rows.map(({ target, weight, rank }) => (
          <li
            key={target}
            class={[weight >= toLead && "leads", latest?.target === target && "hit", rank >= ROWS && "below"]
              .filter(Boolean)
              .join(" ")}
            style={{ "--rank": Math.min(rank, ROWS - 1), "--share": weight / scale }}
          >
            {target === NOBODY ? <span class="avatar blank" /> : <Avatar person={person(target)} />}
            <span>{target === NOBODY ? words.blank : <Name id={target} />}</span>
            <b key={weight}>{weight}</b>
          </li>
        ))}
      </ol>
      <p class="caption">{piles.length > ROWS && words.others(piles.length - ROWS)}</p>
    </div>
  );
}
