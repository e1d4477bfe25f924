import type { DecisionView } from "../../protocol";
import { useGameView } from "../../state/game-view";
import { Picker } from "../../ui/People";
import { commonWords } from "../../words/common/common";
import { decisionWords } from "../../words/play/decisions";
import { turnWords } from "../../words/play/turn";

export function Decision({ decision }: { decision: DecisionView }) {
  const gameView = useGameView();
  const { game, own, name, person, waiting } = gameView;
  const now = turnWords();
  const decisions = decisionWords();
  const text = decisions[decision.kind];
  const mine = decision.player === own.id && !game.paused;
  const isForTwo = decision.kind === "tiebreak" && game.news[0]?.amount === 2;
  const declining = decision.kind === "shot" ? decisions.holdFire : decisions.pickNobody;

  async function decide(target: number | null) {
    const title = target === null ? declining : text.confirm(name(target));
    const question = { title, body: decisions.final, action: commonWords().confirm };
    await gameView.propose(question, { type: "decide", decision: decision.id, target });
  }

  return (
    <section class="panel notice">
      <h2>{mine ? text.yours : text.theirs(name(decision.player))}</h2>
      {mine && <p class="hint">{text.otherwise}</p>}
      {decision.kind === "tiebreak" && decision.may_decline && <p>{decisions.withNobody}</p>}
      {mine && isForTwo && decision.options.length > 1 && <p>{decisions.twoPlaces}</p>}
      {waiting.some((command) => command.type === "decide") ? (
        <p role="status">{now.sending}</p>
      ) : (
        mine && (
          <>
            <Picker label={text.yours} people={decision.options.map(person)} pick={(id) => void decide(id)} />
            {decision.may_decline && (
              <button class={decision.kind === "shot" ? "quiet" : ""} onClick={() => decide(null)}>
                {declining}
              </button>
            )}
          </>
        )
      )}
    </section>
  );
}
