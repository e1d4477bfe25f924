import { count } from "../grammar";
import { catalogue } from "../language";

export const french = {
  paused: "En pause",
  manual: "Au signal du meneur",
  pausedLead: "La partie est en pause : personne ne peut agir.",
  dead: "Tu n’es plus en jeu : plus un mot !",
  watching: "Tu regardes la partie.",
  piloting: "Tu pilotes cette partie sans y jouer.",
  waitingForSeat: "Tu as demandé une place : le meneur peut te faire entrer.",
  hunt: "Joue ta carte dans « Mes secrets », nomme un suspect, puis touche « J’ai fini ».",
  quietNight: "Première nuit calme : ni chasse ni potion.",
  rescue: "L’aube approche. Un dernier passage par « Mes secrets » ?",
  atTable: "Si tout le monde touche « J’ai fini », on passe à la suite.",
  sleep: "Bonne nuit. Tu peux encore changer d’avis.",
  morning: "Rien à faire avant le vote, sinon observer et discuter.",
  evening: "Le village a parlé. La nuit va tomber.",
  noVote: "Pas de vote aujourd’hui.",
  twoPlaces: "Aujourd’hui, le village élimine les deux personnes qui ont le plus de voix.",
  done: "J’ai fini",
  news: "Dernières nouvelles",
  sending: "En attente du réseau…",
  blankCounted: "Vote blanc compté",
  withdraw: "Retirer",
  mayor: (name: string) => `Maire : ${name}`,
  mayorsBallot: "Tu es Maire : ta voix compte double.",
  election: {
    title: "Qui veux-tu comme Maire ?",
    hint: "Sa voix comptera double et tranchera les égalités.",
    counted: (name: string) => `Vote compté : ${name}`,
  },
  vote: {
    title: "Qui veux-tu éliminer ?",
    hint: "Ton vote sera public à la fin. D’ici là, tu peux en changer.",
    counted: (name: string) => `Vote compté : ${name}`,
  },
  hunch: {
    title: "Qui soupçonnes-tu ?",
    hint: "Sans effet sur la partie : le meilleur flair sera salué à la fin.",
    counted: (name: string) => `Soupçon noté : ${name}`,
  },
  turnout: (voted: number, all: number) => `${count(voted, "vote")} sur ${all}`,
  missing: (names: string) => `On attend ${names}.`,
  allVoted: "Tout le monde a voté.",
};

export const turnWords = catalogue(french, () => import("./turn.en"));
