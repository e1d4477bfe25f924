import type { HouseRules, VariantCard } from "../../protocol";
import { catalogue } from "../language";

export const french = {
  none: "Aucune : le jeu classique",
  lead: "Tout le monde voit celles que tu coches. Elles ne changent plus une fois les cartes distribuées.",
  rules: "Règles",
  cards: "Cartes en plus",
  copies: "Chacune prend une place à la table. Pour en mettre plusieurs, va dans « Les cartes ».",
  changes: {
    quiet_first_night: "La première nuit, personne ne tombe : ni chasse, ni potion.",
    blank_ballot: "Au vote du village, on peut voter blanc. Qui a moins de voix que le vote blanc reste en jeu.",
    parity: "Les Planchistes gagnent dès qu’ils sont aussi nombreux que le camp des Kitesurfeurs.",
    hidden_cards: "Qui tombe garde sa carte secrète jusqu’à la fin. Seul un dernier tir la trahit.",
    bateau: "Chaque nuit de chasse, cette carte met quelqu’un à l’abri.",
    local: "Cette carte survit à la première chasse qui aurait dû l’emporter.",
    transfuge: "Du camp des Kitesurfeurs, mais un Moniteur y voit un Planchiste.",
    loueur: "Connaît les Planchistes et gagne avec eux, sans chasser. Eux ne savent pas qui c’est.",
  } satisfies Record<keyof HouseRules | VariantCard, string>,
};

export const variantWords = catalogue(french, () => import("./variants.en"));
