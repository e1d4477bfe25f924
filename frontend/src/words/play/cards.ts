import { signal } from "@preact/signals";
import { VARIANT_CARDS, type Card, type FactKind, type VariantCard } from "../../protocol";
import { catalogue, withWords } from "../language";
import type { french as variantsFrench } from "../variants/cards";

export interface PowerWords {
  title: string;
  hint: string;
  /** When a power that is closed will open. Without it, a closed power has no line. */
  later?: string;
  /** What an open power is for, on its line, until a choice is made. */
  when?: string;
  /** For a power that kills: the question to answer before a choice is sent. */
  confirm?: (whom: string) => string;
}

type FactLine = (names: string[], card: string, night: number) => string;
export type FactWords = Partial<Record<FactKind, FactLine>>;

type Variants = typeof variantsFrench;

export interface CardWords {
  /** French in every language, since the whole table says it aloud. */
  name: string;
  /** The name in the reader's language. */
  translation: string;
  /** What its holder reads as they flip it. */
  power: string;
  /** What the rules add. */
  details: string;
  powers?: Record<string, PowerWords>;
  /** What an overseer reads once something is used up. */
  spent?: Record<string, string>;
  /** The news when it saves someone from a verdict. */
  spared?: (who: string) => string;
  /** The story's line when its holder lives through a hunt. */
  survives?: (who: string) => string;
}

const cards = {
  kitesurfeur: {
    name: "Kitesurfeur",
    translation: "Kitesurfeur",
    power: "Tes armes : ton flair, ta parole et ton bulletin de vote.",
    details: "Observe, recoupe les votes, convaincs : c’est le nombre qui fait gagner ton camp.",
  },
  planchiste: {
    name: "Planchiste",
    translation: "Planchiste",
    power: "La nuit, tu choisis une victime avec tes complices. Le jour, tu n’y es pour rien.",
    details:
      "Dès la première nuit, tu connais tes complices et tu vois leurs votes. La cible la plus citée tombe ; à égalité, le sort choisit. Sans vote, pas de victime.",
    powers: {
      hunt: {
        title: "Ta cible",
        hint: "Qui chasser cette nuit ? Le nom le plus cité par la meute tombe.",
        later: "La chasse ouvre à la tombée de la nuit.",
      },
      hunt_tonight: {
        title: "Ta cible de ce soir",
        hint: "À la tombée de la nuit, ton vote ira au premier nom encore possible.",
      },
    },
  },
  moniteur: {
    name: "Moniteur",
    translation: "Moniteur",
    power: "Une fois par nuit, tu découvres la carte de quelqu’un.",
    details:
      "La réponse arrive aussitôt sur ton écran secret, où elle reste. Elle donne la carte, jamais le camp d’un Wingfoiler.",
    powers: {
      inspect: {
        title: "Ton inspection",
        hint: "De qui veux-tu voir la carte ? La réponse arrive aussitôt.",
        later: "Tu pourras voir une carte cette nuit.",
      },
      inspect_tonight: {
        title: "Ton inspection de ce soir",
        hint: "À la tombée de la nuit, tu verras la carte du premier nom encore possible.",
      },
    },
  },
  secouriste: {
    name: "Secouriste",
    translation: "Secouriste",
    power:
      "Une potion de vie pour sauver la cible de la nuit, une potion de mort pour qui tu veux. Chacune sert une fois.",
    details:
      "En fin de nuit, tant que tu as ta potion de vie, tu vois la cible et tu peux la sauver, même si c’est toi. Les deux potions peuvent servir la même nuit.",
    powers: {
      save: {
        title: "Potion de vie",
        hint: "Veux-tu sauver la cible de la chasse ? Cette potion ne sert qu’une fois.",
        later: "Elle se donne en fin de nuit, s’il y a une cible.",
      },
      poison: {
        title: "Potion de mort",
        hint: "Elle tue à l’aube, et ne sert qu’une fois. Tu peux la garder pour plus tard.",
        later: "Elle se verse la nuit.",
        when: "Seulement si tu veux tuer quelqu’un.",
        confirm: (whom) => `Empoisonner ${whom} ? Rien n’en sauve.`,
      },
      poison_tonight: {
        title: "Potion de mort, ce soir",
        hint: "Elle tuera à l’aube le premier nom encore possible, et ne sert qu’une fois.",
        when: "Seulement si tu veux tuer quelqu’un.",
        confirm: (whom) => `Empoisonner ${whom} ? Rien n’en sauve.`,
      },
      order: {
        title: "Ta consigne",
        hint: "Si la chasse les vise pendant que tu dors, qui ta potion de vie doit-elle sauver ?",
        when: "Qui sauver, si tu dors ?",
      },
    },
    spent: { save: "potion de vie utilisée", poison: "potion de mort utilisée" },
  },
  dehooke: {
    name: "Déhooké",
    translation: "Déhooké",
    power: "Si tu tombes, tu ne pars pas sans compagnie : un dernier tir emporte qui tu veux.",
    details:
      "Quelle que soit ta fin, tu as un temps limité pour tirer, et rien ne protège de ce tir. Tu n’en as qu’un.",
    powers: {
      aim: {
        title: "Ton dernier tir",
        hint: "Si tu es Déhooké et que tu tombes sans tirer à temps, qui emportes-tu ?",
        when: "Si tu es Déhooké",
      },
    },
    spent: { shot: "tir utilisé" },
  },
  cupidon: {
    name: "Cupidon",
    translation: "Cupidon",
    power:
      "La première nuit, tu unis deux personnes : aucune ne survivra à l’autre. De camps opposés, elles gagnent en restant seules.",
    details:
      "Tu peux faire partie du couple. Chaque moitié apprend le nom de l’autre, pas sa carte. Si tu ne choisis pas à temps, le sort s’en charge.",
    powers: {
      link_tonight: {
        title: "Ton couple de ce soir",
        hint: "Qui veux-tu unir ? Le couple se formera à la tombée de la nuit.",
      },
      link: {
        title: "Ton couple",
        hint: "Qui veux-tu unir ? Si tu ne choisis pas, le sort le fera.",
        later: "Il se forme la première nuit.",
      },
    },
  },
  croissant: {
    name: "Croissant",
    translation: "Croissant",
    power: "Un seul jour, pendant le vote, tu mets quelqu’un à l’abri du verdict. Toi, par exemple.",
    details:
      "Ton geste reste secret, et il est perdu si le village désigne quelqu’un d’autre. S’il sauve, personne n’est éliminé à la place.",
    powers: {
      croissant: {
        title: "Ton joker",
        hint: "Qui mettre à l’abri du verdict d’aujourd’hui ? Ce joker ne sert qu’une fois dans la partie.",
        later: "Il se joue pendant un vote du village.",
      },
    },
    spent: { croissant: "Croissant offert" },
    spared: (who) => `Un Croissant sauve ${who} !`,
  },
  wingfoiler: {
    name: "Wingfoiler",
    translation: "Wingfoiler",
    power: "Si le vote te désigne, tu as gagné : tu restes en jeu, et le sort te donne un camp.",
    details:
      "Ta carte est alors révélée, mais pas ton nouveau camp, et ta victoire t’est acquise. Si tu tombes autrement, c’est raté.",
    spared: (who) => `${who} était Wingfoiler, gagne son pari et reste en jeu, dans un camp secret.`,
  },
} satisfies Record<Exclude<Card, VariantCard>, CardWords>;

