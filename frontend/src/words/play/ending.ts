import type { Cause, Result } from "../../protocol";
import { catalogue } from "../language";

/** A death of the night is found at the dawn of the next day. */
const fates: Record<Cause, (day: number) => string> = {
  night: (day) => `Nuit ${day - 1}`,
  vote: (day) => `Vote du jour ${day}`,
  grief: (day) => `Chagrin, jour ${day}`,
  shot: (day) => `Tir, jour ${day}`,
  eliminated: (day) => `Sortie imposée, jour ${day}`,
  removed: (day) => `Départ, jour ${day}`,
};

export const french = {
  mottos: {
    kitesurfeurs: "Plus une voile à l’horizon : le spot est libre.",
    planchistes: "Les ailes sont pliées : le spot est à la planche.",
    couple: "Deux camps, un seul amour, et toute la plage pour deux.",
    nobody: "Ni aile ni voile sur l’eau. Il ne reste que le vent.",
    stopped: "On plie avant la fin, mais les masques tombent.",
  } satisfies Record<Result, string>,
  parity: "Au moins autant de voiles que d’ailes : le village ne fait plus le poids.",
  won: "Tu as gagné. Tournée générale !",
  lost: "Perdu pour cette fois. Le vent tournera.",
  winners: "Ont gagné",
  more: (amount: number) => `${amount} autres`,
  wonBet: (names: string) => `Pari gagné pour ${names}.`,
  pack: "Bas les masques",
  packWas: (size: number): string => (size > 1 ? "La nuit, voici qui chassait." : "La nuit, une seule voile chassait."),
  allies: "Dans leur camp, sans chasser",
  couples: (amount: number): string => (amount > 1 ? "Les couples" : "Le couple"),
  starCrossed: "Tout les opposait, à commencer par leur camp.",
  together: "Ensemble jusqu’au bout.",
  parted: "Leur histoire a fini avant la partie.",
  survivors: "Encore debout",
  standing: "En vie",
  others: "Hors de l’eau avant la fin",
  fates,
  showAll: (amount: number) => `Voir les ${amount} autres`,
  neverCame: "N’ont pas joué",
  story: "Lire le récit",
  wholeStory: "Lire le récit, nuit par nuit",
  rematch: "Lancer la revanche",
  joinRematch: "Rejoindre la revanche",
};

export const endingWords = catalogue(french, () => import("./ending.en"));
