import { count } from "../grammar";
import { catalogue } from "../language";

export const french = {
  farewell: {
    title: (name: string) => `Tu quittes l’eau, ${name}`,
    camp: "Ta session s’arrête ici, mais ton camp peut encore gagner, et toi avec.",
    game: "Chaque jour, devine qui tombera : les fantômes ont leur propre classement.",
    enter: "Hanter la plage",
  },
  title: "Le spot des fantômes",
  secret: "Les vivants n’en voient rien avant la fin.",
  topics: { vote: "Le vote", night: "La nuit", hunch: "Soupçon" },
  played: "choix fait",
  questions: {
    vote: "Qui le village va-t-il désigner ?",
    night: "Qui va tomber cette nuit ?",
    hunch: "Qui soupçonnes-tu ?",
  },
  stakes: (places: number): string =>
    places > 1 ? "Deux noms, un point par nom juste." : "Un point si tu vois juste.",
  hunchStakes: "Ton flair compte toujours : il sera jugé à la fin.",
  spares: (places: number): string =>
    `Jusqu’à trois noms, dans l’ordre : ${places > 1 ? "les deux premiers encore en jeu comptent" : "le premier encore en jeu compte"}.`,
  noOne: "personne",
  nobody: "Personne",
  noted: (inOrder: string[]) => `C’est noté : ${inOrder.join(", sinon ")}`,
  oneMore: (name: string) => `C’est noté : ${name}. Et qui d’autre ?`,
  dropped: (names: string, amount: number) => `${names} ${amount > 1 ? "ne sont" : "n’est"} plus en jeu.`,
  closed: "Les jeux sont faits : le village a déjà vu un résultat.",
  tied: "Les jeux sont faits : il reste à trancher l’égalité.",
  nothingOpen: "Pas de vote à deviner aujourd’hui. Reviens plus tard, pour la nuit.",
  ranking: "Le classement des fantômes",
  alone: "Tu as le spot pour toi. Prends de l’avance : du monde arrive.",
  points: (points: number) => count(points, "pt"),
  you: "toi",
  back: "de retour en jeu",
  right: "Bien vu !",
  wrong: "Raté !",
  called: (named: string) => `Tu avais dit : ${named}.`,
  said: (named: string, outcome: string) => `Ton pronostic : ${named}. Résultat : ${outcome}.`,
  earlier: "Tes pronostics précédents",
  others: "La suite du classement",
};

export const ghostWords = catalogue(french, () => import("./ghosts.en"));
