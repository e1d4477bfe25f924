import type { Camp, Result, StepName } from "../../protocol";
import { count } from "../grammar";
import { catalogue } from "../language";

export const french = {
  players: (amount: number) => count(amount, "joueur"),
  inPlay: (amount: number) => `${amount} en jeu`,
  votes: (amount: number) => `${amount} voix`,
  doubled: (name: string) => `${name} (Maire, ×2)`,
  nobody: "Personne (vote blanc)",
  blank: "Vote blanc",
  otherVotes: "Les autres votes",
  steps: {
    lobby: "Sur la plage",
    election: "Élection du Maire",
    hunt: "La nuit",
    rescue: "Fin de la nuit",
    morning: "Le matin",
    vote: "Vote du village",
    evening: "Le verdict",
    over: "Partie terminée",
  } satisfies Record<StepName, string>,
  results: {
    kitesurfeurs: "Les Kitesurfeurs gagnent",
    planchistes: "Les Planchistes gagnent",
    couple: "Le couple gagne",
    nobody: "Aucun camp ne survit",
    stopped: "Partie arrêtée",
  } satisfies Record<Result, string>,
  camps: { kitesurfeurs: "Kitesurfeurs", planchistes: "Planchistes" } satisfies Record<Camp, string>,
  /** The steps that Drapeau rouge empties. */
  calledOff: { vote: "Drapeau rouge", evening: "La soirée" },
};

export const gameWords = catalogue(french, () => import("./game.en"));
