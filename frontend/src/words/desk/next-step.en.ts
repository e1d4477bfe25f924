import type { french } from "./next-step";

export const english: typeof french = {
  deal: "Deal the cards",
  dealtTo: (players, away) =>
    `The ${players} players get their card. Is everyone here${away && `, apart from ${away}`}?`,
  tiebreak: (name) => ({
    title: "Break the tie now",
    hint: `${name}’s ballot settles it, or else their ranking. If neither can, nobody goes.`,
  }),
  shot: (name) => ({
    title: "Settle the shot now",
    hint: `If ${name} left an aim on someone who is still in, the shot is fired. If not, there is none.`,
  }),
  succession: (name) => ({
    title: "Settle the succession",
    hint: `The successor that ${name} named becomes Mayor. Failing that, chance decides.`,
  }),
  closing: {
    election: {
      title: "Close the election",
      hint: "Whoever has most votes becomes Mayor, and the ballots are shown.",
    },
    hunt: {
      title: "Close the hunt",
      hint: "The Planchistes’ target is settled. The night goes on, for the potions.",
    },
    rescue: {
      title: "Bring the dawn",
      hint: "The night’s choices take effect, and the victims are named.",
    },
    morning: { title: "Open the vote", hint: "The village can vote against a suspect." },
    vote: { title: "Close the vote", hint: "The ballots are shown and the verdict falls." },
    evening: { title: "Bring the night", hint: "Everyone plays their night, out of sight." },
  },
  calledOff: {
    night: { title: "Bring the dawn", hint: "The first night was quiet, with no hunt and no potion." },
    hunt: { title: "Close the hunt", hint: "Dead calm: the hunt takes nobody. The night goes on, for the potions." },
    morning: { title: "End the morning", hint: "Red flag: the village won’t be able to vote today." },
    vote: { title: "Go on to the evening", hint: "Red flag: there is no vote today, and nobody is eliminated." },
  },
  gameMaster: "Game master",
  haveFinished: (done, all) => `“I’m done”: ${done} of ${all}.`,
  resume: { title: "Resume the game", hint: "Players can act again, with time enough to do so." },
};
