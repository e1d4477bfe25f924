import { CardArt } from "../../art/CardArt";
import { useGameView } from "../../state/game-view";
import { loverWords } from "../../words/play/lovers";
import { revealWords } from "../../words/play/reveal";
import { useLook } from "./look";
import "./lovers.css";

/** The picture and the rule are the same for everyone, so that a glance from afar tells nothing. */
export function LoversReveal() {
  const { names } = useGameView();
  const words = loverWords();
  const { face, controls } = useLook("lovers", words.flip);
  return (
    <section class="reveal">
      <h1>{words.title}</h1>
      <div class={face ? "flip flipped" : "flip"}>
        <CardArt />
        {face && <CardArt card="cupidon" name={words.onCard} />}
      </div>
      <div class="reveal-text" aria-live="polite">
        {face ? (
          <>
            <p class="reveal-answer">
              <strong>
                {face.players.length ? words.lovers(names(face.players), face.players.length) : words.none}
              </strong>
            </p>
            <p>{words.rule}</p>
            <p class="hint">{words.remember}</p>
          </>
        ) : (
          <>
            <p>{words.lead}</p>
            <p>{revealWords().warning}</p>
          </>
        )}
      </div>
      {controls}
    </section>
  );
}
