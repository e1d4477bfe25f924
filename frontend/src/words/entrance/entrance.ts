import { catalogue } from "../language";

export const french = {
  eyebrow: "Le Loup-Garou du kite",
  code: "Code de la partie",
  trial: "Partie d’essai, avec des robots",
  yourName: "Ton prénom",
  joinTitle: "Rejoins la partie",
  pitch: [
    "C’est un Loup-Garou : tu reçois une carte secrète, et des Planchistes se cachent parmi vous.",
    "La nuit, ils éliminent quelqu’un. Le jour, vous votez pour les démasquer.",
    "Tout se joue sur ton téléphone, sans compte.",
  ],
  invited: (meneur: string) => `${meneur} t’attend sur la plage.`,
  alreadyDealt: "Les cartes sont déjà distribuées. Le meneur peut te faire entrer.",
  alreadyOver: "Cette partie est terminée, mais tu peux en lire le récit.",
  takeSeat: "Prendre une place",
  askSeat: "Demander une place",
  watch: "Juste regarder",
  haveSeatCode: "J’ai déjà une place dans cette partie",
  haveReservedSeat: "Une place m’a été réservée",
  tryAgain: "Saisir un autre code",
  chatApp:
    "Cette messagerie risque d’oublier ta place. Ouvre le lien dans Safari ou Chrome : menu ⋯, puis « Ouvrir dans le navigateur ».",
  copyLink: "Copier le lien",
};

export const entranceWords = catalogue(french, () => import("./entrance.en"));
