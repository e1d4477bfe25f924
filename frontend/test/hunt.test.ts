import { expect, test } from "vitest";
import type { DayView, DeedView } from "../src/protocol";
import { huntLine, isInTheHunt } from "../src/screens/tabs/hunt";

const NAMES = ["Léa", "Max", "Tom", "Zoé", "Ugo B.", "Pia"];
const [LEA, MAX, TOM, ZOE, UGO, PIA] = [0, 1, 2, 3, 4, 5];
const name = (id: number) => NAMES[id] ?? "";
const naming = { name, names: (ids: number[]) => ids.map(name).join(" et ") };

const hunt = (player: number, target: number): DeedView => ({ player, power: "hunt", targets: [target] });
const potion: DeedView = { player: PIA, power: "save", targets: [ZOE] };
const night = (deeds: DeedView[], prey: number[] | null, more: Partial<DayView> = {}): DayView => ({
  ...{ day: 2, prey_drawn: false, hunt_called_off: false, escapes: [], changes: [], signals: [] },
  ...{ deeds, prey, ...more },
});
const saved: Partial<DayView> = { escapes: [{ player: ZOE, card: "kitesurfeur", powers: ["save"] }] };

test.each([
  [night([hunt(LEA, UGO)], [UGO]), "Léa prend Ugo B. en chasse."],
  [
    night([hunt(LEA, ZOE), hunt(MAX, ZOE), hunt(TOM, PIA)], [ZOE]),
    "Léa et Max prennent Zoé en chasse (Tom voulait Pia).",
  ],
  [night([hunt(LEA, ZOE), hunt(MAX, PIA)], [ZOE, PIA]), "Léa prend Zoé en chasse et Max prend Pia en chasse."],
  [
    night([hunt(LEA, ZOE), hunt(MAX, UGO)], [UGO], { prey_drawn: true }),
    "Léa vise Zoé et Max vise Ugo B. : après tirage au sort, la chasse tombe sur Ugo B.",
  ],
  [night([hunt(LEA, ZOE), potion], [ZOE], saved), "Léa prend Zoé en chasse, mais Pia donne sa potion de vie à Zoé."],
  [night([hunt(LEA, ZOE)], []), "Léa vise Zoé, mais la chasse n’a pas lieu."],
  [night([], []), "Les Planchistes ne choisissent aucune proie."],
  [night([], [], { hunt_called_off: true }), "Pétole : les Planchistes restent à terre."],
])("a hunt is one sentence (%#)", (day, sentence) => {
  expect(huntLine(day, naming).replace(/\s/g, " ")).toBe(sentence);
});

test("a deed keeps its own line until the sentence tells of it", () => {
  expect(isInTheHunt(hunt(LEA, ZOE), night([], null))).toBe(false);
  expect(isInTheHunt(potion, night([], [ZOE]))).toBe(false);
  expect(isInTheHunt(potion, night([], [ZOE], saved))).toBe(true);
});
