/** A small layout kit. A block is given a width and takes the height that it needs, so nothing is ever clipped. */

import type { Face } from "../faces";
import type { Figure } from "./picture";
import { wrap, wrapEvenly } from "./wrap";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Drawing =
  | { kind: "text"; text: string; font: string; colour: string; shade?: string }
  | { kind: "panel"; colour: string; radius: number }
  | { kind: "card"; figure: Figure; turn: number }
  | { kind: "face"; face?: Face }
  | { kind: "medal"; emblem: string }
  | { kind: "heart" | "kite" };

export type Shape = Box & Drawing;

export type Measure = (text: string, font: string) => number;

export interface Laid {
  height: number;
  shapes: Shape[];
}

export type Block = (width: number, measure: Measure) => Laid;

export interface Style {
  size: number;
  colour: string;
  family?: keyof typeof FONTS;
  left?: boolean;
  /** The colour of a hard shadow. */
  shade?: string;
}

export const FONTS = {
  display: (size: number) => `${size}px Lilita, system-ui, sans-serif`,
  plain: (size: number) => `500 ${size}px system-ui, sans-serif`,
  story: (size: number) => `italic ${size}px Georgia, serif`,
};

const SMALLEST_SCALE = 0.45;

export const moved = (shapes: Shape[], x: number, y: number): Shape[] =>
  shapes.map((shape) => ({ ...shape, x: shape.x + x, y: shape.y + y }));

/** It shrinks before it cuts a word. */
export function text(words: string, { size, colour, family = "plain", left, shade }: Style): Block {
  return (width, measure) => {
    const widest = Math.max(...words.split(" ").map((word) => measure(word, FONTS[family](size))));
    const fitted = Math.floor(size * Math.max(SMALLEST_SCALE, Math.min(1, (width - 2) / widest)));
    const [font, height] = [FONTS[family](fitted), Math.round(fitted * (family === "display" ? 1.12 : 1.3))];
    const lines = (left ? wrap : wrapEvenly)(words, width, (line) => measure(line, font));
    const shapes = lines.map((line, place): Shape => {
      const taken = measure(line, font);
      const box = { x: left ? 0 : (width - taken) / 2, y: place * height, width: taken, height };
      return { kind: "text", text: line, font, colour, shade, ...box };
    });
    return { height: lines.length * height, shapes };
  };
}

/** A drawing of a fixed size, in the middle. */
export const drawn =
  (drawing: Drawing, width: number, height = width): Block =>
  (room) => ({ height, shapes: [{ ...drawing, x: (room - width) / 2, y: 0, width, height }] });

/** One under the other. An empty block takes no gap. */
export function stack(gap: number, blocks: Block[]): Block {
  return (width, measure) => {
    const parts = blocks.map((block) => block(width, measure)).filter(({ height }) => height > 0);
    const shapes: Shape[] = [];
    let y = 0;
    for (const part of parts) {
      shapes.push(...moved(part.shapes, 0, y));
      y += part.height + gap;
    }
    return { height: Math.max(0, y - gap), shapes };
  };
}

/** Side by side and level at their middles. A cell without a width shares what is left. */
export function row(gap: number, cells: [block: Block, width?: number][]): Block {
  return (width, measure) => {
    const left = cells.reduce((room, [, own = 0]) => room - own - gap, width + gap);
    const share = left / cells.filter(([, own]) => own === undefined).length;
    const parts = cells.map(([block, own = share]) => ({ ...block(own, measure), width: own }));
    const height = Math.max(...parts.map((part) => part.height));
    const shapes: Shape[] = [];
    let x = 0;
    for (const part of parts) {
      shapes.push(...moved(part.shapes, x, (height - part.height) / 2));
      x += part.width + gap;
    }
    return { height, shapes };
  };
}

/** Equal columns. A last row that isn't full is centred. */
export function grid(columns: number, gap: number, blocks: Block[]): Block {
  const line =
    (cells: Block[]): Block =>
    (width, measure) => {
      const pitch = (width + gap) / columns;
      const start = ((columns - cells.length) * pitch) / 2;
      const parts = cells.map((cell) => cell(pitch - gap, measure));
      const shapes = parts.flatMap((part, place) => moved(part.shapes, start + place * pitch, 0));
      return { height: Math.max(...parts.map((part) => part.height)), shapes };
    };
  const rows = Math.ceil(blocks.length / columns);
  return stack(
    gap,
    Array.from({ length: rows }, (_, place) => line(blocks.slice(place * columns, (place + 1) * columns))),
  );
}

/** A block on a rounded ground, which `hugs` its contents or else takes the whole width. */
export function panel(colour: string, [across, down]: [number, number], block: Block, hugs = false): Block {
  return (width, measure) => {
    const inner = block(width - 2 * across, measure);
    const [x, height] = [hugs ? Math.min(...inner.shapes.map((shape) => shape.x)) : 0, inner.height + 2 * down];
    const radius = Math.min(height / 2, hugs ? 70 : 32);
    const ground: Shape = { kind: "panel", colour, radius, x, y: 0, width: width - 2 * x, height };
    return { height, shapes: [ground, ...moved(inner.shapes, across, down)] };
  };
}
