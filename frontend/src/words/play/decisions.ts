import { catalogue } from "../language";

export const french = {
  final: "Ce choix est définitif.",
  twoPlaces: "Deux personnes peuvent tomber aujourd’hui : tu en désignes une à la fois.",
  holdFire: "Ne pas tirer",
  withNobody: "Le vote blanc fait partie de l’égalité : la place peut rester vide.",
  pickNobody: "Ne désigner personne",
  tiebreak: {
    yours: "Égalité : à toi de trancher",
    theirs: (name: string) => `Égalité : ${name} doit trancher`,
    otherwise: "Sans réponse, ton vote tranche, ou sinon ton classement. S’ils ne le peuvent pas, personne ne part.",
    confirm: (name: string) => `Désigner ${name} ?`,
  },
  shot: {
    yours: "Ton dernier tir : qui emportes-tu ?",
    theirs: (name: string) => `${name} prépare son dernier tir`,
    otherwise: "Sans réponse, ton tir part sur le nom que tu as laissé d’avance, s’il y en a un.",
    confirm: (name: string) => `Tirer sur ${name} ?`,
  },
  succession: {
    yours: "Qui sera Maire après toi ?",
    theirs: (name: string) => `${name} choisit qui sera Maire`,
    otherwise: "Sans réponse, ton testament décide, ou sinon le sort.",
    confirm: (name: string) => `Nommer ${name} Maire ?`,
  },
};

export const decisionWords = catalogue(french, () => import("./decisions.en"));
