import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { CARD_CAMPS, VARIANT_CARDS } from "../src/protocol.ts";

const MODULE = "virtual:card-sprite";
const [WIDTH, HEIGHT] = [240, 320];

const VARIANTS: readonly string[] = VARIANT_CARDS;
const SPRITES = {
  cards: ["back", ...Object.keys(CARD_CAMPS).filter((card) => !VARIANTS.includes(card))],
  variants: VARIANTS,
};

/** Lays pictures side by side, so that no download tells which card a phone holds. The variants have a file apart. */
export function cardSprite(): Plugin {
  return {
    name: "card-sprite",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const exported = Object.entries(SPRITES).map(([name, pictures]) => {
        const source = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH * pictures.length}" height="${HEIGHT}" viewBox="0 0 ${WIDTH * pictures.length} ${HEIGHT}" preserveAspectRatio="none">${pictures.map(placed).join("")}</svg>`;
        const file = this.emitFile({ type: "asset", name: `${name}.svg`, source });
        return `export const ${name} = { url: import.meta.ROLLUP_FILE_URL_${file}, pictures: ${JSON.stringify(pictures)} };`;
      });
      return exported.join("\n");
    },
  };
}

function placed(name: string, place: number): string {
  const picture = readFileSync(new URL(`../src/art/${name}.svg`, import.meta.url), "utf8");
  return picture.replace(/<svg[^>]*>/, (opening) =>
    opening
      .replace(/ (width|height)="[^"]*"/g, "")
      .replace("<svg", `<svg x="${place * WIDTH}" width="${WIDTH}" height="${HEIGHT}"`),
  );
}
