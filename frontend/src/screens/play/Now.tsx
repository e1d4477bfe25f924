import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useGameView } from "../../state/game-view";
import { useFreshNotebook } from "../../state/notebook";
import { staged } from "../../state/staging";
import { Icon } from "../../ui/Icon";
import { lazy } from "../../ui/lazy";
import { frameWords } from "../../words/play/frame";
import { secretWords } from "../../words/play/secret";
import { turnWords } from "../../words/play/turn";
import { CardReveal, useCardReveal } from "./CardReveal";
import { Heading } from "./Heading";
import { Lobby } from "./lazy-lobby";
import { Moment } from "./Moment";
import { isVisitDue, noteVisit, SecretsCaption } from "./SecretCalls";
import { SecretScreen, type SecretPage } from "./SecretScreen";
import { Turn } from "./Turn";

export const Ending = lazy(() => import("./Ending"), "Ending");

/** A pilot's controls, which belong to the desk. */
interface Props {
  preparation: ComponentChildren;
  nextButton: ComponentChildren;
  /** What a trial tells its player to do next. */
  guide?: ComponentChildren;
}

/** The main page: what is happening, what to do, until when. */
export function Now({ preparation, nextButton, guide }: Props) {
  const gameView = useGameView();
  const { game, own, playing } = gameView;
  const [secretPage, setSecretPage] = useState<SecretPage>();
  const revealing = useCardReveal();
  useFreshNotebook();
  const secret = playing && !revealing ? secretPage : undefined;
  const ownDecision = game.decision?.player === own.id && game.decision.id;
  // Whatever turns the page's question comes first, ahead of an open secret screen too.
  useLayoutEffect(() => {
    setSecretPage(undefined);
    scrollTo(0, 0);
  }, [game.step.id, ownDecision, playing, revealing, staged.value]);

  function openSecrets(page: SecretPage) {
    noteVisit(gameView, page);
    setSecretPage(page);
  }

  return (
    <>
      {!revealing && <Heading />}
      <main>
        {!revealing && guide}
        {revealing ? (
          <CardReveal />
        ) : game.lobby ? (
          <Lobby preparation={preparation} />
        ) : game.outcome ? (
          <Ending />
        ) : (
          <Turn openSecrets={openSecrets} />
        )}
      </main>
      <section class="dock" aria-label={frameWords().actions}>
        {playing && !revealing && <SecretsCaption />}
        {playing && !revealing && (
          <div class="row">
            <button class={isVisitDue(gameView) ? "primary" : ""} onClick={() => openSecrets("overview")}>
              <Icon name="eye" />
              {secretWords().title}
            </button>
            {(gameView.night || game.settings.timing.pace === "table") && <DoneButton />}
          </div>
        )}
        {own.desk && !game.outcome && !revealing && nextButton}
      </section>
      {secret && <SecretScreen first={secret} close={() => setSecretPage(undefined)} />}
      {!secret && !revealing && <Moment />}
    </>
  );
}

function DoneButton() {
  const gameView = useGameView();
  const { game, own, waiting, yetToVote, post } = gameView;
  const done = waiting.findLast((command) => command.type === "done")?.done ?? own.done;
  return (
    <button
      class={done || yetToVote?.includes(own.id) || isVisitDue(gameView) ? "" : "primary"}
      aria-pressed={done}
      disabled={game.paused}
      onClick={() => post({ type: "done", step: game.step.id, done: !done })}
    >
      {done && <Icon name="check" />}
      {turnWords().done}
    </button>
  );
}
