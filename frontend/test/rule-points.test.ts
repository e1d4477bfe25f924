import { expect, test } from "vitest";
import type { PublicView } from "../src/protocol";
import { pointsFor } from "../src/screens/tabs/rule-points";
import { french } from "../src/words/tabs/rules";

const names = french.sections.flatMap((section) => Object.keys(section.points));
const points = Object.fromEntries(names.map((name) => [name, [name]]));

function leftOut(game?: object) {
  const shown = pointsFor(game as PublicView | undefined, points).flat();
  return names.filter((name) => !shown.includes(name));
}

test("a game without the preset is told none of its rules", () => {
  const game = {
    settings: { preset: null, alibis: false, house_rules: {} },
    composition: { cupidon: 1 },
    players: [{}],
  };
  expect(leftOut(game)).toEqual(["alibis", "lovers", "rankedNight", "firstEvening", "reservedSeats"]);
});

test("a trip's rules follow its cards and its seats", () => {
  const settings = { preset: "trip", alibis: true, house_rules: {} };
  expect(leftOut({ settings, composition: {}, players: [{}] })).toEqual(["lovers", "tonight", "reservedSeats"]);
  expect(leftOut({ settings, composition: { cupidon: 1 }, players: [{ away: true }] })).toEqual(["tonight"]);
});

test("outside a game, the rules are a trip's", () => {
  expect(leftOut()).toEqual(["tonight"]);
});
