import { expect, test } from "vitest";
import { readCode } from "../src/state/codes";
import { readSeatCode } from "../src/state/seat-codes";

test.each([
  "ABC347",
  " abc 347 ",
  "abc-347",
  "ABC\u00a0347\n",
  "ＡＢＣ３４７",
  "àbç 347",
  "« ABC–347 ».",
  "abc%20347",
  "https://kite.example/#/ABC347",
  "https://kite.example/#/abc347/journal",
  "Rejoins notre partie : https://kite.example/#/ABC347 (code ABC 347)",
])("%j is the game's code", (typed) => {
  expect(readCode(typed)).toEqual({ game: "ABC347", seat: "" });
});

test.each(["abc347 defg-hjkm", "https://kite.example/#/ABC347/seat/DEFGHJKM"])("%j has a seat's code too", (typed) => {
  expect(readCode(typed)).toEqual({ game: "ABC347", seat: "DEFGHJKM" });
});

test.each([
  ["ABC347 DEFG HJKM", { game: "ABC347", seat: "DEFGHJKM" }],
  ["defg-hjkm", { game: "ABC347", seat: "DEFGHJKM" }],
  ["DEFG HJKM NPQR", { game: "ABC347", seat: "DEFGHJKMNPQR" }],
  ["XYZ999 DEFG HJKM NPQR", { game: "XYZ999", seat: "DEFGHJKMNPQR" }],
  ["https://kite.example/#/XYZ999/seat/DEFGHJKM", { game: "XYZ999", seat: "DEFGHJKM" }],
  ["ABC347 DEFG HJ", undefined],
  ["ABC347 DEFG HJKMM", undefined],
  ["DEFG HJK", undefined],
])("%j, typed for a seat in ABC347, is %j", (typed, read) => {
  expect(readSeatCode(typed, "ABC347")).toEqual(read);
});
