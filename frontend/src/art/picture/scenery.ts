/** The sky, the sea and the kite, in the manner of the cards. */

import { WIDTH, type Layout } from "./layout";
import { CORAL, CREAM, GOLD, LAGOON, NAVY, SKIES } from "./palette";
import type { Picture } from "./picture";

export type Pen = CanvasRenderingContext2D;

const RAYS = 24;
const SUN = 370;
const CONFETTI = 70;
const STAR = "M0-14Q0 0 14 0 0 0 0 14 0 0-14 0 0 0 0-14";
const GULL = "M-30 0q18-15 30 3Q15-15 33-6 12-6 0 15-12-3-30 0";

export function fill(pen: Pen, path: string, colour: string) {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

export function stroke(pen: Pen, path: string, colour: string, width: number) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: "round", lineJoin: "round" });
  pen.stroke(new Path2D(path));
}

export const disc = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 0 0 ${2 * radius} 0a${radius} ${radius} 0 0 0 ${-2 * radius} 0`;

/** Draws around another origin, and leaves the pen as it was. */
export function at(pen: Pen, { x = 0, y = 0, turn = 0, scale = 1 }, draw: () => void) {
  pen.save();
  pen.translate(x, y);
  pen.rotate((turn * Math.PI) / 180);
  pen.scale(scale, scale);
  draw();
  pen.restore();
}

export function paintSky(pen: Pen, { sky, confetti }: Picture, { horizon }: Layout) {
  const { high, low, sun, ink } = SKIES[sky];
  const gradient = pen.createLinearGradient(0, 0, 0, horizon);
  gradient.addColorStop(0, high);
  gradient.addColorStop(1, low);
  pen.fillStyle = gradient;
  pen.fillRect(0, 0, WIDTH, horizon + 100);
  const centre = { x: WIDTH / 2, y: horizon - 70 };
  for (let ray = 0; ray < RAYS; ray++) {
    const light = ink === NAVY ? "#ffffff30" : "#ff6b4a24";
    at(pen, { ...centre, turn: (ray * 360) / RAYS }, () => fill(pen, "M0 0-196-3000H196z", light));
  }
  fill(pen, disc(centre.x, centre.y, SUN + 34), `${sun}55`);
  fill(pen, disc(centre.x, centre.y, SUN), sun);
  for (const [x, up, scale] of [
    [84, 430, 1.3],
    [170, 350, 0.8],
    [990, 390, 1.1],
    [930, 470, 0.7],
  ] as const) {
    at(pen, { x, y: horizon - up, scale }, () => fill(pen, ink === NAVY ? GULL : STAR, ink));
  }
  if (confetti) paintConfetti(pen, horizon);
}

/** Spread by irrational steps, the same on every phone, and kept under the title. */
function paintConfetti(pen: Pen, horizon: number) {
  const colours = [GOLD, CORAL, CREAM, LAGOON];
  for (let piece = 0; piece < CONFETTI; piece++) {
    const place = { x: ((piece * 0.7549) % 1) * WIDTH, y: horizon - ((piece * 0.5698) % 1) * 450, turn: piece * 47 };
    at(pen, place, () => fill(pen, "M-12-5h24v10h-24z", colours[piece % colours.length] ?? GOLD));
  }
}

const wave = (top: number, length: number, swell: number, bottom: number) =>
  `M-20 ${top}q${length / 2} ${swell} ${length} 0${`t${length} 0`.repeat(Math.ceil(WIDTH / length))}V${bottom}H-20z`;

export function paintFarSea(pen: Pen, { sky }: Picture, { horizon, height }: Layout) {
  const swell = wave(horizon - 50, 112, -30, height);
  fill(pen, swell, SKIES[sky].far);
  stroke(pen, swell, CREAM, 5);
}

export function paintNearSea(pen: Pen, { sky }: Picture, { horizon, height }: Layout) {
  fill(pen, wave(horizon, 160, 30, height), SKIES[sky].near);
  fill(pen, wave(horizon + 42, 280, -30, height), NAVY);
}

/** A rider under a kite, in a box of 560 by 480. */
export function paintKite(pen: Pen) {
  stroke(pen, "M282 96 262 316M462 226 282 330", NAVY, 2.5);
  at(pen, { x: 408, y: 112, turn: 36, scale: 1.95 }, () => {
    fill(pen, "M-56 36C-80-58 80-58 56 36L45 38C44-10-44-10-45 38Z", CORAL);
    fill(pen, "M-41-21C-33-27-24-31-14-33L-9 3C-16 4-22 6-28 9ZM14-33C24-31 33-27 41-21L28 9C22 6 16 4 9 3Z", GOLD);
    stroke(pen, "M-56 36C-80-58 80-58 56 36", NAVY, 6);
  });
  fill(pen, disc(190, 312, 19), NAVY);
  stroke(pen, "M202 346 226 394", NAVY, 32);
  stroke(pen, "M226 398l46 4 24 32M222 400l22 24 4 24", NAVY, 19);
  stroke(pen, "M204 342l36 4 31-22M256 312l32 22", NAVY, 11);
  stroke(pen, "M204 466q70-6 136-42", CORAL, 15);
  for (const [x, y, radius] of [
    [176, 452, 8],
    [152, 432, 6],
    [140, 456, 5],
  ] as const)
    fill(pen, disc(x, y, radius), CREAM);
}
