import type { ComponentChildren } from "preact";
import { serverNow } from "../../net/clock";
import { RESCUE_CARDS } from "../../protocol";
import { useGameView } from "../../state/game-view";
import { href } from "../../state/route";
import { onPhoneClock } from "../../words/phone-clock";
import { gameRuleWords } from "../../words/play/game-rules";
import { dateOf } from "../../words/time";
import { cityOf } from "../../words/zone";
import { VariantsOn } from "./VariantsOn";
import "./game-rules.css";

/** For the lobby. */
export function GameRules() {
  return (
    <OwnRules>
      <a class="button quiet" href={href(useGameView().game.code, "rules")}>
        {gameRuleWords().allRules}
      </a>
    </OwnRules>
  );
}

/** What the meneur has set, which no rulebook can tell. */
export function OwnRules({ children }: { children?: ComponentChildren }) {
  const { game, zone } = useGameView();
  const { timing, double_above } = game.settings;
  const words = gameRuleWords();
  return (
    <>
      <VariantsOn />
      <section class="panel">
        <h2>{words.title}</h2>
        {timing.pace === "daily" && <Timetable />}
        {timing.pace === "table" && <p>{words.table(timing.table_minutes.hunt, timing.table_minutes.vote)}</p>}
        {timing.pace === "manual" && <p>{words.manual}</p>}
        {game.last_evening_at && <p>{words.lastEvening(dateOf(game.last_evening_at, zone))}</p>}
        {double_above && <p>{words.twoPlaces(double_above)}</p>}
        {children}
      </section>
    </>
  );
}

function Timetable() {
  const { game, zone } = useGameView();
  const { hours } = game.settings.timing;
  const words = gameRuleWords();
  const fallen = game.players.filter(({ dead }) => dead);
  const hasRescue = RESCUE_CARDS.some(
    (kind) => (game.composition[kind] ?? 0) > fallen.filter(({ card }) => card === kind).length,
  );
  const closesEarly = hasRescue && hours.hunt_closes !== hours.dawn;
  const phoneNight = onPhoneClock(hours.night, zone, serverNow());
  const rows = [
    [words.night, hours.night],
    ...(closesEarly ? [[words.huntCloses, hours.hunt_closes]] : []),
    [words.dawn, hours.dawn],
    [words.vote, words.span(hours.vote_opens, hours.vote_closes)],
  ];
  const notes = [
    words.zone(cityOf(zone)),
    phoneNight !== hours.night && words.onPhone(phoneNight),
    closesEarly && !game.settings.house_rules.hidden_cards && words.withoutRescue,
  ];
  return (
    <>
      <dl class="timetable">
        {rows.map(([what, when]) => (
          <div key={what}>
            <dt>{what}</dt>
            <dd>{when}</dd>
          </div>
        ))}
      </dl>
      <p class="hint">{notes.filter(Boolean).join(" ")}</p>
    </>
  );
}
