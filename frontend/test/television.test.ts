import { expect, test } from "vitest";
import type { Entry } from "../src/protocol";
import { happeningsOf, isVoteResult, paged } from "../src/screens/television/happenings";

const kindsOf = (...told: [Entry["kind"], number | null][]) =>
  happeningsOf(told.map(([kind, caused_by], id) => ({ kind, caused_by, id, at: 0, day: 1 }))).map((happening) =>
    happening.map(({ kind }) => kind),
  );

test("a move's entries are shown together, and those of no move one by one", () => {
  expect(kindsOf(["dawn", 1], ["died", 1], ["died", 2], ["announcement", null], ["announcement", null])).toEqual([
    ["dawn", "died"],
    ["died"],
    ["announcement"],
    ["announcement"],
  ]);
});

test("the opening of a step takes the stage only when it comes alone", () => {
  expect(kindsOf(["elected", 1], ["nightfall", 1], ["vote_opened", 2])).toEqual([["elected"], ["vote_opened"]]);
});

test("pages keep every item, in order, even one that is too heavy", () => {
  expect(paged([2, 3, 9, 1, 4, 1], Number, 5)).toEqual([[2, 3], [9], [1, 4], [1]]);
});

test("an election and a tie-break keep the sunset when night follows them, and a night's own news don't", () => {
  const kinds = ["elected", "tie_broken", "hint", "nightfall"];
  expect(kinds.map((kind) => isVoteResult({ kind } as Entry))).toEqual([true, true, false, false]);
});
