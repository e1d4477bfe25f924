import type { Cause } from "../../protocol";
import { count } from "../grammar";
import { catalogue } from "../language";

export const french = {
  inTheBox: (amount: number) => (amount ? `${count(amount, "bulletin")} dans l’urne` : "L’urne est vide"),
  left: (amount: number) => `Encore ${count(amount, "bulletin")}`,
  others: (amount: number) => `et ${count(amount, "autre")}`,
  twoPlaces: "Deux places en jeu",
  votesAgainst: "vote contre",
  votesFor: "vote pour",
  votes: "vote",
  blank: "Blanc",
  double: "Maire, voix double",
  nextMayDecide: "Le prochain peut tout décider…",
  lastBallot: "Dernier bulletin…",
  counted: "Les jeux sont faits",
  rollCall: "Qui répond à l’appel ?",
  present: (amount: number, called: number) => `${amount} sur ${called}`,
  answered: "Déjà debout",
  awaited: "On attend encore…",
  fates: {
    night: "La nuit a emporté",
    vote: "Le village désigne",
    grief: "Le chagrin emporte",
    shot: "Le dernier tir emporte",
    eliminated: "Le meneur élimine",
    removed: "La partie s’arrête pour",
  } satisfies Record<Cause, string>,
  picks: (mayor: string) => `${mayor} désigne`,
  card: (card: string) => `Sa carte : ${card}`,
  staysDown: "Sa carte reste cachée jusqu’à la fin",
  lastShot: "Dernier tir",
  aims: (name: string) => `${name} ne partira pas sans compagnie…`,
  tieBreak: "Le départage",
  hasChosen: (name: string) => `${name} a fait son choix…`,
  timeIsUp: "Le temps est écoulé…",
  headlines: {
    elected: "Le village a son Maire !",
    nobody_picked: "C’est tranché",
    dawn: "Tout le monde est là !",
    tie: "Égalité !",
    tie_broken: "C’est tranché",
    tie_unbroken: "L’égalité demeure",
    nobody_designated: "Personne ne sort",
    no_shot: "Pas de tir",
  },
  over: "La partie est finie",
  pack: "Dans le camp des Planchistes :",
};

export const ceremonyWords = catalogue(french, () => import("./ceremony.en"));
