import type { french } from "./television";

export const english: typeof french = {
  join: { title: "Scan to grab a seat", orType: "or type the code at" },
  locked: "Joining is closed",
  calls: {
    election: { title: "Who will be Mayor?", hint: "Check your card, then vote on your phone." },
    night: { title: "Night falls on the spot", hint: "The Planchistes are rigging in the dark. Phones out, everyone." },
    vote: { title: "Who leaves the beach?", hint: "Vote on your phone. Every ballot will be read out here." },
    calledOff: { title: "No vote today", hint: "Everyone stays ashore." },
  },
  earlier: "A little earlier",
  ballots: "Who voted against whom",
  electionBallots: "Who voted for whom",
  dealtCards: "The cards dealt",
  finale: { winners: "Raise a glass to…", pack: "The pack was…", couple: "The secret couple" },
  out: "out",
  cardUnseen: "hasn’t seen their card",
  sound: { label: "Sound", blocked: "Press to bring the sound back" },
};
