import { CardArt } from "../../art/CardArt";
import { joinsCampLater, roleOf } from "../../state/cards";
import { useGameView } from "../../state/game-view";
import { lazy } from "../../ui/lazy";
import { cardName } from "../../words/play/card-name";
import { cardWords } from "../../words/play/cards";
import { gameWords } from "../../words/play/game";
import { revealWords } from "../../words/play/reveal";
import { useCardRule } from "./card-rule";
import { useCurrentLook, useLook } from "./look";
import "./reveal.css";

const LoversReveal = lazy(() => import("./LoversReveal"), "LoversReveal");

/** Whether the player has something to flip, or something that is still showing. */
export const useCardReveal = () => useCurrentLook() !== undefined;

export function CardReveal() {
  return useCurrentLook() === "lovers" ? <LoversReveal /> : <OwnCard />;
}

function OwnCard() {
  const { game, me } = useGameView();
  const reveal = revealWords();
  const { cards } = cardWords();
  const { camps } = gameWords();
  const { face, controls } = useLook("card", reveal.flip);
  const ruleOf = useCardRule();
  const newCamp = joinsCampLater(face?.card) && face?.camp;
  const needsParity = face?.camp === "planchistes" && game.settings.house_rules.parity;
  return (
    <section class="reveal">
      <h1>{joinsCampLater(me.card) ? reveal.campTitle : reveal.title}</h1>
      <div class={face ? "flip flipped" : "flip"}>
        <CardArt />
        {face && <CardArt card={face.card} name={cards[face.card].name} />}
      </div>
      <div class="reveal-text" aria-live="polite">
        {face ? (
          <>
            <p>
              <b>{newCamp ? reveal.joined(camps[newCamp]) : reveal.youAre(cardName(face.card))}</b>{" "}
              {reveal.goals[needsParity ? "parity" : (face.camp ?? "solo")]}
            </p>
            <p>{ruleOf(roleOf(face)).power}</p>
            <p class="hint">{game.settings.alibis ? reveal.alibis(cards[roleOf(face)].name) : reveal.secretScreen}</p>
            {/* A link to the rules would leave the card's name in the history. */}
            <details>
              <summary>{reveal.rule}</summary>
              <p>{ruleOf(roleOf(face)).details}</p>
            </details>
          </>
        ) : (
          <p>{reveal.warning}</p>
        )}
      </div>
      {controls}
    </section>
  );
}
