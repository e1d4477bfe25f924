import { de } from "../grammar";
import { catalogue } from "../language";

export const french = {
  title: "Places réservées",
  lead: "Pour qui arrive après la distribution : sa carte l’attend, secrète, et reste hors jeu d’ici là.",
  name: "Prénom de la personne attendue",
  reserve: "Réserver sa place",
  send: (name: string) => `Envoyer son lien à ${name}`,
  linkHint: "Qui ouvre un lien prend la place : envoie-le en privé, jamais au groupe.",
  invitation: (name: string, link: string) =>
    `${name}, une place t’attend dans notre partie de Planchistes. Ouvre ce lien à ton arrivée, pas avant : il te fait entrer en jeu. ${link}`,
  neverPlanchiste:
    "Avec ces cartes, aucune place réservée ne peut être Planchiste, et tout le monde le saura. Il faut au moins deux Planchistes pour garder le doute.",
  free: (name: string) => ({ title: `Libérer la place ${de(name)}`, hint: "Son lien ne marchera plus." }),
  remove: (name: string, hidden: boolean) => ({
    title: `${name} ne viendra pas`,
    hint: `Sa carte ${hidden ? "reste cachée" : "est révélée"}, et sort de la partie.`,
  }),
  restore: (name: string, hidden: boolean) => ({
    title: `Attendre de nouveau ${name}`,
    hint: `Sa place redevient réservée, avec sa carte${hidden ? "" : ", que tout le monde a vue"}.`,
  }),
  claim: (name: string) => `Quelqu’un demande la place réservée ${de(name)}`,
  checkNumber: (name: string) =>
    `N’accepte que si ${name} te donne ce numéro. L’appareil verra sa carte, et une arrivée ne s’annule pas.`,
};

export const reservedWords = catalogue(french, () => import("./reserved.en"));
