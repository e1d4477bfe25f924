/** How wide some kinds of letters are beside an ordinary one, in the text's font and the headings'. */
const WIDTHS: [letters: RegExp, width: number][] = [
  [/\p{M}|\p{Cf}/u, 0],
  [/[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}\p{Extended_Pictographic}]/u, 2.6],
  [/[MWŒÆ@]/u, 2],
  [/[mwœæ]/u, 1.75],
  [/[Iijltfr .'’-]/u, 0.75],
  [/\p{Lu}/u, 1.35],
];

/** In ordinary letters. An estimate needs no font to have loaded, so a name never changes size on screen. */
export const nameWidth = (name: string) =>
  [...name].reduce((sum, letter) => sum + (WIDTHS.find(([letters]) => letters.test(letter))?.[1] ?? 1), 0);
