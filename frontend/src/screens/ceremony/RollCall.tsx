import { useGameView } from "../../state/game-view";
import { Avatar } from "../../ui/People";
import { ceremonyWords } from "../../words/ceremony/ceremony";
import { Name } from "./Name";
import type { BeatOf } from "./timeline";
import "./roll-call.css";

export function RollCall({ called, present, phase }: BeatOf<"roll">) {
  const { person } = useGameView();
  const words = ceremonyWords();
  const missing = called.filter((id) => !present.includes(id));
  return (
    <div class="roll-call">
      <p class="headline">{words.rollCall}</p>
      <ul class="beach" style={{ "--size": Math.min(3.4, 14 / Math.sqrt(called.length)) }}>
        {called.map((id) => (
          <li key={id} class={present.includes(id) ? "up" : ""}>
            <Avatar person={person(id)} />
          </li>
        ))}
      </ul>
      <div class="awaited">
        <p class="caption">{phase === "suspense" ? words.awaited : words.answered}</p>
        {phase === "suspense" ? (
          missing.map((id) => <Name key={id} id={id} />)
        ) : (
          <p class="headline">{words.present(present.length, called.length)}</p>
        )}
      </div>
    </div>
  );
}
