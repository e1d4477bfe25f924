/** What each variant changes in the rulebook and in the rules of the other cards. */

import type { Card, HouseRules, VariantCard } from "../../protocol";
import { catalogue } from "../language";

/** New words in place of the usual ones, or `more` after them. */
interface Amendment {
  points?: Record<string, { body?: string; more?: string }>;
  cards?: Partial<Record<Card, { power?: string; details?: string; more?: string }>>;
}

export const french: Partial<Record<keyof HouseRules | VariantCard, Amendment>> = {
  quiet_first_night: {
    points: {
      night: { more: "La première est calme : ni chasse, ni potion." },
      firstEvening: {
        body: "L’inspection et le soupçon se préparent pendant l’élection, comme le couple de Cupidon. Le reste attend la deuxième nuit.",
      },
    },
    cards: {
      planchiste: {
        power: "Dès la deuxième nuit, tu choisis une victime avec tes complices. Le jour, tu n’y es pour rien.",
        details:
          "La première nuit, tu découvres tes complices, sans chasser. Ensuite, tu vois leurs votes. La cible la plus citée tombe ; à égalité, le sort choisit. Sans vote, pas de victime.",
      },
      secouriste: { more: "Aucune ne sert la première nuit." },
      bateau: {
        power:
          "Dès la deuxième nuit, tu mets quelqu’un à l’abri de chaque chasse. Jamais la même personne deux nuits de suite.",
      },
    },
  },
  blank_ballot: {
    points: {
      vote: {
        body: "Après une journée de débats, tu votes contre quelqu’un, ou blanc. La personne qui a le plus de voix est éliminée, sauf si le vote blanc en a davantage ; à égalité, le Maire tranche. On voit alors tous les bulletins, et une nouvelle nuit commence.",
      },
    },
  },
  parity: {
    points: {
      planchistes: {
        body: "dès qu’ils sont aussi nombreux que le camp des Kitesurfeurs. Ils se connaissent, et frappent la nuit.",
      },
    },
  },
  hidden_cards: {
    points: {
      morning: { body: "On apprend qui n’a pas passé la nuit. Sa carte reste secrète jusqu’à la fin." },
      vote: { more: "Qui s’en va garde sa carte secrète." },
    },
    cards: { dehooke: { more: "Dès que c’est à toi de tirer, tout le monde connaît ta carte." } },
  },
  bateau: {
    points: {
      tonight: { more: "Le Bateau sécu aussi." },
      rankedNight: { more: "La protection du Bateau sécu également." },
    },
    cards: { planchiste: { more: "Une cible que le Bateau sécu protège s’en sort." } },
  },
  local: { cards: { planchiste: { more: "Un Local survit à une chasse." } } },
  transfuge: {
    cards: {
      moniteur: {
        power:
          "Une fois par nuit, tu découvres la carte de quelqu’un. Méfiance : un Transfuge passe pour un Planchiste.",
        details:
          "La réponse arrive aussitôt sur ton écran secret, où elle reste. Elle donne la vraie carte, sauf celle d’un Transfuge, et jamais le camp d’un Wingfoiler.",
      },
    },
  },
  loueur: {
    points: {
      kitesurfeurs: { more: "Ils n’ont pas besoin d’éliminer le Loueur." },
      planchistes: { more: "Le Loueur gagne avec eux, sans compter dans leur nombre." },
    },
    cards: { planchiste: { more: "Le Loueur est de ton camp, mais tu ne sais pas qui c’est." } },
  },
};

export const amendmentWords = catalogue(french, () => import("./amendments.en"));
