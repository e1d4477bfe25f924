import { expect, test } from "vitest";
import { count, de } from "../src/words/grammar";
import { french } from "../src/words/tabs/deeds";
import { english } from "../src/words/tabs/deeds.en";

test("de elides before a vowel, accented or not", () => {
  expect(["Ana", "Élise", "inès", "Bob", "Hugo", "Yann", "🏄"].map(de).join(", ")).toBe(
    "d’Ana, d’Élise, d’inès, de Bob, de Hugo, de Yann, de 🏄",
  );
});

test("a number stays on the line of its noun", () => {
  expect([0, 1, 2].map((days) => count(days, "jour"))).toEqual(["0\u00a0jour", "1\u00a0jour", "2\u00a0jours"]);
});

test.each([french, english])("the story names once whoever saves themselves", ({ save, croissant }) => {
  for (const deed of [save, croissant]) {
    expect(deed("Ana", "Ana", "").match(/Ana/g)).toHaveLength(1);
    expect(deed("Ana", "Bob", "")).toMatch(/Ana.*Bob/);
  }
});
