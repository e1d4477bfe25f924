import { beforeEach, expect, test, vi } from "vitest";
import { keys, save } from "../src/net/storage";
import type { Settings } from "../src/protocol";
import { earlierGames, reuseOf } from "../src/screens/desk/earlier-games";

vi.mock("virtual:card-sprite", () => ({}));

const hours = { night: "23:00", hunt_closes: "08:00", dawn: "09:00", vote_opens: "12:00", vote_closes: "23:00" };
const timing = { pace: "daily", zone: "Africa/Casablanca", hours, decision_minutes: 30 };
const house_rules = { quiet_first_night: false, blank_ballot: true, parity: false, hidden_cards: false };
const here = { timing, alibis: true, last_evening: "2031-05-02", double_above: null, name: "Dakhla", house_rules };
const HERE = here as Settings;

/** As release 1.0.0 stored them. */
const OLD = {
  timing: { ...timing, zone: "Europe/Paris", hours: { ...hours, vote_closes: "21:00" } },
  alibis: false,
  last_evening: "2020-01-01",
  double_above: 6,
};

function keep(code: string, game: object = {}, { rank = "meneur", bot = false, freshAt = 1 } = {}) {
  const players = [
    { id: 1, name: "Ana", rank },
    { id: 2, name: "Bob", bot },
  ];
  const usual = {
    day: 3,
    step: { name: "over" },
    players,
    spectators: [],
    settings: OLD,
    composition: { planchiste: 1 },
  };
  save(`seat:${code}`, { token: "t", freshAt, view: { public: { ...usual, ...game }, own: { id: 1 } } });
}

const offered = () => earlierGames("HERE", HERE);

beforeEach(() => keys().forEach((key) => save(key, undefined)));

test("a game of 1.0.0 gives its hours, rules and cards, and leaves the zone, the dates and the alibis", () => {
  keep("OLD", { composition: { planchiste: 1, unheard_of: 1 } });
  const [configure, compose] = reuseOf(offered()[0]!);
  expect(configure.settings).toEqual({
    ...HERE,
    timing: { ...timing, hours: OLD.timing.hours },
    double_above: 6,
    house_rules: { ...house_rules, blank_ballot: false },
  });
  expect(configure.only).toContain("timing.hours.dawn");
  expect(configure.only?.join()).not.toMatch(/zone|last_evening|name|alibis/);
  expect(compose).toEqual({ type: "compose", cards: { planchiste: 1 }, pin: true, for_players: 2 });
});

test("alibis that were turned off stay off, and a trip finished at the table is daily again", () => {
  keep("A", { settings: { ...OLD, preset: "trip", timing: { ...timing, pace: "table" } } }, { freshAt: 2 });
  keep("B", { settings: { ...OLD, last_evening: null, timing: { ...timing, pace: "table" } } });
  expect(offered().map(({ settings }) => [settings.alibis, settings.timing.pace])).toEqual([
    [false, "daily"],
    [true, "table"],
  ]);
});

test("only the meneur's other real games are offered, and no damaged view", () => {
  keep("HERE");
  keep("GUEST", {}, { rank: "co_meneur" });
  keep("TRIAL", {}, { bot: true });
  keep("UNTOUCHED", { lobby: { proposed: true } });
  keep("DAMAGED", { settings: null });
  keep("ODD", { settings: { timing: { hours: { dawn: 9 } } } });
  expect(offered().map(({ code, settings }) => [code, settings.timing])).toEqual([["ODD", timing]]);
});
