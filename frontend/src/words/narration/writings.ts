import { count, de } from "../grammar";
import { catalogue } from "../language";

export const french = {
  intro: "Ajoute les blagues du séjour : elles passent avant celles du jeu, telles quelles dans les deux langues.",
  topic: "Pour raconter",
  topics: {
    death: "Une mort",
    verdict: "Un verdict du village",
    election: "Une élection",
    calm: "Une nuit calme",
    rough: "Une nuit agitée",
  },
  text: "Ta phrase",
  placeholder: "{nom}",
  example: "{nom} a fini les chips de tout le van.",
  insertName: "Insérer le prénom",
  anyone: "Elle peut tomber sur n’importe qui, quelle que soit sa carte.",
  preview: "Aperçu",
  add: "Ajouter",
  yours: (amount: number, most: number) => `Phrases ajoutées : ${amount} sur ${most}`,
  told: "déjà racontée",
  remove: "Retirer",
  removal: { title: "Retirer cette phrase ?", kept: "Là où elle a déjà été racontée, elle reste." },
  epitaphs: (amount: number) => `Relire ${count(amount, "épitaphe")}`,
  erase: "Effacer",
  erasure: (name: string) => ({
    title: `Effacer l’épitaphe ${de(name)} ?`,
    hint: "Le journal le dira. Une fois les cartes distribuées, on ne peut pas en écrire une autre.",
  }),
};

export const writingWords = catalogue(french, () => import("./writings.en"));
