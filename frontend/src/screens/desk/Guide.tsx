import { useGameView } from "../../state/game-view";
import { GUIDE, lobbyHref, type GuideStep } from "../../state/lobby-page";
import { href } from "../../state/route";
import { deskWords } from "../../words/desk/desk";
import { preparationWords } from "../../words/desk/preparation";
import { Days } from "./Days";
import { GameName } from "./GameName";
import { Recovery } from "./Recovery";
import { Reuse } from "./Reuse";
import { settingsOf } from "./settings";
import { Trip } from "./Trip";

const QUESTIONS = {
  start: () => (
    <>
      <Reuse />

      <section class="panel">
        <GameName />
        <Days />
      </section>
    </>
  ),
  where: Trip,
  recovery: Recovery,
};

/** The few questions that a new game asks. Each answer is saved as it is given, and none is required. */
export function Guide({ step }: { step: GuideStep }) {
  const gameView = useGameView();
  const { guide } = preparationWords();
  const isDaily = settingsOf(gameView).timing.pace === "daily";
  const steps = GUIDE.filter((one) => one !== "where" || isDaily || one === step);
  const at = steps.indexOf(step);
  const [previous, next] = [steps[at - 1], steps[at + 1]];
  const Question = QUESTIONS[step];
  return (
    <>
      <p class="eyebrow guide-step" role="status">
        {guide.step(at + 1, steps.length)}
      </p>
      <Question />
      <div class="row guide-moves">
        {previous && (
          <a class="button quiet" href={lobbyHref(gameView, previous)}>
            {deskWords().back}
          </a>
        )}
        <a class="button primary" href={next ? lobbyHref(gameView, next) : href(gameView.game.code, "now")}>
          {next ? guide.next : guide.last}
        </a>
      </div>
    </>
  );
}
