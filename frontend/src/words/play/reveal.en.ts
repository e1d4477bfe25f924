import type { french } from "./reveal";

export const english: typeof french = {
  title: "Your card",
  campTitle: "Your new camp",
  warning: "You will see it only once, for a minute at most. Check that nobody is looking.",
  flip: "Flip my card",
  youAre: (card) => `You are ${card}.`,
  joined: (camp) => `You join the ${camp}.`,
  secretScreen: "You will make your choices in “My secrets”.",
  alibis: (card) => `To play, open “My secrets” and tap “${card}”.`,
  rule: "The rule in full",
  memorised: "Got it",
  goals: {
    kitesurfeurs: "Your goal: rid the beach of every Planchiste.",
    planchistes: "Your goal: leave not one Kitesurfeur.",
    parity: "Your goal: make the Planchistes as many as the Kitesurfeurs’ camp.",
    solo: "Your goal: get the village to vote against you.",
  },
};
