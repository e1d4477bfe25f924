/** Breaks text into lines, which a canvas doesn't do. */

const [OPEN, CLOSE] = ["\u2068", "\u2069"];

/** A flag, or a character with its marks and what is joined to it. Older Firefox has no `Intl.Segmenter`. */
const CLUSTER = /\p{RI}{2}|.(?:\p{M}|\p{Emoji_Modifier}|[\u{e0020}-\u{e007f}]|\u200d.)*/gsu;

/** A word is cut only if it is wider than a whole line. */
export function wrap(text: string, width: number, widthOf: (text: string) => number): string[] {
  const lines: string[] = [];
  function append(piece: string, glue: string) {
    const longer = `${lines.at(-1)}${glue}${piece}`;
    if (lines.length && widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  for (const word of text.split(" ").filter(Boolean)) {
    const pieces = widthOf(word) <= width ? [word] : (word.match(CLUSTER) ?? []);
    pieces.forEach((piece, place) => append(piece, place ? "" : " "));
  }
  return withIsolatesClosed(lines);
}

/** As few lines as `wrap` gives, of about the same length. */
export function wrapEvenly(text: string, width: number, widthOf: (text: string) => number): string[] {
  const fewest = wrap(text, width, widthOf);
  if (fewest.length < 2) return fewest;
  const least = Math.max(widthOf(text) / fewest.length, ...text.split(" ").map(widthOf));
  for (let narrower = least; narrower < width; narrower += width / 20) {
    const lines = wrap(text, narrower, widthOf);
    if (lines.length === fewest.length) return lines;
  }
  return fewest;
}

/** Each line is drawn alone, so a right-to-left passage that runs over is isolated again on the next. */
function withIsolatesClosed(lines: string[]): string[] {
  let runsOver = false;
  return lines.map((line) => {
    const opened = runsOver ? OPEN + line : line;
    runsOver = opened.lastIndexOf(OPEN) > opened.lastIndexOf(CLOSE);
    return runsOver ? opened + CLOSE : opened;
  });
}
