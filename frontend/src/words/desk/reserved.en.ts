import type { french } from "./reserved";

export const english: typeof french = {
  title: "Reserved seats",
  lead: "For anyone who turns up after the deal. A secret card waits for them, out of play until they do.",
  name: "Who is coming later?",
  reserve: "Reserve their seat",
  send: (name) => `Send ${name} their link`,
  linkHint: "Whoever opens a link gets the seat, so keep it out of the group chat.",
  invitation: (name, link) =>
    `${name}, we’ve kept you a seat in our game of Planchistes. Open this link once you’re here and no sooner, as it puts you in play. ${link}`,
  neverPlanchiste:
    "With these cards no reserved seat can be a Planchiste, and everyone will know it. It takes two Planchistes or more to keep them guessing.",
  free: (name) => ({ title: `Give up ${name}’s seat`, hint: "Their link will stop working." }),
  remove: (name, hidden) => ({
    title: `${name} isn’t coming`,
    hint: `Their card ${hidden ? "stays hidden" : "is shown"}, and leaves the game.`,
  }),
  restore: (name, hidden) => ({
    title: `Expect ${name} after all`,
    hint: `The seat is reserved again, with ${hidden ? "the same card" : "the card that everyone has seen"}.`,
  }),
  claim: (name) => `Someone is asking for the seat kept for ${name}`,
  checkNumber: (name) =>
    `Accept only if ${name} gives you this number. That device will see their card, and an arrival can’t be undone.`,
};
