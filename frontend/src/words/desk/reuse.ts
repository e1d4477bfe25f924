import type { Hours } from "../../protocol";
import { count } from "../grammar";
import { catalogue } from "../language";

export const french = {
  title: "Reprendre les réglages d’une autre partie",
  kept: "Ses cartes, ses règles et ses horaires remplacent ceux d’ici. Le nom, le lieu et les dates ne changent pas.",
  cardsFor: (players: number) => `Cartes pour ${count(players, "joueur")} :`,
  otherTable: "Avec un autre nombre de joueurs, celles que tu avais changées restent fixées, et les autres s’adaptent.",
  rules: "Règles :",
  usualRules: "celles du jeu classique.",
  night: (hours: Hours) => `Nuit de ${hours.night} à ${hours.dawn}.`,
  take: "Reprendre ces réglages",
  done: "Cartes, règles et horaires repris.",
};

export const reuseWords = catalogue(french, () => import("./reuse.en"));
