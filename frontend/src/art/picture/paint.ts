/** Draws a picture on a canvas. Players' words only ever go through `fillText`. */

import { hueOf, signOf, type Face } from "../faces";
import { RIBBON } from "../ribbon";
import { spriteOf } from "../sprites";
import { FONTS, type Box, type Shape } from "./blocks";
import { layOut, WIDTH } from "./layout";
import { CORAL, CREAM, GOLD, NAVY } from "./palette";
import type { Figure, Picture } from "./picture";
import { at, disc, fill, paintFarSea, paintKite, paintNearSea, paintSky, stroke, type Pen } from "./scenery";

const HEART = "M12 22C4 16 1 12 1 8a5.5 5.5 0 0 1 11-1 5.5 5.5 0 0 1 11 1c0 4-3 8-11 14";

type Sprites = Map<ReturnType<typeof spriteOf>, HTMLImageElement>;

/** As a PNG. It fails if the cards' pictures can't be fetched. */
export async function paint(picture: Picture): Promise<Blob> {
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("no canvas");
  await document.fonts.load(FONTS.display(32)).catch(() => undefined);
  const layout = layOut(picture, (text, font) => Object.assign(pen, { font }).measureText(text).width);
  const sprites = await loadSprites([...layout.afloat, ...layout.shapes]);
  Object.assign(canvas, { width: WIDTH, height: layout.height });
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", direction: "ltr" });

  paintSky(pen, picture, layout);
  paintFarSea(pen, picture, layout);
  for (const shape of layout.afloat) paintShape(pen, shape, sprites);
  paintNearSea(pen, picture, layout);
  for (const shape of layout.shapes) paintShape(pen, shape, sprites);

  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  canvas.width = 0; // Safari caps the memory of all canvases together, and frees it late.
  if (!png) throw new Error("no picture");
  return png;
}

async function loadSprites(shapes: Shape[]): Promise<Sprites> {
  const sprites: Sprites = new Map();
  for (const sprite of new Set(shapes.flatMap((shape) => (shape.kind === "card" ? spriteOf(shape.figure.card) : [])))) {
    const image = Object.assign(new Image(), { src: sprite.url });
    await image.decode();
    sprites.set(sprite, image);
  }
  return sprites;
}

function paintShape(pen: Pen, shape: Shape, sprites: Sprites) {
  const { x, y, width, height } = shape;
  const middle = { x: x + width / 2, y: y + height / 2 };
  switch (shape.kind) {
    case "text":
      if (shape.shade) write(pen, shape.text, shape.font, shape.shade, middle.x, middle.y + height / 24);
      return write(pen, shape.text, shape.font, shape.colour, middle.x, middle.y);
    case "panel":
      return fill(pen, rounded(shape, shape.radius), shape.colour);
    case "card":
      return at(pen, { ...middle, turn: shape.turn }, () => paintCard(pen, shape.figure, shape, sprites));
    case "face":
      return at(pen, middle, () => paintFace(pen, shape.face, width));
    case "heart":
      return at(pen, { x, y, scale: width / 24 }, () => fill(pen, HEART, CORAL));
    case "kite":
      return at(pen, { x, y }, () => paintKite(pen));
    case "medal":
      return at(pen, { x, y, scale: width / 48 }, () => {
        fill(pen, RIBBON, CORAL);
        fill(pen, disc(24, 24, 22), GOLD);
        at(pen, { x: 9.6, y: 9.6, scale: 1.2 }, () => stroke(pen, shape.emblem, NAVY, 1.8));
      });
  }
}

function write(pen: Pen, text: string, font: string, colour: string, x: number, y: number, most?: number) {
  Object.assign(pen, { font, fillStyle: colour }).fillText(text, x, y, most);
}

/** Safari 15 has no `roundRect`. */
function rounded({ x, y, width, height }: Box, most: number): string {
  const r = Math.min(most, width / 2, height / 2);
  const [across, down, arc] = [width - 2 * r, height - 2 * r, `a${r} ${r} 0 0 1`];
  return `M${x + r} ${y}h${across}${arc} ${r} ${r}v${down}${arc} ${-r} ${r}h${-across}${arc} ${-r} ${-r}v${-down}${arc} ${r} ${-r}z`;
}

function paintCard(pen: Pen, figure: Figure, { width, height }: Box, sprites: Sprites) {
  const [x, y, sprite] = [-width / 2, -height / 2, spriteOf(figure.card)];
  const [outline, image] = [rounded({ x, y, width, height }, width * 0.09), sprites.get(sprite)];
  // A later release's card has no picture here, and shows its back.
  const place = Math.max(0, sprite.pictures.indexOf(figure.card ?? "back"));
  at(pen, { y: width / 30, scale: 1.04 }, () => fill(pen, outline, `${NAVY}55`));
  stroke(pen, outline, CREAM, width / 20);
  at(pen, {}, () => {
    pen.clip(new Path2D(outline));
    if (image) pen.drawImage(image, x - place * width, y, sprite.pictures.length * width, height);
  });
  if (figure.label) write(pen, figure.label, FONTS.display(width / 8), CREAM, 0, height * 0.425, width * 0.9);
  const size = Math.max(56, width * 0.32);
  if (figure.face) at(pen, { x: -x - size / 5, y: y + size / 4 }, () => paintFace(pen, figure.face, size));
}

/** A blank ballot has an empty disc. */
function paintFace(pen: Pen, face: Face | undefined, size: number) {
  fill(pen, disc(0, 0, size / 2), CREAM);
  if (!face) return;
  fill(pen, disc(0, 0, size * 0.45), `hsl(${hueOf(face)} 75% 82%)`);
  write(pen, signOf(face) ?? "", FONTS.display(size * 0.54), NAVY, 0, size * 0.03);
}
