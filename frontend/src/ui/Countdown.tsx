import { useComputed } from "@preact/signals";
import { now } from "../net/clock";
import { duration } from "../words/time";

interface Props {
  to: number;
  atZero?: string;
  /** Words around the time left. They give way to `atZero` with it. */
  phrase?: (span: string) => string;
}

/** Give it a key: it follows the clock, not its props. */
export function Countdown({ to, atZero, phrase = String }: Props) {
  const left = useComputed(() => (to <= now.value && atZero) || phrase(duration(to - now.value)));
  return <b role="timer">{left}</b>;
}
