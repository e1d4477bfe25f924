import { useEffect, useState } from "preact/hooks";
import { serverNow } from "../../net/clock";
import { remember } from "../../net/seats";
import type { PublicView } from "../../protocol";
import { useGameView } from "../../state/game-view";
import { noteLineRead } from "../../state/lines-read";
import { cue, lastEntryOf, type Staging } from "../../state/staging";
import { Backdrop } from "./Backdrop";
import { soundOf, spokenOf } from "./commentary";
import { Count } from "./Count";
import { Deciding, Fate, News } from "./Fate";
import { Pack, Victory } from "./Finale";
import { RollCall } from "./RollCall";
import { beatAt, nextShowing, tellsItsLine, type Beat } from "./timeline";
import "./ceremony.css";

export interface Props {
  /** Those that this screen has yet to play, oldest first. */
  pending: Staging[];
  /** Notes that the journal has been staged up to an entry. */
  pass: (entry: number) => void;
  television: boolean;
}

/** Plays one showing. Its pictures change too fast to be read aloud, so a screen reader has a commentary instead. */
export function Ceremony({ pending, pass, television }: Props) {
  const gameView = useGameView();
  const { beats, stagings, beat, isOver } = useShowing(pending, gameView.game);

  useEffect(() => {
    const sound = beat && soundOf(beat);
    if (sound) cue.value = { sound };
  }, [beat]);

  useEffect(() => {
    if (!isOver) return;
    const last = lastEntryOf(stagings);
    // The final page follows at once, and tells the whole game.
    if (beat?.kind === "victory" && !television) remember(gameView.game.code, { lastEntrySeen: last });
    if (!document.hidden) for (const { entry } of beats.filter(tellsItsLine)) noteLineRead(entry);
    pass(last);
  }, [isOver]);

  if (!beat) return null;
  return (
    <div class={`ceremony at-${beat.kind}`} style={{ "--beat": `${beat.lasts}ms` }}>
      <Backdrop beats={beats} beat={beat} />
      <div key={`${beat.kind} ${beat.entry.id}`} class="act" aria-hidden="true">
        <Picture beat={beat} />
      </div>
      <p class="commentary" role="status">
        {spokenOf(beat, gameView)}
      </p>
    </div>
  );
}

/** The server's clock is read once: a correction of it must not make the show jump. There is no beat before the start. */
function useShowing(pending: Staging[], game: PublicView) {
  const [{ beats, stagings, origin }] = useState(() => {
    // A clock that puts the news in the future is behind.
    const now = Math.max(serverNow(), game.news.at(-1)?.at ?? 0);
    const showing = nextShowing(pending, game, now);
    return { ...showing, origin: Date.now() + showing.startsAt - now };
  });
  const [elapsed, setElapsed] = useState(Date.now() - origin);
  const beat = beatAt(beats, elapsed);
  useEffect(() => {
    if (!beat) return;
    const next = elapsed < 0 ? 0 : beat.at + beat.lasts;
    const timer = setTimeout(() => setElapsed(Math.max(next, Date.now() - origin)), origin + next - Date.now());
    return () => clearTimeout(timer);
  }, [elapsed]);
  return { beats, stagings, beat: elapsed < 0 ? undefined : (beat ?? beats.at(-1)), isOver: !beat };
}

function Picture({ beat }: { beat: Beat }) {
  switch (beat.kind) {
    case "count":
      return <Count {...beat} />;
    case "roll":
      return <RollCall {...beat} />;
    case "decision":
      return <Deciding {...beat} />;
    case "fate":
      return <Fate {...beat} />;
    case "news":
      return <News {...beat} />;
    case "pack":
      return <Pack {...beat} />;
    case "victory":
      return <Victory {...beat} />;
  }
}
