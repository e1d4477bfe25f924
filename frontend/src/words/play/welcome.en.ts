import type { french } from "./welcome";

export const english: typeof french = {
  trial: {
    title: "Try it out",
    lobby: "You are the host, and the bots in this game play by themselves.",
    deal: "Tap “Game master”, at the bottom, to deal the cards.",
    election: "Vote for a Mayor, below.",
    night: "It’s night: open “My secrets”, and use your power if you have one.",
    morning: "In a real game, this is when people trade suspicions between sessions.",
    vote: "Vote against whoever you suspect.",
    decision: "The village is waiting for your decision, below.",
    out: "You are out, but you still run the game.",
    overseer: "You aren’t playing, so the “Controls” tab shows you every secret.",
    next: "To move on, tap “Game master” at the bottom.",
    over: "That’s the end of the trial. In a real game everyone has their own phone, and the steps pass by themselves.",
    create: "Create a real game",
  },
  longWait: {
    title: "Keep your seat until the trip",
    why: "An iPhone can forget your seat if you don’t open this page for 7 days. Come back every week, or add the game to your Home Screen.",
    ifLost: "If it is forgotten, open the link again and tap “I already have a seat”.",
    how: "Show me how",
  },
};
