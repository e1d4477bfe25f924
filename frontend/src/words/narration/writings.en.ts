import { count } from "../grammar.en";
import type { french } from "./writings";

export const english: typeof french = {
  intro: "Add the trip’s own jokes. They are told before the game’s, as you typed them, in both languages.",
  topic: "A line for",
  topics: {
    death: "A death",
    verdict: "The village’s verdict",
    election: "An election",
    calm: "A calm night",
    rough: "A rough night",
  },
  text: "Your line",
  placeholder: "{name}",
  example: "{name} ate the last crisps in the van.",
  insertName: "Insert the name",
  anyone: "Anyone may get it, whatever their card.",
  preview: "Preview",
  add: "Add",
  yours: (amount, most) => `Added lines: ${amount} of ${most}`,
  told: "already told",
  remove: "Remove",
  removal: { title: "Remove this line?", kept: "Where it has already been told, it stays." },
  epitaphs: (amount) => `Check ${count(amount, "epitaph")}`,
  erase: "Erase",
  erasure: (name) => ({
    title: `Erase ${name}’s epitaph?`,
    hint: "The journal will say so. Once the cards are dealt, it can’t be written again.",
  }),
};