/** The powers that need no card. Those that are used in the open have words in `turn`. */
const powers = {
  hunch: {
    title: "Ton soupçon",
    hint: "Qui soupçonnes-tu cette nuit ? Sans effet sur la partie : le meilleur flair sera salué à la fin.",
    later: "À donner cette nuit",
    when: "Pour cette nuit",
  },
  prefer: {
    title: "Ton classement",
    hint: "Si tu ne tranches pas une égalité à temps, ton vote décide qui part, sinon le premier de ces noms parmi les ex æquo.",
    when: "En cas d’égalité, si tu dors",
  },
  hunch_tonight: {
    title: "Ton soupçon",
    hint: "Cette nuit, il ira au premier nom encore en jeu. Le meilleur flair sera salué à la fin.",
    when: "Pour cette nuit",
  },
  testament: {
    title: "Ton testament",
    hint: "Si un jour tu es Maire et que tu tombes sans répondre à temps, qui te succède ?",
    when: "Si un jour tu es Maire",
  },
} satisfies Record<string, PowerWords>;

const facts: Record<Exclude<FactKind, keyof Variants["facts"]>, FactLine> = {
  accomplice: ([name]) => `${name} chasse avec toi.`,
  accomplice_vote: ([name, target]) => `${name} chasse avec toi et vise ${target}.`,
  answer: ([name], card, night) => `Nuit ${night} : ${name} est ${card}.`,
  lover: ([name]) => `${name} est ton âme sœur : vos vies sont liées.`,
  prey: (names) => `La chasse vise ${names.join(" et ")}.`,
  no_prey: () => "La chasse ne vise personne.",
};

/** Why a choice is missing. */
const remarks = {
  quietNight: "Première nuit calme : ce choix attend la deuxième nuit.",
  noHunt: "Pétole : pas de chasse cette nuit, donc pas de cible à choisir.",
  noNextHunt: "Pétole : la prochaine chasse est annulée. Ta cible ne comptera que si elle est rétablie.",
  noVote: "Drapeau rouge : pas de vote, donc personne à protéger.",
};

export const french = { cards, powers, facts, remarks };

const usualWords = catalogue(french, () => import("./cards.en"));
const variantWords = signal<(() => Variants) | undefined>(undefined);

export type WordsOfCards = typeof cards & Variants["cards"];

export const hasVariantWords = () => variantWords.value !== undefined;

export async function loadVariantWords() {
  variantWords.value = (await withWords(import("../variants/cards"))).variantCardWords;
}

/** For a variant until its words have come, and for a later release's card. */
function standIn(card: Card): CardWords {
  if (VARIANT_CARDS.includes(card)) loadVariantWords().catch(() => undefined);
  const name = card.charAt(0).toUpperCase() + card.slice(1);
  return { name, translation: name, power: "", details: "" };
}

export function cardWords() {
  const [usual, variants] = [usualWords(), variantWords.value?.()];
  const known: Partial<Record<string, CardWords>> = { ...usual.cards, ...variants?.cards };
  const cards = new Proxy(known, { get: (_, card: Card) => known[card] ?? standIn(card) });
  const facts: FactWords = { ...usual.facts, ...variants?.facts };
  return { ...usual, cards: cards as Record<Card, CardWords>, facts };
}
