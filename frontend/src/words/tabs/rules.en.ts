import type { french } from "./rules";

export const english: typeof french = {
  goal: {
    title: "Who wins?",
    points: {
      kitesurfeurs: [
        "The Kitesurfeurs,",
        "once no Planchiste (windsurfer) is left. They have the numbers, but don’t know whom to trust.",
      ],
      planchistes: ["The Planchistes,", "once no Kitesurfeur is left. They know one another, and strike by night."],
      couple: ["A couple", "with one lover in each camp, if only those two are left."],
      wingfoiler: ["The Wingfoiler,", "on their own account, by getting the village to pick them."],
    },
  },
  round: {
    title: "How it goes",
    points: {
      election: [
        "The election.",
        "On the first evening the village picks its Mayor, whose vote counts double and who breaks ties. A dying Mayor names the next.",
      ],
      night: [
        "The night.",
        "Everyone takes their phone, names a suspect and opens their secret screen. That is where powers are played.",
      ],
      morning: ["The morning.", "You learn who didn’t last the night, and what their card was."],
      vote: [
        "The vote.",
        "After a day of talk, whoever has most votes is out. Everyone then sees who voted against whom, and another night begins.",
      ],
    },
  },
  camps: { kitesurfeurs: "Kitesurfeurs’ camp", planchistes: "Planchistes’ camp", solo: "Alone, at first" },
  dealt: (amount) => (amount ? `${amount} in this game` : "not in this game"),
  sections: [
    {
      title: "Keeping secrets",
      points: {
        oneLook: [
          "One look.",
          "Your card shows only once, so nobody can prove theirs. If you forget it, ask for it under “More”.",
        ],
        sameNight: [
          "The same night for all.",
          "Even with no power, make the same gestures as the others, and take as long.",
        ],
        alibis: [
          "Alibis.",
          "Under “My secrets” you can open the screen of any card in play. Only yours acts; the others make things up. So a screen that someone shows you proves nothing.",
        ],
        lovers: [
          "The lovers.",
          "On the first morning everyone flips a second card, which names their lover or says that they have none. Remember it: it too shows only once.",
        ],
        signals: [
          "Signals.",
          "From the first night, Planchistes can send one another set phrases, with no notification. The final story reveals them.",
        ],
        silence: ["Out means silent.", "You can follow everything, but not say or hint at anything."],
        ghosts: [
          "Ghosts.",
          "Once out, you still win with your side. Each day, call the village’s pick and the night’s victim: a point for each right name, in a league that the living see only at the end.",
        ],
      },
    },
    {
      title: "On the water or in bed",
      points: {
        tonight: ["Tonight’s choice.", "Once the vote opens, Planchistes and the Moniteur can prepare their night."],
        rankedNight: [
          "Tonight’s choice.",
          "Once the vote opens, Planchistes and the Moniteur can leave up to three names. The first that is still possible is played at nightfall. Your hunch and the death potion can be left early too.",
        ],
        firstEvening: [
          "The first evening.",
          "Leave these choices during the election. Cupidon can leave a couple then too.",
        ],
        standingOrder: ["The standing order.", "The Secouriste can say in advance whom to save."],
        ranking: [
          "The Mayor’s ranking.",
          "During the vote, the Mayor can rank names in secret. If they sleep through a tie, their ballot settles it, or failing that their ranking.",
        ],
        lastWishes: [
          "The successor and the aim.",
          "Anyone can name in advance their successor as Mayor, and the target of a last shot. They apply if you don’t answer in time.",
        ],
        reservedSeats: [
          "Reserved seats.",
          "Someone who comes later already has a card, as secret as any other, and is in play only once they arrive. The game can be won before then.",
        ],
      },
    },
    {
      title: "The host",
      points: {
        helm: [
          "At the helm.",
          "The game runs by itself, but the host can hurry a step, mend a mistake or spring a surprise. All they do is written in the journal.",
        ],
        plays: ["They may play.", "If so, they know no more than you do."],
      },
    },
  ],
};
