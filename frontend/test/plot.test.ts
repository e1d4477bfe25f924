import { expect, test } from "vitest";
import { plot, withCards } from "../src/screens/tabs/plot";
import type { DayView, Entry, HandView } from "../src/protocol";

/** Each day as its entries' kinds, with [time] where secrets are told. */
function told(kinds: string): string[] {
  const journal = kinds.split(" ").map((kind, id) => ({ kind, id, at: 0, day: 9, caused_by: null }) as Entry);
  const days = journal.filter(({ kind }) => kind === "dealt" || kind === "dawn").map(() => ({}) as DayView);
  return plot(days, journal).map(({ passages }) =>
    passages
      .flatMap(({ entries, secrets }) => [...entries.map((entry) => entry.kind), ...(secrets ? [`[${secrets}]`] : [])])
      .join(" "),
  );
}

test("the day's secrets come before its verdict, and the night's after nightfall", () => {
  expect(told("announcement dealt elected nightfall dawn vote_opened vote_closed spared died nightfall hint")).toEqual([
    "dealt elected [day] [evening] nightfall [night]",
    "dawn vote_opened [day] vote_closed spared [evening] died nightfall [night] hint",
  ]);
});

test.each([
  ["dealt ended", "dealt [day] [evening] [night] ended"],
  ["dealt vote_closed died ended piloted", "dealt [day] vote_closed died [evening] [night] ended piloted"],
  ["dealt nightfall died ended", "dealt [day] [evening] nightfall [night] died ended"],
])("no secret follows the end: %s", (kinds, expected) => {
  expect(told(kinds)).toEqual([expected]);
});

test("a death whose card was hidden gets it, and one that showed a card keeps that one", () => {
  const hands = [{ player: 2, card: "moniteur" }] as HandView[];
  const journal = [{ kind: "died" }, { kind: "died", card: "cupidon" }, { kind: "revived" }];
  const entries = journal.map((entry) => ({ ...entry, players: [2] }) as Entry);
  expect(withCards(entries, hands).map(({ card }) => card)).toEqual(["moniteur", "cupidon", undefined]);
});
