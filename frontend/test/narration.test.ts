import { describe, expect, test } from "vitest";
import { BUILT_IN_LINES, MAX_LINE_LENGTH, TOPICS_ABOUT_SOMEONE } from "../src/protocol";
import { asStored, withName } from "../src/screens/play/placeholder";
import { french } from "../src/words/narration/lines";
import { english } from "../src/words/narration/lines.en";
import { french as cardWords } from "../src/words/play/cards";

const topics = Object.keys(BUILT_IN_LINES) as (keyof typeof BUILT_IN_LINES)[];
const cards = Object.values(cardWords.cards).map((card) => card.name);

describe.each([
  ["French", french, / [?!:;»]|« |Zoé (s’)?est \S+(é|ée|i|ie|u|ue)[ .,]/],
  ["English", english, /\b(he|she|him|his|her|hers)\b/i],
])("the %s lines", (_, words, forbidden) => {
  test.each(topics)("about %s are as many as the server draws from, and all differ", (topic) => {
    const lines = words[topic].map((line) => line("Zoé"));
    expect([lines.length, new Set(lines).size]).toEqual([BUILT_IN_LINES[topic], BUILT_IN_LINES[topic]]);
  });

  test.each(topics)("about %s are short, name their player, and name no card", (topic) => {
    for (const line of words[topic].map((tell) => tell("Zoé"))) {
      expect(line.length).toBeLessThanOrEqual(MAX_LINE_LENGTH);
      expect(line.includes("Zoé"), line).toBe(TOPICS_ABOUT_SOMEONE.some((one) => one === topic));
      expect(cards.filter((card) => line.includes(card))).toEqual([]);
      expect(line).not.toMatch(forbidden);
    }
  });
});

test("a pilot's line takes any name as plain text", () => {
  expect(withName(asStored(" Adieu [Prénom],\nadieu { nom }."), "$& {name} B.")).toBe(
    "Adieu $& {name} B., adieu $& {name} B.",
  );
});

test("a pilot's line in Hebrew keeps its punctuation at its own end", () => {
  expect(withName("שלום {name}!", "Zoé")).toBe("\u2068שלום Zoé!\u2069");
});
