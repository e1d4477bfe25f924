/** Where everything goes: the news in the sky, its cards on the horizon, and the details in the sea. */

import type { Face } from "../faces";
import { isolated } from "../../words/typography";
import { drawn, grid, moved, panel, row, stack, text } from "./blocks";
import type { Block, Laid, Measure, Shape, Style } from "./blocks";
import { CORAL, CREAM, GOLD, LAGOON, MIST, NAVY, SAND, SKIES, SLATE } from "./palette";
import type { Figure, Phrase, Picture, Pile, Prize, Section } from "./picture";

export const WIDTH = 1080;
export const MARGIN = 60;
/** Four by five, which chats show whole. A picture that has more to say is taller. */
const LEAST_HEIGHT = 1350;
/** Above the horizon, what the sun and the birds take. */
const SUN_ROOM = 510;
const PILES_WITH_A_BAR = 4;
const LONG_TITLE = 26;

export interface Layout extends Laid {
  horizon: number;
  /** Drawn behind the waves. */
  afloat: Shape[];
}

export function layOut(picture: Picture, measure: Measure): Layout {
  const lay = (block: Block) => block(WIDTH - 2 * MARGIN, measure);
  const [sky, afloat] = [lay(heading(picture)), lay(centrepiece(picture))];
  const sea = lay(stack(36, [...picture.sections.map(section), signature(picture)]));
  const [aboveCards, waves] = [Math.max(48, SUN_ROOM - afloat.height), 84];
  const needed = 2 * MARGIN + sky.height + aboveCards + afloat.height + waves + sea.height;
  const spare = Math.max(0, LEAST_HEIGHT - needed);
  const horizon = MARGIN + sky.height + aboveCards + afloat.height + spare;
  return {
    height: Math.ceil(needed + spare),
    horizon,
    afloat: moved(afloat.shapes, MARGIN, horizon - afloat.height),
    shapes: [...moved(sky.shapes, MARGIN, MARGIN + spare / 3), ...moved(sea.shapes, MARGIN, horizon + waves)],
  };
}

/** The second language is smaller, under the first. */
const phrase = (words: Phrase, style: Style, second: Partial<Style> = {}) =>
  stack(
    4,
    words.map((one, place) => text(one, place ? { ...style, size: style.size * 0.8, ...second } : style)),
  );

const inSea = (words: Phrase, style: Partial<Style>) =>
  phrase(words, { size: 36, colour: CREAM, ...style }, { colour: MIST });

const titled = (title: Phrase, ...blocks: Block[]) =>
  stack(26, [text(title.join(" · "), { size: 44, colour: GOLD, family: "display" }), ...blocks]);

const face = (who: Face | undefined, size: number) => drawn({ kind: "face", face: who }, size);

const card = (figure: Figure, width: number) => drawn({ kind: "card", figure, turn: 0 }, width, (width * 4) / 3);

const name = (who: Face | undefined, size: number) =>
  text(isolated(who?.name ?? ""), { size, colour: CREAM, family: "display" });

function heading({ sky, eyebrow, title, lead }: Picture): Block {
  const { ink, shade } = SKIES[sky];
  const size = (title[0]?.length ?? 0) > LONG_TITLE ? 88 : 132;
  const label = text(eyebrow.join("  |  ").toUpperCase(), { size: 32, colour: shade, family: "display" });
  return stack(14, [
    panel(ink, [30, 12], label, true),
    phrase(title, { size, colour: ink, shade, family: "display" }, { size: 64 }),
    phrase(lead, { size: 48, colour: ink, family: "display" }),
  ]);
}

function centrepiece({ figures, faces }: Picture): Block {
  if (figures.length) return fan(figures);
  if (!faces.length) return drawn({ kind: "kite" }, 560, 480);
  const columns = Math.min(faces.length, faces.length > 8 ? 10 : 4);
  const size = columns > 4 ? 76 : columns > 2 ? 200 : 280;
  const crowd = grid(
    columns,
    16,
    faces.map((who) => face(who, size)),
  );
  return (width, measure) => {
    const { height, shapes } = crowd(width, measure);
    return { height: height + 100, shapes: moved(shapes, 0, 40) };
  };
}

