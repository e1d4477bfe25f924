import { LATE_THRESHOLD, type RunningTrip as Forecast } from "../../protocol";
import { isRunningLate, putOffDoubling } from "../../state/calls";
import { useGameView } from "../../state/game-view";
import { runningTripWords } from "../../words/desk/running-trip";
import { control } from "./control";
import { configuration } from "./settings";

/** Whether the game will end before the trip does, and the way to make it. */
export function RunningTrip() {
  const gameView = useGameView();
  const words = runningTripWords();
  const trip = gameView.own.desk?.trip;
  if (!trip) return null;
  // With no forecast to go by, two places are left to the pilot's judgement.
  const mayDouble = Math.min(trip.players_left, gameView.game.settings.double_above ?? Infinity) > LATE_THRESHOLD;
  const threshold = trip.fits === null && mayDouble ? LATE_THRESHOLD : trip.remedy?.double_above;
  const urgent = isRunningLate(gameView);

  function double(double_above: number) {
    const wording = { title: words.double.title, hint: words.double.hint(double_above) };
    void control(gameView, wording, configuration(gameView, { double_above }));
  }

  return (
    <section class={urgent ? "panel notice" : "panel"}>
      <h2>{words.title}</h2>
      <p>
        {words.counts(trip.players_left, trip.votes_left, gameView.away.length)} {advice(trip)}
      </p>
      {threshold && (
        <button class={urgent ? "primary" : ""} onClick={() => double(threshold)}>
          {words.double.title}
        </button>
      )}
      {urgent && (
        <button class="quiet" onClick={() => putOffDoubling(gameView)}>
          {words.decline}
        </button>
      )}
    </section>
  );
}

function advice({ fits, remedy }: Forecast): string {
  const words = runningTripWords();
  if (fits === null) return `${words.unmeasured} ${words.atTable}`;
  if (fits) return words.fits;
  if (!remedy) return words.atTable;
  if (remedy.can_wait) return words.canWait;
  return remedy.fits ? words.doubleNow : `${words.doubleAnyway} ${words.atTable}`;
}
