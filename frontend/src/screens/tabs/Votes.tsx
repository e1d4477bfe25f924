import type { Entry } from "../../protocol";
import { ballotsOf } from "../../state/ballots";
import { useGameView } from "../../state/game-view";
import { NOBODY } from "../../state/house-rules";
import { timeWords } from "../../words/common/time";
import { cardWords } from "../../words/play/cards";
import { gameWords } from "../../words/play/game";
import { journalWords } from "../../words/tabs/journal";
import "./votes.css";

/** Who voted against whom, day by day, beside what has since been revealed. */
export function Votes({ entries }: { entries: Entry[] }) {
  const { game, living, person } = useGameView();
  const journal = journalWords();
  const votes = entries.filter((entry) => entry.kind === "vote_closed" && ballotsOf(entry).length).reverse();
  if (!votes.length) return <p class="lead">{journal.noVotes}</p>;

  const named = (id: number) => {
    const { name, card } = person(id);
    return (
      <>
        <bdi>{name}</bdi>
        {card && <small>{cardWords().cards[card].name}</small>}
      </>
    );
  };
  return (
    <section class="panel">
      <h2>{journal.whoAgainstWhom}</h2>
      <p class="hint">{journal.votesHint}</p>
      <div class="votes" tabIndex={0} role="region" aria-label={journal.whoAgainstWhom}>
        <table>
          <thead>
            <tr>
              <th scope="col">{journal.voter}</th>
              {votes.map((vote) => (
                <th key={vote.id} scope="col">
                  {timeWords().day(vote.day)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...living, ...game.players.filter((player) => player.dead && !player.away)].map(({ id }) => (
              <tr key={id}>
                <th scope="row">{named(id)}</th>
                {votes.map((vote) => {
                  const target = ballotsOf(vote).find(({ voter }) => voter === id)?.target;
                  return (
                    <td key={vote.id} class={target && person(target).camp === "planchistes" ? "hit" : ""}>
                      {target === NOBODY ? <i>{gameWords().blank}</i> : target ? named(target) : "–"}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