/** The first card is on top, in the middle. Two lie side by side. */
function fan(figures: Figure[]): Block {
  const width = figures.length > 2 ? 300 : 360;
  const [height, pitch] = [(width * 4) / 3, figures.length > 3 ? 150 : figures.length > 2 ? 270 : 400];
  const places = figures
    .map((_, place) => place - (figures.length - 1) / 2)
    .sort((a, b) => Math.abs(a) - Math.abs(b) || a - b);
  return (room) => {
    const shapes = figures.map((figure, rank): Shape => {
      const place = places[rank] ?? 0;
      const [x, turn] = [(room - width) / 2 + place * pitch, figures.length > 1 ? place * 9 : -4];
      return { kind: "card", figure, turn, x, y: 10 + place * place * 12, width, height };
    });
    return { height: height + 30, shapes: shapes.reverse() };
  };
}

function section(part: Section): Block {
  switch (part.kind) {
    case "line":
      return inSea(part.text, { size: 42, family: "story" });
    case "epitaph": {
      const title = text(part.title.join("  |  ").toUpperCase(), { size: 24, colour: SLATE, family: "display" });
      return panel(
        SAND,
        [70, 20],
        stack(4, [title, text(part.text, { size: 40, colour: NAVY, family: "story" })]),
        true,
      );
    }
    case "fact": {
      if (!part.figure) return inSea(part.text, {});
      const fact = inSea(part.text, { left: true });
      return panel(SLATE, [24, 20], row(28, [[card(part.figure, 96), 96], [fact]]));
    }
    case "ballots":
      return titled(part.title, ballots(part.piles), text(part.note.join(" · "), { size: 26, colour: MIST }));
    case "names":
      return titled(part.title, inSea(part.text, { size: (part.text[0]?.length ?? 0) > 160 ? 30 : 40 }));
    case "cards":
      return titled(part.title, cards(part.figures));
    case "couples":
      return titled(part.title, ...part.couples.map(couple));
    case "awards":
      return titled(part.title, grid(2, 28, part.prizes.map(prize)));
    case "next":
      return panel(GOLD, [44, 18], phrase(part.text, { size: 42, colour: NAVY, family: "display" }), true);
  }
}

function ballots(piles: Pile[]): Block {
  const most = piles[0]?.votes ?? 1;
  const label = (pile: Pile, size: number) =>
    text(pile.name.join(" · "), { size, colour: CREAM, family: "display", left: true });
  const voters = (pile: Pile, size: number) => text(pile.voters, { size, colour: MIST, left: true });
  const votes = (pile: Pile, size: number) =>
    text(String(pile.votes), { size, colour: pile.out ? CORAL : LAGOON, family: "display" });
  const bar =
    (pile: Pile): Block =>
    (width) => {
      const [colour, box] = [pile.out ? CORAL : LAGOON, { x: 0, y: 0, width: (width * pile.votes) / most, height: 16 }];
      return { height: box.height, shapes: [{ kind: "panel", colour, radius: 8, ...box }] };
    };
  const large = (pile: Pile) => {
    const middle = stack(8, [label(pile, 44), bar(pile), voters(pile, 30)]);
    return panel(SLATE, [24, 16], row(22, [[face(pile.face, 88), 88], [middle], [votes(pile, 76), 96]]));
  };
  const small = (pile: Pile) => row(12, [[votes(pile, 44), 50], [stack(0, [label(pile, 32), voters(pile, 26)])]]);
  const tail = piles.slice(PILES_WITH_A_BAR);
  return stack(14, [
    ...piles.slice(0, PILES_WITH_A_BAR).map(large),
    grid(tail.length > 8 ? 3 : 2, 16, tail.map(small)),
  ]);
}

function cards(figures: Figure[]): Block {
  const columns = figures.length > 5 ? 6 : Math.max(4, figures.length);
  const [width, size] = columns > 5 ? [120, 28] : [columns > 4 ? 150 : 190, 38];
  return grid(
    columns,
    20,
    figures.map((figure) => stack(14, [card(figure, width), name(figure.face, size)])),
  );
}

function couple([one, other]: Face[]): Block {
  const cells = row(18, [
    [name(one, 44)],
    [face(one, 88), 88],
    [drawn({ kind: "heart" }, 72), 72],
    [face(other, 88), 88],
    [name(other, 44)],
  ]);
  return panel(SLATE, [24, 16], cells);
}

function prize({ emblem, title, names, fact }: Prize): Block {
  const words = stack(4, [
    inSea(title, { size: 28, colour: LAGOON, family: "display", left: true }),
    text(names, { size: 42, colour: CREAM, family: "display", left: true }),
    inSea(fact, { size: 25, left: true }),
  ]);
  return row(18, [[drawn({ kind: "medal", emblem }, 96, 124), 96], [words]]);
}

const signature = (picture: Picture) => text(picture.signature, { size: 32, colour: LAGOON, family: "display" });
