import { catalogue } from "../language";

export const french = {
  back: "Retour",
  done: "C’est fait.",
  sections: {
    secrets: { title: "Tous les secrets", hint: "Les cartes, et la nuit en direct" },
    people: { title: "Joueurs et spectateurs", hint: "Carte oubliée, téléphone perdu, retour en jeu, co-meneur…" },
    twists: { title: "Coups de théâtre", hint: "Pétole, tempête, bouteille à la mer…" },
    message: { title: "Écrire un message", hint: "À tout le monde ou à une personne, maintenant ou à l’aube" },
    narration: { title: "Narration", hint: "Tes propres phrases, et les épitaphes" },
    pace: { title: "Rythme et horaires", hint: "Sur plusieurs jours, autour d’une table ou à la main" },
    game: { title: "La partie", hint: "Fermer la porte, code de secours, arrêter, supprimer" },
  },
};

export const deskWords = catalogue(french, () => import("./desk.en"));
