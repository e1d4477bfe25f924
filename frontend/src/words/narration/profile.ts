import { count } from "../grammar";
import { catalogue } from "../language";

export const french = {
  emoji: "Ton emoji",
  initial: "Ton initiale, sans emoji",
  epitaph: "Épitaphe",
  yourEpitaph: "Ton épitaphe",
  shown: "Tout le monde la lira si tu tombes. Le meneur peut la relire avant.",
  example: "J’avais dit de prendre la 9.",
  frozen: "Tu peux changer d’avis jusqu’à la distribution.",
  tooLong: (extra: number) => `${count(extra, "caractère")} de trop.`,
  save: "Enregistrer",
};

export const profileWords = catalogue(french, () => import("./profile.en"));
