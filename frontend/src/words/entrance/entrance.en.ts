import type { french } from "./entrance";

export const english: typeof french = {
  eyebrow: "Werewolf for a kite trip",
  code: "Game code",
  trial: "Trial game, with bots",
  yourName: "Your name",
  joinTitle: "Join the game",
  pitch: [
    "It’s Werewolf: you get a secret card, and Planchistes (windsurfers) hide among you.",
    "By night they take someone out. By day you all vote to unmask them.",
    "You play on your phone, with no account.",
  ],
  invited: (meneur) => `${meneur} is waiting on the beach.`,
  alreadyDealt: "The cards are already dealt. The host can still let you in.",
  alreadyOver: "This game is over, but you can read its story.",
  takeSeat: "Take a seat",
  askSeat: "Ask for a seat",
  watch: "Just watch",
  haveSeatCode: "I already have a seat in this game",
  haveReservedSeat: "A seat was kept for me",
  tryAgain: "Type another code",
  chatApp: "This chat app may forget your seat. Open the link in Safari or Chrome: menu ⋯, then “Open in browser”.",
  copyLink: "Copy the link",
};
