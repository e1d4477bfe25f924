import { catalogue } from "../language";

export const french = {
  myGames: "Tes parties",
  rematch: "Revanche",
  removeTrial: "Retirer cet essai",
  deleteTrial: {
    title: "Retirer cet essai",
    body: "La partie d’essai sera supprimée pour de bon.",
    action: "Supprimer",
  },
  forgetTrial: {
    title: "Retirer cet essai",
    body: "Ce téléphone oubliera ta place dans cette partie d’essai.",
    action: "Retirer",
  },
};

export const knownGamesWords = catalogue(french, () => import("./known-games.en"));
