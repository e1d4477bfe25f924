/** The cards that are never proposed. Screens read these words through `cardWords`, which loads them on demand. */

import type { VariantCard } from "../../protocol";
import { catalogue } from "../language";
import type { CardWords, FactWords } from "../play/cards";

const cards = {
  bateau: {
    name: "Bateau sécu",
    translation: "Bateau sécu",
    power: "Chaque nuit, tu mets quelqu’un à l’abri de la chasse. Jamais la même personne deux nuits de suite.",
    details:
      "Tu peux te choisir. Tu n’arrêtes que la chasse, et personne ne te dit si tu as servi. La carte Secouriste voit la cible quand même.",
    powers: {
      guard: {
        title: "Ta protection",
        hint: "Qui mettre à l’abri de la chasse cette nuit ? La nuit prochaine, il faudra changer.",
        later: "Le bateau sort à la tombée de la nuit.",
      },
      guard_tonight: {
        title: "Ta protection de ce soir",
        hint: "À la tombée de la nuit, tu protégeras le premier nom encore possible.",
      },
    },
  },
  local: {
    name: "Local",
    translation: "Local",
    power: "Tu connais le spot par cœur : tu survis à la première chasse qui aurait dû t’emporter.",
    details:
      "Personne ne l’apprend, pas même toi. Si une autre carte te sauve, tu gardes ta chance. Elle ne vaut que contre la chasse.",
    spent: { withstand: "a déjà survécu à une chasse" },
    survives: (who) => `${who} connaît trop bien le spot, et s’en sort pour cette fois.`,
  },
  transfuge: {
    name: "Transfuge",
    translation: "Transfuge",
    power: "Tu as lâché la planche pour le kite, mais ça se voit encore : un Moniteur te prend pour un Planchiste.",
    details:
      "Seule l’inspection s’y trompe. Tu ne connais pas les Planchistes, ils peuvent te chasser, et tu gagnes avec les Kitesurfeurs.",
  },
  loueur: {
    name: "Loueur",
    translation: "Loueur",
    power:
      "Tu loues leurs planches aux Planchistes : dès la première nuit, tu as leurs noms. Eux ne te connaissent pas.",
    details:
      "Tu gagnes avec eux, mais tu ne chasses pas, tu ne vois pas leurs votes et ils peuvent te chasser. Quand le dernier tombe, tu as perdu.",
  },
} satisfies Record<VariantCard, CardWords>;

const facts = {
  shielded: ([name]) => `La nuit dernière, tu as protégé ${name} : pas deux nuits de suite.`,
  customer: ([name]) => `${name} te loue une planche, et chasse.`,
} satisfies FactWords;

export const french = { cards, facts };

export const variantCardWords = catalogue(french, () => import("./cards.en"));
