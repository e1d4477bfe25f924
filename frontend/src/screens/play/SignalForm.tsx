import { useEffect, useRef, useState } from "preact/hooks";
import type { Command, PackView, Phrase } from "../../protocol";
import { useGameView } from "../../state/game-view";
import { submitted } from "../../ui/hooks";
import { packWords } from "../../words/play/pack";
import { PHRASES, phraseText, takesName } from "../../words/play/signals";
import { turnWords } from "../../words/play/turn";

const FEW_LEFT = 3;

export interface SignalProps {
  pack: PackView;
  step: number;
  /** Resolves with whether the command was counted. */
  send: (command: Command) => Promise<boolean>;
}

export function SignalForm({ pack, step, send }: SignalProps) {
  const { game, living, night } = useGameView();
  const words = packWords();
  const [phrase, setPhrase] = useState<Phrase>();
  const [picked, pick] = useState<number>();
  const [outcome, setOutcome] = useState<"sending" | "sent" | "refused">();
  const outsiders = living
    .filter(({ id }) => pack.members.every(({ player }) => player !== id))
    .sort((a, b) => a.name.localeCompare(b.name));
  const naming = phrase !== undefined && takesName(phrase);
  const target = naming ? outsiders.find(({ id }) => id === picked)?.id : null;
  const time = night ? "night" : game.step.name === "evening" ? "evening" : "day";
  const ready = phrase && target !== undefined && outcome !== "sending" && !game.paused && pack.signals_left > 0;
  // The frame is short: what a phrase adds to the form would be out of sight.
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => void (phrase && form.current?.scrollIntoView({ block: "end" })), [phrase]);

  async function submit() {
    if (!ready) return;
    setOutcome("sending");
    const counted = await send({ type: "signal", step, phrase, target });
    setOutcome(counted ? "sent" : "refused");
    if (counted) setPhrase(undefined);
  }

  function choose(next?: Phrase) {
    setPhrase(next);
    pick(undefined);
    if (outcome !== "sending") setOutcome(undefined);
  }

  function state(): string {
    if (game.paused) return turnWords().pausedLead;
    if (outcome === "sending") return turnWords().sending;
    if (!pack.signals_left) return words.noneLeft;
    const said = words[outcome ?? "hint"];
    return pack.signals_left > FEW_LEFT ? said : `${said} ${words.left(pack.signals_left)}`;
  }

  return (
    <form ref={form} onSubmit={submitted(submit)}>
      <label>
        {words.signal}
        <select value={phrase ?? ""} onChange={(event) => choose(PHRASES.find((p) => p === event.currentTarget.value))}>
          <option value="">{words.pickPhrase}</option>
          {PHRASES.map((option) => (
            <option key={option} value={option}>
              {phraseText(option, "…", time)}
            </option>
          ))}
        </select>
      </label>
      {naming && (
        <label>
          {words.whom}
          <select value={target ?? ""} onChange={(event) => pick(Number(event.currentTarget.value))}>
            <option value="">{words.pickName}</option>
            {outsiders.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      {phrase && <button disabled={!ready}>{words.send}</button>}
      <p class="hint" role="status">
        {state()}
      </p>
    </form>
  );
}
