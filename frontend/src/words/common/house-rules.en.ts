import type { french } from "./house-rules";

export const english: typeof french = {
  title: "Variants",
  names: {
    quiet_first_night: "Quiet first night",
    blank_ballot: "Blank ballot",
    parity: "Win at parity",
    hidden_cards: "Hidden cards",
  },
};
