import type { PredictionOffer } from "../../protocol";
import { useGameView } from "../../state/game-view";
import { Picker } from "../../ui/People";
import { ghostWords } from "../../words/ghosts/ghosts";
import { ChoiceStatus } from "./ChoiceStatus";
import { NobodyButton } from "./NobodyButton";

/** As with a ballot, each tap is sent, and can be changed until the round closes. */
export function Prediction({ offer }: { offer: PredictionOffer }) {
  const { game, living, name, names, waiting, post } = useGameView();
  const words = ghostWords();
  const [step, { about, most, places, dropped, closed, before_bed: ranked }] = [game.step.id, offer];
  const pending = waiting.findLast((one) => one.type === "predict" && one.about === about && one.step === step);
  const chosen = pending?.type === "predict" ? pending.targets : offer.chosen;
  const isForNobody = chosen?.length === 0;
  const send = (targets: number[] | null) => void post({ type: "predict", step, about, targets });

  function noted(seats: number[]) {
    const [counted, spares] = [seats.slice(0, places), seats.slice(places)];
    if (!counted.length) return words.noted([words.noOne]);
    return counted.length < places ? words.oneMore(names(counted)) : words.noted([names(counted), ...spares.map(name)]);
  }

  function toggle(id: number) {
    const picked = (chosen ?? []).filter((other) => living.some((person) => person.id === other));
    const others = picked.filter((other) => other !== id);
    // One name too many replaces the last. A lone name stays, since its second tap may be a slip.
    if (!picked.includes(id)) send([...others.slice(0, most - 1), id]);
    else if (others.length) send(others);
  }

  if (closed) {
    return (
      <>
        <h2>{words.questions[about]}</h2>
        <p class="hint">{game.step.name === "evening" && about === "vote" ? words.tied : words.closed}</p>
        {chosen && <p class="lead">{words.noted([chosen.length ? names(chosen) : words.noOne])}</p>}
      </>
    );
  }
  const stakes = ranked ? words.spares(places) : about === "hunch" ? words.hunchStakes : words.stakes(places);
  return (
    <>
      <h2>{words.questions[about]}</h2>
      <ChoiceStatus
        hint={stakes}
        counted={chosen ? noted(chosen) : undefined}
        sending={pending !== undefined}
        withdraw={() => send(null)}
      />
      {dropped.length > 0 && <p class="trouble">{words.dropped(names(dropped), dropped.length)}</p>}
      <Picker label={words.questions[about]} people={living} chosen={chosen} ranked={ranked} pick={toggle} />
      {offer.least === 0 && (
        <NobodyButton label={words.nobody} icon="wave" chosen={isForNobody} pick={() => isForNobody || send([])} />
      )}
    </>
  );
}
