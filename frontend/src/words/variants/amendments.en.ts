import type { french } from "./amendments";

export const english: typeof french = {
  quiet_first_night: {
    points: {
      night: { more: "The first one is quiet: no hunt, no potion." },
      firstEvening: {
        body: "An inspection, a hunch and Cupidon’s couple can be left during the election. The rest waits for the second night.",
      },
    },
    cards: {
      planchiste: {
        power: "From the second night, you pick a victim with your accomplices. By day, you had nothing to do with it.",
        details:
          "On the first night you meet your accomplices, and nobody hunts. After that you see their votes. The most named target falls, and chance settles a tie. No vote, no victim.",
      },
      secouriste: { more: "Neither can be used on the first night." },
      bateau: {
        power: "From the second night, you keep one player safe from each hunt. Never the same one two nights running.",
      },
    },
  },
  blank_ballot: {
    points: {
      vote: {
        body: "After a day of talk, you vote against someone or for nobody. Whoever has most votes is out, unless “nobody” has more; the Mayor settles a tie. Everyone then sees all the ballots, and another night begins.",
      },
    },
  },
  parity: {
    points: {
      planchistes: {
        body: "once they are as many as the Kitesurfeurs’ camp. They know one another, and strike by night.",
      },
    },
  },
  hidden_cards: {
    points: {
      morning: { body: "You learn who didn’t last the night. Their card stays secret until the end." },
      vote: { more: "Whoever goes keeps their card secret." },
    },
    cards: { dehooke: { more: "As soon as you are due to fire, everyone knows your card." } },
  },
  bateau: {
    points: {
      tonight: { more: "So can the Bateau sécu." },
      rankedNight: { more: "So can the Bateau sécu’s protection." },
    },
    cards: { planchiste: { more: "A target whom the Bateau sécu protects gets away." } },
  },
  local: { cards: { planchiste: { more: "A Local lives through one hunt." } } },
  transfuge: {
    cards: {
      moniteur: {
        power: "Once a night, you find out someone’s card. Beware: a Transfuge shows as a Planchiste.",
        details:
          "The answer comes at once to your secret screen, and stays there. It gives the true card, except a Transfuge’s, and never a Wingfoiler’s camp.",
      },
    },
  },
  loueur: {
    points: {
      kitesurfeurs: { more: "They need not put the Loueur out." },
      planchistes: { more: "The Loueur wins with them, but doesn’t count as one of them." },
    },
    cards: { planchiste: { more: "The Loueur is on your side, but you don’t know who it is." } },
  },
};
