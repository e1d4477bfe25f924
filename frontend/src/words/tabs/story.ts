import type { HunchScore } from "../../protocol";
import { de } from "../grammar";
import { catalogue } from "../language";

export const french = {
  notYet: "Le récit s’ouvrira à la fin de la partie.",
  secretsOf: (night: number) => `Nuit ${night}, en secret`,
  opening: (players: number, pack: string, size: number) =>
    `Il était une fois ${players} personnes sur une plage. ${
      size ? `Parmi elles, ${pack} ${size > 1 ? "cachaient" : "cachait"} une planche à voile…` : "Tout semblait calme…"
    }`,
  allies: (names: string, size: number) => `Dans l’ombre, ${names} ${size > 1 ? "jouaient" : "jouait"} pour ce camp.`,
  goToDay: "Aller à un jour",
  trueCard: (line: string, card: string) => `${line} Fausse piste : sa vraie carte est ${card}.`,
  backToEnding: "Revoir le résultat",
  hunches: "Les soupçons de la nuit",
  score: ({ right, named }: HunchScore) => `${right} ${right > 1 ? "bons soupçons" : "bon soupçon"} sur ${named}`,
  ghosts: "Les pronostics des fantômes",
  download: "Télécharger le récit",
  headings: {
    day: (day: number) => `Jour ${day}, en secret`,
    evening: (day: number) => `Soir ${day}, en secret`,
  },
  drawnCouple: (cupidon: string, couple: string) => `Faute de choix ${de(cupidon)}, le sort unit ${couple}.`,
  converted: (name: string, camp: string) => `Le sort range ${name} dans le camp des ${camp}.`,
  newCard: (name: string, card: string) => `${name} reçoit une autre carte : ${card}.`,
  toThePack: (name: string) => `${name}, aux Planchistes`,
  signal: (sender: string, text: string) => `${sender} : « ${text} »`,
  beforeUndo: (line: string) => `${line} C’était avant un retour en arrière.`,
};

export const storyWords = catalogue(french, () => import("./story.en"));
