import type { french } from "./cards";

export const english: typeof french = {
  cards: {
    kitesurfeur: {
      name: "Kitesurfeur",
      translation: "Kitesurfeur",
      power: "Your weapons: your instinct, your word and your ballot.",
      details: "Watch, compare the votes, persuade: your camp wins by its numbers.",
    },
    planchiste: {
      name: "Planchiste",
      translation: "Windsurfer",
      power: "By night, you pick a victim with your accomplices. By day, you had nothing to do with it.",
      details:
        "From the first night you know your accomplices and see their votes. The most named target falls, and chance settles a tie. No vote, no victim.",
      powers: {
        hunt: {
          title: "Your target",
          hint: "Who do you hunt tonight? The pack’s most named target falls.",
          later: "The hunt opens at nightfall.",
        },
        hunt_tonight: {
          title: "Tonight’s target",
          hint: "At nightfall, your vote goes to the first name that is still possible.",
        },
      },
    },
    moniteur: {
      name: "Moniteur",
      translation: "Instructor",
      power: "Once a night, you find out someone’s card.",
      details:
        "The answer comes at once to your secret screen, and stays there. It gives the card, never a Wingfoiler’s camp.",
      powers: {
        inspect: {
          title: "Your inspection",
          hint: "Whose card do you want to see? The answer comes at once.",
          later: "You can see one card tonight.",
        },
        inspect_tonight: {
          title: "Tonight’s inspection",
          hint: "At nightfall, you get the card of the first name that is still possible.",
        },
      },
    },
    secouriste: {
      name: "Secouriste",
      translation: "Lifeguard",
      power: "A life potion to save the night’s target, and a death potion for whoever you like. Each works once.",
      details:
        "At the end of the night, while you have the life potion, you see the target and may save them, even if it is you. Both potions can be used in one night.",
      powers: {
        save: {
          title: "Life potion",
          hint: "Will you save the hunt’s target? This potion works only once.",
          later: "For the end of the night, if there is a target.",
        },
        poison: {
          title: "Death potion",
          hint: "It kills at dawn, and works only once. You can keep it for later.",
          later: "For use at night.",
          when: "Only if you want someone dead.",
          confirm: (whom) => `Poison ${whom}? Nothing can save them.`,
        },
        poison_tonight: {
          title: "Death potion, tonight",
          hint: "At dawn it kills the first name that is still possible. It works only once.",
          when: "Only if you want someone dead.",
          confirm: (whom) => `Poison ${whom}? Nothing can save them.`,
        },
        order: {
          title: "Your standing order",
          hint: "If the hunt picks them while you sleep, who should your life potion save?",
          when: "Who to save while you sleep?",
        },
      },
      spent: { save: "life potion used", poison: "death potion used" },
    },
    dehooke: {
      name: "Déhooké",
      translation: "Unhooked",
      power: "If you go down, you don’t go alone: a last shot takes whoever you like.",
      details: "However you die, you have a short while to fire, and nothing stops the shot. You get only one.",
      powers: {
        aim: {
          title: "Your last shot",
          hint: "If you are the Déhooké and go down without firing in time, who goes with you?",
          when: "If you are the Déhooké",
        },
      },
      spent: { shot: "shot fired" },
    },
    cupidon: {
      name: "Cupidon",
      translation: "Cupid",
      power:
        "On the first night you bind two players, and neither will outlive the other. From opposite camps, they win as the last two.",
      details:
        "You may be one of the two. Each learns the other’s name, not their card. If you don’t choose in time, chance does.",
      powers: {
        link_tonight: {
          title: "Tonight’s couple",
          hint: "Who do you bind together? The couple is formed at nightfall.",
        },
        link: {
          title: "Your couple",
          hint: "Who do you bind together? If you don’t choose, chance will.",
          later: "It is formed on the first night.",
        },
      },
    },
    croissant: {
      name: "Croissant",
      translation: "Baker",
      power: "On one day, during the vote, you shelter someone from the verdict. Yourself, for instance.",
      details:
        "The gift stays secret, and is wasted if the village picks someone else. If it saves, nobody goes instead.",
      powers: {
        croissant: {
          title: "Your lifeline",
          hint: "Who do you want safe from today’s verdict? You can do this once in the game.",
          later: "For use during a village vote.",
        },
      },
      spent: { croissant: "Croissant given" },
      spared: (who) => `A Croissant saves ${who}!`,
    },
    wingfoiler: {
      name: "Wingfoiler",
      translation: "Wing rider",
      power: "If the vote picks you, you have won: you stay in, and chance gives you a camp.",
      details:
        "Your card is then shown, but not your new camp, and your win is yours to keep. If you die any other way, you have failed.",
      spared: (who) => `${who} was the Wingfoiler, wins the bet and stays in, in a secret camp.`,
    },
  },
  powers: {
    hunch: {
      title: "Your hunch",
      hint: "Who do you suspect tonight? It changes nothing: the best hunches are honoured at the end.",
      later: "To give tonight",
      when: "For tonight",
    },
    prefer: {
      title: "Your ranking",
      hint: "If you don’t break a tie in time, your ballot says who goes, or else the first of these names who is tied.",
      when: "For a tie while you sleep",
    },
    hunch_tonight: {
      title: "Your hunch",
      hint: "Tonight it goes to the first name still in. The best hunches are honoured at the end.",
      when: "For tonight",
    },
    testament: {
      title: "Your successor",
      hint: "If you are ever Mayor and go down without answering in time, who takes over?",
      when: "If you are ever Mayor",
    },
  },
  facts: {
    accomplice: ([name]) => `${name} hunts with you.`,
    accomplice_vote: ([name, target]) => `${name} hunts with you, and is after ${target}.`,
    answer: ([name], card, night) => `Night ${night}: ${name} is ${card}.`,
    lover: ([name]) => `${name} is your soulmate: your lives are bound.`,
    prey: (names) => `The hunt is after ${names.join(" and ")}.`,
    no_prey: () => "The hunt is after nobody.",
  },
  remarks: {
    quietNight: "The first night is quiet: this choice waits for the second.",
    noHunt: "Dead calm: there is no hunt tonight, so no target to choose.",
    noNextHunt: "Dead calm: the next hunt is called off. Your target counts only if it is back on.",
    noVote: "Red flag: there is no vote, so nobody to protect.",
  },
};
