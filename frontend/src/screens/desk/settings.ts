/** Settings travel as changes, so that two pilots who set different things both get their way. */

import { isRecord } from "../../net/storage";
import type { Card, Compose, Configure, Settings } from "../../protocol";
import type { GameView } from "../../state/game-view";

/** New values by their paths, such as `hours.dawn`. */
export type Changes = Record<string, unknown>;

export function changesBetween(before: object, after: object): Changes {
  const was = byPath(before);
  return Object.fromEntries(Object.entries(byPath(after)).filter(([path, value]) => value !== was[path]));
}

export function withChanges<T extends object>(values: T, changes: Changes, prefix = ""): T {
  const entries = Object.entries(values).map(([name, value]: [string, unknown]) => {
    const path = prefix + name;
    if (isRecord(value)) return [name, withChanges(value, changes, `${path}.`)];
    return [name, path in changes ? changes[path] : value];
  });
  return Object.fromEntries(entries) as T;
}

export function byPath(values: object, prefix = ""): Changes {
  const entries = Object.entries(values).flatMap(([name, value]: [string, unknown]) =>
    isRecord(value) ? Object.entries(byPath(value, `${prefix}${name}.`)) : [[prefix + name, value] as const],
  );
  return Object.fromEntries(entries);
}

/** With the changes that are still on their way, so that a second tap builds on the first. */
export const settingsOf = ({ game, waiting }: GameView): Settings =>
  waiting.reduce(
    (settings, command) => (command.type === "configure" ? withChanges(settings, changesOf(command)) : settings),
    game.settings,
  );

/** Likewise, the lobby's cards. */
export const cardsOf = ({ game, waiting }: GameView) =>
  waiting.reduce(
    (counts, command) => (command.type === "compose" ? { ...counts, ...command.cards } : counts),
    game.composition,
  );

export const pinning = (card: Card, count: number): Compose => ({
  type: "compose",
  cards: { [card]: count },
  only: [card],
  pin: true,
});

const changesOf = ({ settings, only }: Configure): Changes =>
  Object.fromEntries(Object.entries(byPath(settings)).filter(([path]) => only?.includes(path) ?? true));

export function configuration(gameView: GameView, changes: Partial<Settings>): Configure {
  const current = settingsOf(gameView);
  const settings = { ...current, ...changes };
  return { type: "configure", settings, only: Object.keys(changesBetween(current, settings)) };
}

export const zoneChange = (gameView: GameView, zone: string) =>
  configuration(gameView, { timing: { ...settingsOf(gameView).timing, zone } });
