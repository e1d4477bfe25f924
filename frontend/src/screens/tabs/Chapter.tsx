import type { DayView, SignalView } from "../../protocol";
import { useGameView } from "../../state/game-view";
import { Avatar } from "../../ui/People";
import { signalText } from "../../words/play/signals";
import { storyWords } from "../../words/tabs/story";
import { headingOf, secretsOf } from "./deeds";
import type { TimeOfDay } from "./plot";
import "./chapter.css";

/** The secrets of one time of one day. */
export function Chapter({ day, time }: { day: DayView; time: TimeOfDay }) {
  const secrets = secretsOf(day, time, useGameView());
  if (!secrets.length) return null;
  return (
    <div class="chapter">
      <h3>{headingOf(day, time)}</h3>
      {secrets.map(({ text, isHunt, signal }, place) =>
        signal ? (
          <Whisper key={place} signal={signal} />
        ) : (
          <p key={place} class={isHunt ? "the-hunt" : ""}>
            {text}
          </p>
        ),
      )}
    </div>
  );
}

function Whisper({ signal }: { signal: SignalView }) {
  const { person, name } = useGameView();
  return (
    <div class="whisper">
      <Avatar person={person(signal.player)} />
      <p>
        <small>{storyWords().toThePack(name(signal.player))}</small> {signalText(signal, name)}
      </p>
    </div>
  );
}
