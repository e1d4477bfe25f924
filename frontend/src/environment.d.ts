declare module "virtual:card-sprite" {
  interface Sprite {
    url: string;
    /** From left to right. */
    pictures: string[];
  }
  export const cards: Sprite;
  export const variants: Sprite;
}

/** A digest of the wire types that this release was built with. */
declare const WIRE_SHAPE: string;
