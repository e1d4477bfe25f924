import type { ControlName, DecisionKind, Entry } from "../protocol";

/** A journal entry with its names and cards in words, ready for a sentence. */
export interface Told {
  entry: Entry;
  who: string;
  actor: string;
  by: string;
  subject: string;
  step: string;
  card: string;
  result: string;
  /** How its card saves a player, in that card's own words. */
  reprieve: string | undefined;
  /** Whether its night had no victim. */
  quiet: boolean;
  /** Whether it is about a reserved seat whose player hasn't come. */
  away: boolean;
  /** Whether it is about its reader. */
  you: boolean;
}

export type EntryWords = Record<Entry["kind"], (told: Told) => string>;

/** What an undo took back, by the pilot's command or the decision. */
export type MoveWords = Partial<
  Record<ControlName | DecisionKind, (subject: string, entry: Entry) => string | undefined>
>;
