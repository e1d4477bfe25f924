import type { french } from "./composition";

export const english: typeof french = {
  hidden: "Cards stay hidden, so some of these may be out already.",
};
