import { useState } from "preact/hooks";
import { remember, seatIn } from "../../net/seats";
import type { PredictionOffer, ScoredPrediction } from "../../protocol";
import { useGameView } from "../../state/game-view";
import { useFetched } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Trouble } from "../../ui/Trouble";
import { timeWords } from "../../words/common/time";
import { ghostWords } from "../../words/ghosts/ghosts";
import { Farewell } from "./Farewell";
import { GhostRanking } from "./GhostRanking";
import { momentOnStage } from "./Moment";
import { Prediction } from "./Prediction";
import { Spirit } from "./Spirit";
import "./ghost.css";

/** A dead player's page: their farewell, once the news has been told, and then their game. */
export function Ghost() {
  const { game, own } = useGameView();
  const [, redraw] = useState<number>();
  const { deathSeen, lastEntrySeen = 0 } = seatIn(game.code) ?? {};
  const [death, onStage] = [own.death ?? 0, momentOnStage.value];
  if (deathSeen === death) return <Haunt />;
  if (onStage || lastEntrySeen < death || game.decision?.player === own.id) return null;

  function close() {
    remember(game.code, { deathSeen: death });
    redraw(death);
    scrollTo(0, 0);
  }

  return <Farewell close={close} />;
}

function Haunt() {
  const { game, own, session } = useGameView();
  const words = ghostWords();
  const { value: ghosts, problem } = useFetched(() => session.ask({ type: "ghosts" }), [game.news.at(-1)?.id]);
  const [latest, ...earlier] = [...(ghosts?.history ?? [])].reverse();
  const points = ghosts?.ranking.find(({ player }) => player === own.id)?.points;
  return (
    <>
      <section class="beyond haunt">
        <div class="row">
          <Spirit />
          <div class="grow">
            <h2>{words.title}</h2>
            <small>{words.secret}</small>
          </div>
          {points !== undefined && <b class="points">{words.points(points)}</b>}
        </div>
        {latest && latest.day >= game.day - 1 && <Scored scored={latest} />}
      </section>
      {!game.paused && <Questions key={game.step.id} offers={own.predictions} />}
      <section class="panel">
        <h2>{words.ranking}</h2>
        {ghosts ? <GhostRanking scores={ghosts.ranking} /> : <Trouble problem={problem} />}
        {ghosts?.ranking.length === 1 && <p class="hint">{words.alone}</p>}
        {latest && (
          <details>
            <summary>{words.earlier}</summary>
            <div class="stack">
              {[latest, ...earlier].map((scored) => (
                <Scored key={`${scored.day} ${scored.about}`} scored={scored} />
              ))}
            </div>
          </details>
        )}
      </section>
    </>
  );
}

/** One question at a time. It opens on the first that waits for an answer, and stays there when it gets one. */
function Questions({ offers }: { offers: PredictionOffer[] }) {
  const words = ghostWords();
  const [topic, setTopic] = useState(() => offers.find(({ chosen, closed }) => !chosen && !closed)?.about);
  const shown = offers.find(({ about }) => about === topic) ?? offers[0];
  if (!shown) return <p class="panel">{words.nothingOpen}</p>;
  return (
    <section class="panel questions">
      {offers.length > 1 && (
        <div class="topics">
          {offers.map(({ about, chosen }) => (
            <button
              key={about}
              aria-pressed={about === shown.about}
              aria-label={chosen ? `${words.topics[about]}, ${words.played}` : undefined}
              onClick={() => setTopic(about)}
            >
              {chosen && <Icon name="check" />}
              {words.topics[about]}
            </button>
          ))}
        </div>
      )}
      <Prediction key={shown.about} offer={shown} />
    </section>
  );
}

function Scored({ scored: { day, about, named, outcome, points } }: { scored: ScoredPrediction }) {
  const { names } = useGameView();
  const [words, time] = [ghostWords(), timeWords()];
  const told = (seats: number[]) => (seats.length ? names(seats) : words.noOne);
  return (
    <p class={points ? "scored right" : "scored"}>
      <b class="gain">{points ? `+${points}` : 0}</b>
      <span>
        <b>
          {about === "night" ? time.nightOf(day) : time.day(day)} · {points ? words.right : words.wrong}
        </b>
        {told(named) === told(outcome) ? words.called(told(named)) : words.said(told(named), told(outcome))}
      </span>
    </p>
  );
}
