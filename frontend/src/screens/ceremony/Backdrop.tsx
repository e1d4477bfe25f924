import { useGameView } from "../../state/game-view";
import { isAtSunrise } from "../../state/staging";
import { durationOf, type Beat } from "./timeline";

const WAVE = "q25-12 50 0t50 0 50 0 50 0 50 0 50 0 50 0 50 0 50 0 50 0v40H0";

/** The sea, and a sun that tells how far the staging has come: it rises at dawn, and sets otherwise. */
export function Backdrop({ beats, beat }: { beats: Beat[]; beat: Beat }) {
  const progress = (beat.at + beat.lasts) / durationOf(beats);
  const rises = isAtSunrise((beats[0] ?? beat).entry, useGameView().game.news);
  return (
    <div class="backdrop" style={{ "--height": rises ? progress : 1 - progress }}>
      <i />
      <svg viewBox="0 0 400 40" preserveAspectRatio="none" aria-hidden="true">
        <path d={`M0 8${WAVE}`} />
        <path d={`M0 20${WAVE}`} />
      </svg>
    </div>
  );
}
