import { useEffect, useRef } from "preact/hooks";
import { LATE_THRESHOLD, type Remedy } from "../../protocol";
import { useGameView } from "../../state/game-view";
import { confirm } from "../../ui/confirm";
import { useFetched } from "../../ui/hooks";
import { previewWords } from "../../words/desk/preview";
import { tripWords } from "../../words/desk/trip";
import { configuration, settingsOf, zoneChange } from "./settings";
import { ZoneField } from "./ZoneField";

/** Where the trip is and when it ends, whether the game will end by then, and what would make it. */
export function Trip() {
  const gameView = useGameView();
  const trip = tripWords();
  return (
    <section class="panel">
      <h2>{trip.title}</h2>
      <ZoneField
        takesOnLeaving
        zone={settingsOf(gameView).timing.zone}
        choose={(zone) => gameView.post(zoneChange(gameView, zone))}
      />
      <LastEvening />
      <Fit />
      <TwoPlaces />
    </section>
  );
}

export function LastEvening() {
  const gameView = useGameView();
  const date = settingsOf(gameView).last_evening ?? "";
  const field = useRef<HTMLInputElement>(null);
  // Another pilot's date shows here too, but never under a finger that is typing.
  useEffect(() => {
    if (field.current && field.current !== document.activeElement) field.current.value = date;
  }, [date]);
  return (
    <label>
      {tripWords().lastEvening}
      <input
        type="date"
        min="2000-01-01"
        max="2999-12-31"
        ref={field}
        defaultValue={date}
        onChange={({ currentTarget: { value, validity } }) =>
          // A year that is half typed is not sent.
          validity.valid && void gameView.post(configuration(gameView, { last_evening: value || null }))
        }
      />
    </label>
  );
}

export function TwoPlaces() {
  const gameView = useGameView();
  const trip = tripWords();
  const above = gameView.game.settings.double_above;
  if (above === null) return null;
  return (
    <>
      <p>{trip.twoPlaces(above)}</p>
      <button onClick={() => gameView.post(configuration(gameView, { double_above: null }))}>{trip.onePlace}</button>
    </>
  );
}

/** The lobby's forecast against the last evening, once it has one and cards that can be dealt. */
function useFit(atOnce = false) {
  const { game, session } = useGameView();
  const canAsk = Boolean(game.settings.last_evening && game.lobby && !game.lobby.obstacle);
  const asked = JSON.stringify([game.composition, game.settings, game.lobby?.deal_at]);
  const query = { type: "trip", at_once: atOnce } as const;
  const { value } = useFetched(async () => (canAsk ? session.ask(query) : undefined), [asked, canAsk]);
  return canAsk ? value : undefined;
}

/** The warning alone, for the pages that sum the game up. `atOnce` is for a deal that won't wait for its set time. */
export function TooLong({ atOnce }: { atOnce?: boolean }) {
  const answer = useFit(atOnce);
  if (!answer || (answer.fits ?? answer.days_left > 0)) return null;
  const trip = tripWords();
  return (
    <p class="forecast">
      {answer.days_left < 1 ? trip.past : trip.mayOverrun} {answer.can_wait && <small>{trip.canWait}</small>}
    </p>
  );
}

/** With no forecast to go by, two places are left to the pilot's judgement. */
function Unmeasured() {
  const gameView = useGameView();
  const { settings, players } = gameView.game;
  const trip = tripWords();
  const double = () => gameView.post(configuration(gameView, { double_above: LATE_THRESHOLD }));
  return (
    <>
      <p class="forecast" role="status">
        {trip.unmeasured} {trip.finishAtTable}
      </p>
      {settings.double_above === null && players.length > LATE_THRESHOLD && (
        <button class="quiet" onClick={double}>
          {trip.double}
        </button>
      )}
    </>
  );
}

function Fit() {
  const gameView = useGameView();
  const { game, post } = gameView;
  const trip = tripWords();
  const answer = useFit();
  if (!answer) return null;

  async function take({ double_above }: Remedy) {
    if (!game.lobby?.proposed) {
      if (!(await confirm(trip.replaceCards))) return;
      void post({ type: "compose", cards: null });
    }
    void post(configuration(gameView, { double_above }));
  }

  const { fits, remedy, days_left: left, can_wait: canWait } = answer;
  if (fits === null && left > 0) return <Unmeasured />;
  // The days left count from today, which says little of a deal that is set for later.
  const overrun = game.lobby?.deal_at ? trip.mayOverrun : previewWords().tooLong(left);
  const offer = remedy?.double_above === game.settings.double_above && game.lobby?.proposed ? null : remedy;
  return (
    <>
      <p class={fits ? "forecast even" : "forecast"} role="status">
        <b>{left < 1 ? trip.past : fits ? previewWords().fits : overrun}</b>
        {!fits && left > 0 && (canWait ? trip.canWait : offer ? trip.remedy(offer) : trip.finishAtTable)}
      </p>
      {offer && left > 0 && canWait && <p class="hint">{trip.remedy(offer)}</p>}
      {offer && left > 0 && (
        <button class={canWait ? "quiet" : ""} onClick={() => take(offer)}>
          {trip.take}
        </button>
      )}
    </>
  );
}
