import { expect, test } from "vitest";
import type { Person, PublicView } from "../src/protocol";
import { staysHidden } from "../src/state/house-rules";
import { french as people } from "../src/words/desk/people";
import { english as peopleInEnglish } from "../src/words/desk/people.en";
import { french as reserved } from "../src/words/desk/reserved";
import { english as reservedInEnglish } from "../src/words/desk/reserved.en";

const corrections = [
  ...[people, peopleInEnglish].flatMap(({ eliminate, remove }) => [eliminate, remove]),
  ...[reserved, reservedInEnglish].flatMap(({ remove, restore }) => [remove, restore]),
];

test.each<[boolean, Person["card"], boolean]>([
  [false, undefined, true],
  [true, undefined, false],
  [true, "wingfoiler", true],
])("with hidden cards %s and the public card %s, a correction says that it is seen: %s", (hidden_cards, card, seen) => {
  const hidden = staysHidden({ id: 1, name: "Léa", card }, {
    settings: { house_rules: { hidden_cards } },
  } as PublicView);
  for (const { hint } of corrections.map((word) => word("Léa", hidden))) {
    expect(/révélée|a vue|shown|seen/.test(hint), hint).toBe(seen);
  }
});
