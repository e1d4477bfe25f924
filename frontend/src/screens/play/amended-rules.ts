/** The rules' words, as a game's variants change them. */

import type { Card } from "../../protocol";
import { variantsOn, type Setup } from "../../state/variants";
import { cardWords } from "../../words/play/cards";
import { amendmentWords } from "../../words/variants/amendments";

const amendmentsOf = (game?: Setup) => (game ? variantsOn(game).flatMap((on) => amendmentWords()[on] ?? []) : []);

const followedBy = (text: string, changes: { more?: string }[]) =>
  [text, ...changes.flatMap(({ more }) => more ?? [])].join(" ");

export function amendedPoint(name: string, usual: string, game?: Setup): string {
  const changes = amendmentsOf(game).flatMap(({ points }) => points?.[name] ?? []);
  return followedBy(changes.find(({ body }) => body)?.body ?? usual, changes);
}

export function amendedCard(card: Card, game?: Setup) {
  const usual = cardWords().cards[card];
  const changes = amendmentsOf(game).flatMap(({ cards }) => cards?.[card] ?? []);
  const worded = (part: "power" | "details") => changes.find((change) => change[part])?.[part] ?? usual[part];
  return { power: worded("power"), details: followedBy(worded("details"), changes) };
}
