import { expect, test } from "vitest";
import { wrap, wrapEvenly } from "../src/art/picture/wrap";

const widthOf = (text: string) => [...text.replace(/[\u2068\u2069]/g, "")].length;

test.each([
  ["breaks between words", "le vent se lève", 8, ["le vent", "se lève"]],
  ["cuts only a word that no line can hold", "a bcdefgh", 4, ["a bc", "defg", "h"]],
  ["keeps a flag, a family and an accent whole", "🇫🇷👨‍👩‍👧e\u0301", 1, ["🇫🇷", "👨‍👩‍👧", "e\u0301"]],
  ["isolates each line of a right-to-left name", "\u2068ليلى حسن\u2069", 5, ["\u2068ليلى\u2069", "\u2068حسن\u2069"]],
  ["gives no line for no text", "", 5, []],
])("wrapping %s", (_, text, width, lines) => {
  expect(wrap(text, width, widthOf)).toEqual(lines);
});

test("a centred text leaves no word alone on its last line", () => {
  expect(wrapEvenly("aa bb cc dd ee ff", 15, widthOf)).toEqual(["aa bb cc", "dd ee ff"]);
});
