import { beforeAll, expect, test } from "vitest";
import { CARD_CAMPS, VARIANT_CARDS, type Card, type PublicView } from "../src/protocol";
import { amendedCard } from "../src/screens/play/amended-rules";
import { pointsFor } from "../src/screens/tabs/rule-points";
import { cardWords, loadVariantWords } from "../src/words/play/cards";
import { french as rules } from "../src/words/tabs/rules";
import { french as amendments } from "../src/words/variants/amendments";

const VARIANTS = Object.keys(amendments);
const points = Object.assign({}, ...[rules.goal, rules.round, ...rules.sections].map((part) => part.points)) as Record<
  string,
  string[]
>;

function gameWith(...variants: string[]) {
  const isCard = (variant: string) => VARIANT_CARDS.includes(variant as Card);
  const house_rules = Object.fromEntries(variants.filter((one) => !isCard(one)).map((rule) => [rule, true]));
  const composition = Object.fromEntries(variants.filter(isCard).map((card) => [card, 1]));
  return { settings: { preset: "trip", house_rules }, composition, players: [] } as unknown as PublicView;
}

function rulebook(game?: PublicView) {
  const cards = (Object.keys(CARD_CAMPS) as Card[]).filter(
    (card) => !VARIANT_CARDS.includes(card) || game?.composition[card],
  );
  return [...pointsFor(game, points).flat(), ...cards.flatMap((card) => Object.values(amendedCard(card, game)))].join(
    " ",
  );
}

beforeAll(loadVariantWords);

test("the plain game's rules speak of no variant", () => {
  for (const text of [rulebook(), rulebook(gameWith())]) {
    for (const card of VARIANT_CARDS) expect(text).not.toContain(cardWords().cards[card].name);
    expect(text).not.toMatch(/vote blanc|calme|aussi nombreux|reste secrète/);
  }
});

test.each([
  ["hidden_cards", "quelle était sa carte"],
  ["parity", "quand il ne reste aucun Kitesurfeur"],
  ["blank_ballot", "la personne qui a le plus de voix est éliminée."],
  ["quiet_first_night", "Ces choix se font pendant l’élection"],
  ["quiet_first_night", "La nuit, tu choisis une victime"],
  ["quiet_first_night", "Chaque nuit, tu mets quelqu’un à l’abri"],
  ["transfuge", "Elle donne la carte, jamais"],
])("%s takes back “%s”, with any other variant", (variant, sentence) => {
  expect(rulebook(gameWith(...VARIANTS.filter((other) => other !== variant)))).toContain(sentence);
  expect(rulebook(gameWith(...VARIANTS))).not.toContain(sentence);
});

test("each amendment has a point to amend, and no two rewrite the same words", () => {
  const rewritten = Object.values(amendments).flatMap((amendment) =>
    Object.entries({ ...amendment.points, ...amendment.cards }).flatMap(([name, change]) => {
      expect(name in points || name in CARD_CAMPS, name).toBe(true);
      return Object.keys(change).flatMap((part) => (part === "more" ? [] : `${name}.${part}`));
    }),
  );
  expect(rewritten).toEqual([...new Set(rewritten)]);
});
