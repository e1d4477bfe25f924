import { catalogue } from "../language";

export const french = {
  goal: {
    title: "Qui gagne ?",
    points: {
      kitesurfeurs: [
        "Les Kitesurfeurs,",
        "quand il ne reste aucun Planchiste. Ils sont plus nombreux, mais ne savent pas à qui se fier.",
      ],
      planchistes: [
        "Les Planchistes,",
        "quand il ne reste aucun Kitesurfeur. Ils se connaissent, et frappent la nuit.",
      ],
      couple: ["Un couple", "formé d’une personne de chaque camp, s’il ne reste plus qu’elles deux."],
      wingfoiler: ["Le Wingfoiler,", "pour son compte, s’il se fait désigner par le village."],
    },
  },
  round: {
    title: "Comment ça se passe",
    points: {
      election: [
        "L’élection.",
        "Le premier soir, le village choisit son Maire, dont la voix compte double et qui départage les égalités. Qui meurt Maire désigne qui lui succède.",
      ],
      night: [
        "La nuit.",
        "Tout le monde prend son téléphone, nomme un suspect et ouvre son écran secret. C’est là que les pouvoirs se jouent.",
      ],
      morning: ["Le matin.", "On apprend qui n’a pas passé la nuit, et quelle était sa carte."],
      vote: [
        "Le vote.",
        "Après une journée de débats, la personne qui a le plus de voix est éliminée. On voit alors qui a voté contre qui, et une nouvelle nuit commence.",
      ],
    },
  },
  camps: { kitesurfeurs: "Camp des Kitesurfeurs", planchistes: "Camp des Planchistes", solo: "En solo, au départ" },
  dealt: (amount: number) => (amount ? `${amount} dans cette partie` : "pas dans cette partie"),
  sections: [
    {
      title: "Garder ses secrets",
      points: {
        oneLook: [
          "Un seul regard.",
          "Ta carte ne s’affiche qu’une fois, pour que personne ne puisse prouver la sienne. En cas d’oubli, demande-la dans « Plus ».",
        ],
        sameNight: [
          "La même nuit pour tous.",
          "Même sans pouvoir, fais les mêmes gestes que les autres, et prends le même temps.",
        ],
        alibis: [
          "Les alibis.",
          "Dans « Mes secrets », tu peux ouvrir l’écran de n’importe quelle carte en jeu. Seul le tien agit ; les autres inventent. Un écran qu’on te montre ne prouve donc rien.",
        ],
        lovers: [
          "Les amoureux.",
          "Au premier matin, tout le monde retourne une seconde carte : elle dit qui tu aimes, ou que ton cœur est libre. Retiens-la, elle aussi ne s’affiche qu’une fois.",
        ],
        signals: [
          "Les signaux.",
          "Dès la première nuit, les Planchistes peuvent s’envoyer des phrases toutes faites, sans notification. Le récit final les révèle.",
        ],
        silence: ["Hors jeu, bouche cousue.", "Tu peux tout suivre, mais plus rien dire ni laisser deviner."],
        ghosts: [
          "Les fantômes.",
          "Même hors jeu, tu gagnes si ton camp gagne. Chaque jour, devine qui le village désignera et qui tombera la nuit : un point par nom juste, dans un classement caché aux vivants jusqu’à la fin.",
        ],
      },
    },
    {
      title: "Sur l’eau ou au lit",
      points: {
        tonight: ["Le choix du soir.", "Dès l’ouverture du vote, Planchistes et Moniteur peuvent préparer leur nuit."],
        rankedNight: [
          "Le choix du soir.",
          "Dès l’ouverture du vote, Planchistes et Moniteur peuvent laisser jusqu’à trois noms : le premier encore possible est joué à la tombée de la nuit. Le soupçon et la potion de mort se préparent aussi.",
        ],
        firstEvening: ["Le premier soir.", "Ces choix se font pendant l’élection, comme le couple de Cupidon."],
        standingOrder: ["La consigne.", "La carte Secouriste peut dire d’avance qui sauver."],
        ranking: [
          "Le classement du Maire.",
          "Pendant le vote, le Maire peut classer des noms en secret. Sans réponse de sa part à une égalité, son bulletin tranche, ou sinon ce classement.",
        ],
        lastWishes: [
          "Le testament et la visée.",
          "Tout le monde peut nommer d’avance qui lui succède comme Maire, et la cible d’un dernier tir. Ils servent si tu ne réponds pas à temps.",
        ],
        reservedSeats: [
          "Les places réservées.",
          "Qui arrive plus tard a déjà sa carte, secrète comme les autres, et n’entre en jeu qu’à son arrivée. La partie peut se gagner avant.",
        ],
      },
    },
    {
      title: "Le meneur",
      points: {
        helm: [
          "À la barre.",
          "Le jeu avance seul, mais le meneur peut hâter une étape, réparer une erreur ou créer la surprise. Chaque intervention s’écrit au journal.",
        ],
        plays: ["Jouer aussi.", "Un meneur qui joue n’en sait pas plus que toi."],
      },
    },
  ] as { title: string; points: Record<string, string[]> }[],
};

export const ruleWords = catalogue(french, () => import("./rules.en"));
