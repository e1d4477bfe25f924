import type { french } from "./cards";

export const english: typeof french = {
  cards: {
    bateau: {
      name: "Bateau sécu",
      translation: "Safety boat",
      power: "Each night, you keep one player safe from the hunt. Never the same one two nights running.",
      details:
        "You may pick yourself. You stop the hunt and nothing else, and are never told if you did. The Secouriste still sees the target.",
      powers: {
        guard: {
          title: "Your shield",
          hint: "Who do you keep safe from tonight’s hunt? Tomorrow night it must be someone else.",
          later: "The boat goes out at nightfall.",
        },
        guard_tonight: {
          title: "Tonight’s shield",
          hint: "At nightfall, you shield the first name that is still possible.",
        },
      },
    },
    local: {
      name: "Local",
      translation: "Local",
      power: "You know this spot by heart: you live through the first hunt that would have killed you.",
      details:
        "Nobody is told, not even you. If another card saves you, you keep your luck. It works against the hunt alone.",
      spent: { withstand: "has survived a hunt" },
      survives: (who) => `${who} knows the spot too well, and gets away this once.`,
    },
    transfuge: {
      name: "Transfuge",
      translation: "Defector",
      power: "You gave up windsurfing for the kite, but it still shows: a Moniteur takes you for a Planchiste.",
      details:
        "Only an inspection is fooled. You don’t know the Planchistes, they can hunt you, and you win with the Kitesurfeurs.",
    },
    loueur: {
      name: "Loueur",
      translation: "Board renter",
      power:
        "The Planchistes hire their boards from you: from the first night, you have their names. They don’t know you.",
      details:
        "You win with them, but you don’t hunt or see their votes, and they can hunt you. When the last of them falls, you have lost.",
    },
  },
  facts: {
    shielded: ([name]) => `You shielded ${name} last night: not two nights running.`,
    customer: ([name]) => `${name} hires a board from you, and hunts.`,
  },
};
