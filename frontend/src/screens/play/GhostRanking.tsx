import type { GhostScore } from "../../protocol";
import { useGameView } from "../../state/game-view";
import { Icon } from "../../ui/Icon";
import { Avatar } from "../../ui/People";
import { ghostWords } from "../../words/ghosts/ghosts";
import "./ghost.css";

const ALWAYS_SHOWN = 5;

/** The leaders and the viewer. A long tail is folded. */
export function GhostRanking({ scores }: { scores: GhostScore[] }) {
  const { own, person, running } = useGameView();
  const words = ghostWords();
  const tail = scores.length > ALWAYS_SHOWN + 2 ? scores.slice(ALWAYS_SHOWN).filter((s) => s.player !== own.id) : [];
  const list = (shown: GhostScore[]) => (
    <ul class="ghost-ranking">
      {shown.map(({ player, points, rank }) => (
        <li key={player} class={player === own.id ? "own" : ""}>
          <b class="rank">{rank === 1 && points > 0 ? <Icon name="crown" /> : points > 0 ? rank : "–"}</b>
          <Avatar person={person(player)} />
          <span class="grow">
            <bdi>{person(player).name}</bdi> {player === own.id && <small>{words.you}</small>}
            {running && !person(player).dead && <small>{words.back}</small>}
          </span>
          <b>{words.points(points)}</b>
        </li>
      ))}
    </ul>
  );
  return (
    <>
      {list(scores.filter((score) => !tail.includes(score)))}
      {tail.length > 0 && (
        <details>
          <summary>{words.others}</summary>
          {list(tail)}
        </details>
      )}
    </>
  );
}
