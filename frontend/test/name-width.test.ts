import { expect, test } from "vitest";
import { nameWidth } from "../src/screens/ceremony/name-width";

test.each([
  ["Lili", "Anna"],
  ["Anna", "Emma"],
  ["Emma", "EMMA"],
  ["Anna", "山田太郎"],
  ["Anna", "🦈🦈"],
])("%s takes less room than %s", (narrow, wide) => {
  expect(nameWidth(narrow)).toBeLessThan(nameWidth(wide));
});

test("an accent takes no room, however it is encoded", () => {
  expect(["Zoé", "Zoé".normalize("NFD")].map(nameWidth)).toEqual([nameWidth("Zoe"), nameWidth("Zoe")]);
});
