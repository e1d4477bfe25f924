import { expect, test } from "vitest";
import type { Parcel } from "../src/net/outbox";
import { tellRefusal } from "../src/screens/play/refusals";
import type { GameView } from "../src/state/game-view";

const gameView = {
  game: { day: 2, step: { id: 7, name: "vote" } },
  own: {},
  me: {},
  everyone: [{ id: 3 }],
  name: () => "Zoé",
} as unknown as GameView;

test.each<[object, string]>([
  [{ command: { type: "pause", step: 7 } }, "La pause"],
  [{ command: { type: "remove", step: 7, member: 3 } }, "Le départ de Zoé"],
  [{ command: { type: "dismiss", member: 4 } }, "Le renvoi de quelqu’un"],
  [{ command: { type: "announce", text: "Psst", to: 3 }, secret: true }, "Un choix secret"],
  [{ command: { type: "of_a_later_release" } }, "Ton action"],
])("the refusal of %j speaks of « %s »", (sent, subject) => {
  expect(tellRefusal({ ...sent, refused: "untold" } as Parcel, gameView, [])).toBe(`${subject} n’a pas compté.`);
});

test.each<[number[], number[] | null, string]>([
  [[], null, "Ton vote blanc n’a pas compté. Aucun vote à ton nom."],
  [[], [3], "Ton vote blanc n’a pas compté. C’est ton vote pour Zoé qui compte."],
  [[3], [], "Ton vote pour Zoé n’a pas compté. C’est ton vote blanc qui compte."],
])("a blank ballot is neither a withdrawal nor a missing vote: %j refused, %j standing", (targets, chosen, told) => {
  const voting = { ...gameView, own: { offers: [{ power: "vote", chosen }] } } as unknown as GameView;
  const command = { type: "choose", step: 7, power: "vote", targets };
  const parcel = { command, posted: { day: 2, step: "vote" }, refused: "untold" } as Parcel;
  expect(tellRefusal(parcel, voting, [])).toContain(told);
});

test("an epitaph that comes after the deal is told why it is too late", () => {
  const parcel = { command: { type: "personalise", emoji: null, epitaph: "Plouf" }, refused: "wrong_step" } as Parcel;
  expect(tellRefusal(parcel, gameView, [])).toContain("une fois les cartes distribuées");
});
