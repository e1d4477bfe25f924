import { catalogue } from "../language";

export const french = {
  tagline: "Des Planchistes se cachent parmi vous. Vous avez tout le séjour pour les trouver.",
  codeTooShort: "Le code d’une partie a 6 caractères.",
  join: "Rejoindre",
  create: "Créer une partie",
};

export const homeWords = catalogue(french, () => import("./home.en"));
