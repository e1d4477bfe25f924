/** What the messages for the group's chat have in common. */

import type { Figure, Phrase, Picture } from "../../art/picture/picture";
import type { Card, Person } from "../../protocol";
import type { GameView } from "../../state/game-view";
import { inLanguage, type Language } from "../../words/language";
import { cardWords } from "../../words/play/cards";
import { isolated } from "../../words/typography";

/** Puts words into each chosen language. */
export type Say = (words: () => string | undefined) => Phrase;

/** Public facts only, and never the game's code: whoever has that can come in, and a message gets forwarded. */
export interface Message {
  picture: (say: Say) => Picture;
  /** In the language being spoken. */
  paragraphs: () => (string | undefined | false)[][];
}

export function compose({ picture, paragraphs }: Message, languages: Language[]) {
  const say: Say = (words) => [...new Set(languages.flatMap((language) => inLanguage(language, words) || []))];
  const textIn = (language: Language) =>
    inLanguage(language, paragraphs)
      .map((lines) => lines.filter(Boolean).join("\n"))
      .filter(Boolean)
      .join("\n\n");
  return { picture: picture(say), text: languages.map(textIn).join("\n\n〰️\n\n") };
}

export const signatureOf = ({ game }: GameView) =>
  game.settings.name ? `Planchistes · ${isolated(game.settings.name)}` : "Planchistes";

export const figureOf = (card: Card | undefined, face?: Person): Figure => ({
  card,
  label: card && cardWords().cards[card].name,
  face: face && faceOf(face),
});

export const faceOf = ({ id, name, emoji }: Person) => ({ id, name, emoji });
