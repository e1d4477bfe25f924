import type { french } from "./reclaim";

export const english: typeof french = {
  reclaimTitle: "Get your seat back",
  reclaimLead: "Your seat will move to this device. The old one will be signed out.",
  seatHeld: (name) =>
    `This browser already holds ${name}’s seat, and will forget it. On a borrowed phone, open this link in a private tab instead.`,
  reclaim: "Play here",
  namesake: {
    title: (name) => `Is that you, ${name}?`,
    lead: "Someone of that name is already in the game. If you joined on another phone or browser, take that seat back and don’t make a second one.",
    claim: "Yes, ask for my seat",
    haveCode: "Yes, and I have a code",
    deny: "No, that’s someone else",
  },
  byCode: {
    label: "Transfer or recovery code",
    hint: "Your old device gives one under “More”. The host can make you one too.",
    wrongLength:
      "There is a character too many or too few. The game’s 6 are followed by 8, or by 12 in a recovery code.",
    none: "I have no code that works",
  },
  claim: {
    ask: "Ask the host for my seat",
    sent: (name) => `You are asking for ${name}’s seat`,
    showNumber: "Tell the host or a co-host this number. They have an hour to accept it, under “Controls”.",
    ofMeneur:
      "This is the host’s seat. Accept this number on your old device, under “Controls”, or type your recovery code below.",
    withdraw: "Cancel my request",
  },
};
