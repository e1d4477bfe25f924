import { catalogue } from "../language";

export const french = {
  share: "Partager",
  elected: "Le village a son Maire",
  dawn: "Le jour se lève",
  count: "Le dépouillement",
  skip: "Passer",
  verdict: "Le verdict",
  twist: "Coup de théâtre !",
  news: "Du nouveau",
  away: "Depuis ta dernière visite",
};

export const momentWords = catalogue(french, () => import("./moments.en"));
