/** Each power's line in the story. */

import type { PowerName } from "../../protocol";
import { de } from "../grammar";
import { catalogue } from "../language";

type Deed = (who: string, whom: string, card: string) => string;

export const french: Record<PowerName, Deed> = {
  vote: (who, whom) => `${who} vote : ${whom}.`,
  hunt: (who, whom) => `${who} chasse ${whom}.`,
  hunt_tonight: (who, whom) => `${who} chassera ${whom}.`,
  inspect: (who, whom, card) => `${who} inspecte ${whom} : ${card}.`,
  inspect_tonight: (who, whom) => `${who} inspectera ${whom}.`,
  save: (who, whom) => (who === whom ? `${who} boit sa potion de vie.` : `${who} donne sa potion de vie à ${whom}.`),
  poison: (who, whom) => `${who} verse sa potion de mort à ${whom}.`,
  poison_tonight: (who, whom) => `${who} empoisonnera ${whom}.`,
  order: (who, whom) => `${who} sauvera d’office ${whom}.`,
  aim: (who, whom) => `Dernier tir ${de(who)}, au cas où : ${whom}.`,
  link_tonight: (who, whom) => `${who} formera un couple : ${whom}.`,
  link: (who, whom) => `${who} forme un couple : ${whom}.`,
  croissant: (who, whom) =>
    `Pendant le vote, ${who} ${who === whom ? "s’offre son Croissant" : `offre son Croissant à ${whom}`}.`,
  hunch: (who, whom) => `${who} soupçonne ${whom}.`,
  prefer: (who, whom) => `Classement ${de(who)} : ${whom}.`,
  hunch_tonight: (who, whom) => `${who} soupçonnera ${whom}.`,
  testament: (who, whom) => `Testament ${de(who)} : ${whom}.`,
  guard: (who, whom) =>
    who === whom ? `${who} reste à l’abri sur son bateau.` : `${who} fait monter ${whom} sur son bateau.`,
  guard_tonight: (who, whom) => `${who} protégera ${whom}.`,
};

const deeds = catalogue(french, () => import("./deeds.en"));

/** Undefined for a later release's power. */
export const deedWords = (power: PowerName): Deed | undefined => deeds()[power];
