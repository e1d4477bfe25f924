import { de } from "../grammar";
import { catalogue } from "../language";

export const french = {
  deal: "Distribuer les cartes",
  dealtTo: (players: number, away: string) =>
    `Les ${players} joueurs reçoivent leur carte. ${away ? `À part ${away}, tout` : "Tout"} le monde est là ?`,
  tiebreak: (name: string) => ({
    title: "Trancher sans attendre",
    hint: `Le bulletin ${de(name)} départage les ex æquo, ou sinon son classement. S’ils ne le peuvent pas, personne ne part.`,
  }),
  shot: (name: string) => ({
    title: "Régler le tir sans attendre",
    hint: `Si ${name} a désigné d’avance quelqu’un qui est encore en jeu, le tir part. Sinon, pas de tir.`,
  }),
  succession: (name: string) => ({
    title: "Régler la succession",
    hint: `Le testament ${de(name)} désigne qui sera Maire. À défaut, c’est le sort.`,
  }),
  closing: {
    election: { title: "Clore l’élection", hint: "Qui a le plus de voix devient Maire, et les votes sont dévoilés." },
    hunt: {
      title: "Clore la chasse",
      hint: "Les Planchistes ne peuvent plus changer de cible. La nuit continue pour les potions.",
    },
    rescue: {
      title: "Faire lever le jour",
      hint: "Les choix de la nuit s’appliquent, et les victimes sont annoncées.",
    },
    morning: { title: "Ouvrir le vote", hint: "Le village peut voter contre un suspect." },
    vote: { title: "Clore le vote", hint: "Les votes sont dévoilés et le verdict tombe." },
    evening: { title: "Faire tomber la nuit", hint: "Tout le monde joue sa nuit, à l’abri des regards." },
  },
  calledOff: {
    night: { title: "Faire lever le jour", hint: "Première nuit calme : il n’y a eu ni chasse ni potion." },
    hunt: {
      title: "Clore la chasse",
      hint: "Pétole : la chasse ne fait aucune victime. La nuit continue pour les potions.",
    },
    morning: { title: "Clore le matin", hint: "Drapeau rouge : le village ne pourra pas voter aujourd’hui." },
    vote: {
      title: "Passer à la soirée",
      hint: "Drapeau rouge : pas de vote aujourd’hui, et personne n’est éliminé.",
    },
  },
  gameMaster: "Maître du jeu",
  haveFinished: (done: number, all: number) => `« J’ai fini » : ${done} sur ${all}.`,
  resume: {
    title: "Reprendre la partie",
    hint: "Les joueurs peuvent de nouveau agir, et il leur reste du temps pour le faire.",
  },
};

export const nextStepWords = catalogue(french, () => import("./next-step.en"));
