import { useSignalEffect } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { load, save } from "../../net/storage";
import { cue, stagingsIn } from "../../state/staging";
import { televisionWords } from "../../words/television/television";
import { isCall, type Happening } from "./happenings";
import { play, type Sound } from "./synth";

const KEY = "television-sound";
const GESTURES = ["click", "keydown"];

/** Off until someone turns it on. After a reload, a browser may want a gesture before it lets the page be heard. */
export function SoundSwitch({ newest }: { newest: Happening }) {
  const [on, setOn] = useState(load(KEY, (value) => value === true) ?? false);
  const [blocked, setBlocked] = useState(false);
  const audio = useRef<AudioContext | undefined>(undefined);
  const heard = useRef({ entry: newest.at(-1)?.id ?? 0, cue: cue.peek() });
  const words = televisionWords().sound;

  // A suspended context would keep the sounds, and play them all at once later.
  const sound = (name: Sound) => void (audio.current?.state === "running" && play(audio.current, name));

  function open(): AudioContext {
    const context = (audio.current ??= new AudioContext());
    context.onstatechange = () => setBlocked(context.state !== "running");
    setBlocked(context.state !== "running");
    return context;
  }

  useEffect(() => {
    if (!on) return;
    const context = open();
    const resume = () => void context.resume();
    for (const gesture of GESTURES) addEventListener(gesture, resume);
    return () => {
      for (const gesture of GESTURES) removeEventListener(gesture, resume);
      audio.current = undefined;
      context.onstatechange = null;
      void context.close();
    };
  }, [on]);

  useSignalEffect(() => {
    if (cue.value && cue.value !== heard.current.cue) sound(cue.value.sound);
  });

  useEffect(() => {
    const entry = newest.at(-1);
    if (!entry || entry.id <= heard.current.entry) return;
    heard.current.entry = entry.id;
    // A staging has its own sounds.
    if (stagingsIn(newest).length) return;
    sound(entry.kind === "nightfall" ? "night" : isCall(entry) ? "call" : "news");
  }, [newest.at(-1)?.id]);

  function toggle() {
    const wanted = !on || blocked;
    save(KEY, wanted || undefined);
    setOn(wanted);
    if (!wanted) return;
    // Safari starts a context only within the gesture itself.
    void open()
      .resume()
      .then(() => sound("news"));
  }

  return (
    <button
      class="round"
      aria-pressed={on && !blocked}
      aria-label={on && blocked ? words.blocked : words.label}
      onClick={toggle}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path
          d={`M3 9v6h4l5 4V5L7 9z${on && !blocked ? "M16 9a4 4 0 0 1 0 6m3-9a8 8 0 0 1 0 12" : "M16 9l6 6m0-6-6 6"}`}
        />
      </svg>
      {on && blocked && <span class="tv-blocked">{words.blocked}</span>}
    </button>
  );
}
