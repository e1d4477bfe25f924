import { deadlineOf } from "../../net/session";
import { useGameView } from "../../state/game-view";
import { openStepTitle } from "../../state/steps";
import { Crowd } from "../../ui/Crowd";
import { ShareButton } from "../../ui/ShareButton";
import { clockWords } from "../../words/desk/clock";
import { turnWords } from "../../words/play/turn";
import { momentOf } from "../../words/time";
import { Until } from "../play/Heading";
import { reminder } from "../tabs/summary";
import { comingStepTitles } from "./coming-steps";
import { control } from "./control";
import { progress, resumption } from "./next-step";
import { NextButton } from "./NextButton";
import "./clock.css";

const EXTENSIONS = { table: [1, 2, 5], other: [15, 30, 60] };

/** The open step, and the pilots' hold on time. */
export function Clock() {
  const gameView = useGameView();
  const { game, own, view, zone, names, yetToVote = [] } = gameView;
  const clock = clockWords();
  const [step, decision] = [game.step.id, game.decision?.id];
  const atTable = game.settings.timing.pace === "table";
  const hold = game.paused ? resumption(gameView) : { ...clock.pause, command: { type: "pause", step } as const };
  const coming = own.desk?.coming ?? [];
  const titles = comingStepTitles(
    coming.map(({ name }) => name),
    gameView,
  );
  const notDone = atTable ? (own.desk?.not_done ?? []) : [];
  return (
    <section class="panel">
      <h2>{openStepTitle(gameView)}</h2>
      <Until />
      {progress(gameView) && <p>{progress(gameView)}</p>}
      {yetToVote.length > 0 && <Crowd size={yetToVote.length}>{turnWords().missing(names(yetToVote))}</Crowd>}
      {notDone.length > 0 && <Crowd size={notDone.length}>{clock.notDone(names(notDone))}</Crowd>}
      {yetToVote.length > 0 && <ShareButton label={clock.remind} text={reminder(gameView)} />}
      <NextButton evenPaused />
      <button class={game.paused ? "primary" : ""} onClick={() => control(gameView, hold, hold.command)}>
        {hold.title}
      </button>
      {deadlineOf(view) && (
        <div class="row extensions" role="group" aria-label={clock.extension}>
          {EXTENSIONS[atTable ? "table" : "other"].map((minutes) => (
            <button
              key={minutes}
              onClick={() => control(gameView, clock.extend(minutes), { type: "extend", step, decision, minutes })}
            >
              +{minutes}&nbsp;min
            </button>
          ))}
        </div>
      )}
      {coming.length > 0 && (
        <details>
          <summary>{clock.coming}</summary>
          <ol class="coming">
            {coming.map(({ opens_at }, place) => (
              <li key={opens_at}>
                {titles[place]} <b>{momentOf(opens_at, zone)}</b>
              </li>
            ))}
          </ol>
        </details>
      )}
    </section>
  );
}
