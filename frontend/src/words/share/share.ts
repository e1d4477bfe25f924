import type { DecisionKind, StepName } from "../../protocol";
import { catalogue } from "../language";

type Next = (when: string | undefined) => string;

const until = (when?: string) => (when ? `, jusqu’à ${when}` : "");

export const french = {
  languages: "Langue du message",
  both: "Les deux",
  picture: "L’image à partager",
  text: "Le texte",
  send: "Envoyer au groupe",
  copy: "Copier le texte",
  save: "Enregistrer l’image",
  copied: "Texte copié : colle-le dans le groupe.",
  selected: "Le texte est sélectionné : copie-le.",
  saved: "Si l’image n’arrive pas dans tes fichiers, garde le doigt dessus.",
  notSent: "L’envoi n’a pas marché. Copie le texte et enregistre l’image.",
  noPicture: "L’image n’a pas pu être dessinée. Le texte, lui, est prêt.",
  noWords: "Il faut du réseau pour préparer ce message.",

  dawn: "L’aube",
  verdict: "Le verdict",
  fell: (amount: number): string => (amount > 1 ? "n’ont pas passé la nuit" : "n’a pas passé la nuit"),
  votedOut: (amount: number): string => `${amount > 1 ? "quittent" : "quitte"} la plage, sur ordre du village`,
  calm: { title: "Mer d’huile", lead: "La nuit n’a fait aucune victime" },
  quiet: { title: "Première nuit calme", lead: "La chasse commence la nuit prochaine" },
  spared: (amount: number): string => (amount > 1 ? "échappent au verdict" : "échappe au verdict"),
  tie: "Égalité !",
  nobody: { title: "Personne ne part", lead: "Le village n’élimine personne" },
  ballots: "Qui a voté contre qui",
  double: "×2 : la voix du Maire",
  pack: "Qui chassait la nuit",
  pile: (name: string, votes: string, voters: string) => `${name}, ${votes} : ${voters}`,
  epitaph: (name: string) => `Épitaphe · ${name}`,
  quoted: (text: string) => `« ${text} »`,
  listed: (title: string, text: string) => `${title} : ${text}`,
  when: (weekday: string, hour: string) => `${weekday} ${hour}`,
  paused: "La partie est en pause",
  next: {
    election: (when) => `Élection du Maire${until(when)}`,
    hunt: (when) => `La nuit est tombée : choix secrets${until(when)}`,
    rescue: (when) => (when ? `Le jour se lève ${when}` : "Le jour va se lever"),
    morning: (when) => (when ? `Le vote ouvre ${when}` : "À suivre : le vote du village"),
    vote: (when) => `Le vote est ouvert${until(when)}`,
    evening: (when) => (when ? `La nuit tombe ${when}` : "À suivre : la nuit"),
  } satisfies Record<Exclude<StepName, "lobby" | "over">, Next>,
  nextElection: (when?: string) => `À suivre : l’élection du Maire${when ? `, ${when}` : ""}`,
  noVote: "Drapeau rouge : pas de vote aujourd’hui",
  decisions: {
    tiebreak: (name) => `${name} doit trancher`,
    shot: (name) => `${name} a un dernier tir`,
    succession: (name) => `${name} choisit qui lui succède`,
  } satisfies Record<DecisionKind, (name: string) => string>,
  by: (what: string, when?: string) => (when ? `${what}, d’ici ${when}` : what),
};

export const shareWords = catalogue(french, () => import("./share.en"));
