import { expect, test } from "vitest";
import type { Finale, Person, PublicView, Result } from "../src/protocol";
import { castOf, mottoOf } from "../src/screens/play/finale";
import { endingWords } from "../src/words/play/ending";

const players: Person[] = [
  { id: 1, name: "Léa", camp: "planchistes" },
  { id: 2, name: "Max", camp: "kitesurfeurs" },
  { id: 3, name: "Tom", camp: "kitesurfeurs", card: "wingfoiler", dead: "vote" },
  { id: 4, name: "Pia", camp: "kitesurfeurs", dead: "night" },
  { id: 5, name: "Zoé", camp: "planchistes", away: true },
];
const fallen = [4, 3].map((player) => ({ player, day: 2 }));
const finale: Finale = { pack: [1], allies: [], couples: [[1, 2]], fallen, awards: [] };

const ended = (result: Result, winners: number[]) =>
  castOf({ players, outcome: { result, winners, finale } } as PublicView);
const names = (people: Person[]) => people.map(({ name }) => name).join(" ");

test.each([
  ["kitesurfeurs", [2, 3, 4], "Max Tom Pia", ""],
  ["planchistes", [1, 3], "Léa", "Tom"],
  ["couple", [1, 2, 3], "Léa Max", "Tom"],
  ["nobody", [3], "", "Tom"],
  ["stopped", [3], "", "Tom"],
] as [Result, number[], string, string][])("a convert wins apart from another camp: %s", (result, winners, ...told) => {
  const { champions, alsoWon } = ended(result, winners);
  expect([champions, alsoWon].map(names)).toEqual(told);
});

test("everyone has one place, and the dead come in the order that they fell", () => {
  const { pack, survivors, others, neverCame } = ended("stopped", []);
  expect([pack, survivors, others, neverCame].map(names)).toEqual(["Léa", "Max", "Pia Tom", "Zoé"]);
});

test("a view that an earlier release left on the phone still lists everyone", () => {
  const { survivors, others } = castOf({ players, outcome: { result: "stopped" } } as PublicView);
  expect([survivors, others].map(names)).toEqual(["Léa Max", "Tom Pia"]);
});

test("the motto tells a win at parity from one that left no Kitesurfeur", () => {
  const motto = (left: Person[]) => mottoOf({ players: left, outcome: { result: "planchistes" } } as PublicView);
  expect(motto(players)).toBe(endingWords().parity);
  expect(motto(players.map((one) => (one.id === 2 ? { ...one, away: true } : one)))).toBe(
    endingWords().mottos.planchistes,
  );
});
