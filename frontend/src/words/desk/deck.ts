import { count } from "../grammar";
import { catalogue } from "../language";

export const french = {
  more: (card: string) => `${card} : une carte de plus`,
  fewer: (card: string) => `${card} : une carte de moins`,
  following: "Les cartes que tu ne touches pas suivent le nombre de joueurs. Les Kitesurfeurs complètent la table.",
  chosen: "fixé",
  tooEarly: "L’équilibre et la durée s’afficheront dès 4 joueurs.",
  unmeasured: "Pas d’estimation : elle ne vaut que pour le jeu sans variantes.",
  backToProposal: "Revenir à la proposition",
  leans: { even: "Équilibré", kitesurfeurs: "Avantage aux Kitesurfeurs", planchistes: "Avantage aux Planchistes" },
  days: (days: number) => `Environ ${count(days, "jour")}`,
  rounds: (days: number) => `Environ ${count(days, "tour")}`,
  withReserved: ", places réservées comprises",
  estimate: "Une estimation, d’après des parties entre robots.",
};

export const deckWords = catalogue(french, () => import("./deck.en"));
