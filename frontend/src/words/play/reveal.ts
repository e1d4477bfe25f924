import { catalogue } from "../language";

export const french = {
  title: "Ta carte",
  campTitle: "Ton nouveau camp",
  warning: "Un seul regard, une minute au plus. Vérifie que personne ne regarde.",
  flip: "Retourner ma carte",
  youAre: (card: string) => `Tu es ${card}.`,
  joined: (camp: string) => `Tu rejoins les ${camp}.`,
  secretScreen: "Tes choix se feront dans « Mes secrets ».",
  alibis: (card: string) => `Pour jouer, ouvre « Mes secrets » et touche « ${card} ».`,
  rule: "La règle en détail",
  memorised: "C’est retenu",
  goals: {
    kitesurfeurs: "Ton but : débarrasser la plage de tous ses Planchistes.",
    planchistes: "Ton but : qu’il ne reste plus un seul Kitesurfeur.",
    parity: "Ton but : que les Planchistes égalent en nombre le camp des Kitesurfeurs.",
    solo: "Ton but : que le village vote contre toi.",
  },
};

export const revealWords = catalogue(french, () => import("./reveal.en"));
