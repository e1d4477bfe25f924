import type { french } from "./cards";

export const english: typeof french = {
  cards: {},
  facts: {},
};
