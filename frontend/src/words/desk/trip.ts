import type { Remedy } from "../../protocol";
import { count } from "../grammar";
import { catalogue } from "../language";

export const french = {
  title: "Le séjour",
  lastEvening: "Dernier soir du séjour (facultatif)",
  past: "Le dernier soir du séjour est passé.",
  remedy: ({ double_above, days, fits }: Remedy) =>
    `Avec deux éliminations par nuit et par vote tant qu’il reste plus de ${double_above} joueurs, et des cartes équilibrées pour cela, elle dure environ ${count(days, "jour")}.${fits ? "" : " Il faudra peut-être la finir autour d’une table."}`,
  mayOverrun: "La partie risque de ne pas finir avant le départ.",
  unmeasured: "Avec des variantes, l’estimation ne peut pas dire si la partie finira avant le départ.",
  double: "Passer à deux éliminations",
  canWait: "Rien ne presse : « Pilotage » te préviendra s’il faut doubler les éliminations.",
  finishAtTable: "Le dernier soir, tu pourras la finir autour d’une table.",
  take: "Accélérer la partie",
  replaceCards: {
    title: "Remplacer les cartes choisies ?",
    body: "Accélérer la partie remplace les cartes choisies par celles de la proposition, équilibrées pour deux éliminations.",
    action: "Remplacer",
  },
  twoPlaces: (above: number) => `Deux éliminations par nuit et par vote, tant qu’il reste plus de ${above} joueurs.`,
  onePlace: "Revenir à une seule",
};

export const tripWords = catalogue(french, () => import("./trip.en"));
