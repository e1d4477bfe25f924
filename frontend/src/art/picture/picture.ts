/** What a shared picture says, before it is laid out. */

import type { Card } from "../../protocol";
import type { Face } from "../faces";

/** The same words in each chosen language. Those that read alike in both are there once. */
export type Phrase = string[];

/** A card, or its back if it is hidden, with its holder. */
export interface Figure {
  card?: Card;
  label?: string;
  face?: Face;
}

export interface Pile {
  /** Missing for the blank ballots. */
  face?: Face;
  name: Phrase;
  votes: number;
  voters: string;
  out: boolean;
}

export interface Prize {
  /** A path in a square of 24. */
  emblem: string;
  title: Phrase;
  names: string;
  fact: Phrase;
}

export type Section =
  | { kind: "line"; text: Phrase }
  | { kind: "epitaph"; title: Phrase; text: string }
  | { kind: "fact"; text: Phrase; figure?: Figure }
  | { kind: "ballots"; title: Phrase; note: Phrase; piles: Pile[] }
  | { kind: "names"; title: Phrase; text: Phrase }
  | { kind: "cards"; title: Phrase; figures: Figure[] }
  | { kind: "couples"; title: Phrase; couples: Face[][] }
  | { kind: "awards"; title: Phrase; prizes: Prize[] }
  | { kind: "next"; text: Phrase };

export type Sky = "dawn" | "day" | "sunset" | "rose";

export interface Picture {
  sky: Sky;
  confetti?: boolean;
  eyebrow: Phrase;
  title: Phrase;
  lead: Phrase;
  /** What stands in front of the sun: cards, or else faces, or else a kite. */
  figures: Figure[];
  /** The blank ballots have none. */
  faces: (Face | undefined)[];
  sections: Section[];
  signature: string;
}
