import { catalogue } from "../language";

export const french = {
  notCounted: (what: string) => `${what} n’a pas compté.`,
  inDoubt: (what: string) => `${what} n’a peut-être pas compté.`,
  action: "Ton action",
  secret: "Un choix secret",
  frozen: "Trop tard : une fois les cartes distribuées, ils ne changent plus.",
  check: "Pense à vérifier.",
  dismiss: "Fermer ce message",
  dropped: (what: string, why: string) => `${what} ne compte plus : ${why}. Choisis à nouveau.`,
  why: {
    died: (name: string) => `${name} n’est plus en jeu`,
    removed: (name: string) => `${name} a quitté la partie`,
    undone: () => "la partie est revenue en arrière",
  },
  proxy: (by: string, how: string, instead: string) =>
    `${by} a voté à ta place ${how}${instead && `, et non ${instead}`}. Tu peux encore changer.`,
  forName: (name: string) => `pour ${name}`,
  forNobody: "en blanc",
  blank: { naming: "Ton vote blanc", stands: "C’est ton vote blanc qui compte." },
  chooseAgain: "Cette étape reprend : vérifie tes choix, et refais ceux qui manquent.",
  vote: {
    naming: (name: string) => `Ton vote pour ${name}`,
    withdrawal: "Le retrait de ton vote",
    stands: (name: string) => `C’est ton vote pour ${name} qui compte.`,
    none: "Aucun vote à ton nom.",
  },
  hunch: {
    naming: (name: string) => `Ton soupçon sur ${name}`,
    withdrawal: "Le retrait de ton soupçon",
    stands: (name: string) => `C’est ton soupçon sur ${name} qui compte.`,
    none: "Aucun soupçon à ton nom.",
  },
};

export const noticeWords = catalogue(french, () => import("./notices.en"));
