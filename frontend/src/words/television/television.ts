import { catalogue } from "../language";

export const french = {
  join: { title: "Scanne, et prends ta place", orType: "ou tape le code sur" },
  locked: "Les inscriptions sont fermées",
  calls: {
    election: { title: "Qui sera Maire ?", hint: "Regarde ta carte, puis vote sur ton téléphone." },
    night: {
      title: "La nuit tombe sur le spot",
      hint: "Les Planchistes gréent en silence. Tout le monde à son téléphone.",
    },
    vote: { title: "Qui quitte la plage ?", hint: "Vote sur ton téléphone. Tous les bulletins seront lus ici." },
    calledOff: { title: "Pas de vote aujourd’hui", hint: "Tout le monde reste à terre." },
  },
  earlier: "Un peu plus tôt",
  ballots: "Qui a voté contre qui",
  electionBallots: "Qui a voté pour qui",
  dealtCards: "Les cartes distribuées",
  finale: { winners: "Tournée générale pour…", pack: "La meute, c’était…", couple: "Le couple secret" },
  out: "hors jeu",
  cardUnseen: "n’a pas vu sa carte",
  sound: { label: "Son", blocked: "Appuie pour remettre le son" },
};

export const televisionWords = catalogue(french, () => import("./television.en"));
