import type { PackMember, SignalView } from "../../protocol";
import { useGameView } from "../../state/game-view";
import { timeWords } from "../../words/common/time";
import { packWords } from "../../words/play/pack";
import { signalText } from "../../words/play/signals";
import { SignalForm, type SignalProps } from "./SignalForm";
import "./pack.css";

/** Plain text in the secret screen's own frame: a colour or a box of its own would show from a step away. */
export function Pack({ pack, step, send }: SignalProps) {
  const { own, name, names } = useGameView();
  const words = packWords();
  const { members, choosing, count, tied } = pack;
  const mineLast = [...members].sort((a, b) => Number(a.player === own.id) - Number(b.player === own.id));
  if (members.length === 1) return <p>{words.alone}</p>;
  return (
    <section class="pack" aria-label={words.title}>
      <h3>{words.title}</h3>
      {choosing && (
        <p aria-live="polite">
          {words.countLine(
            words.count[choosing],
            count.map(({ target, votes }) => words.votes(name(target), votes)),
          )}{" "}
          {tied.length > 0 && words.tie(names(tied))}
        </p>
      )}
      <ul>
        {mineLast.map((member) => (
          <Member key={member.player} member={member} choosing={choosing !== null} />
        ))}
      </ul>
      <SignalForm pack={pack} step={step} send={send} />
    </section>
  );
}

function Member({ member: { player, choice, signals }, choosing }: { member: PackMember; choosing: boolean }) {
  const { own, name } = useGameView();
  const words = packWords();
  return (
    <li>
      <p>
        <b>{player === own.id ? words.you : name(player)}</b>
        {choosing && (choice.length ? ` ${words.choice(choice.map(name))}` : ` ${words.noChoice}`)}
      </p>
      {signals.map((signal, place) => (
        <p key={place} class="signal">
          {words.quoted(signalText(signal, name))} <small>{periodOf(signal)}</small>
        </p>
      ))}
    </li>
  );
}

function periodOf({ day, time }: SignalView): string {
  return { day: timeWords().day, evening: packWords().evening, night: timeWords().nightOf }[time](day);
}
