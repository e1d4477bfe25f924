import type { AccusedAward, FlairAward, GhostAward, LiarAward } from "../../protocol";
import { count } from "../grammar";
import { catalogue } from "../language";

const unnoticed = (against: number) => (against ? `avec ${against} voix contre` : "sans une voix contre");

export const french = {
  title: "Le palmarès",
  titles: {
    flair: "Le meilleur flair",
    liar: "Le plus beau bluff",
    accused: "L’erreur judiciaire",
    ghost: "Le meilleur fantôme",
  },
  facts: {
    flair: ({ right, named, since }: FlairAward) =>
      `Un Planchiste dans le viseur ${named > 1 ? `${right} fois sur ${named}` : "du premier coup"}, dès le jour ${since}.`,
    liar: ({ votes, against, framed }: LiarAward) =>
      `${count(votes, "vote")} du village ${votes > 1 ? "traversés" : "traversé"} ${unnoticed(against)}${
        framed ? `, en faisant désigner ${count(framed, "Kitesurfeur")}` : ""
      }.`,
    accused: ({ against, designated }: AccusedAward) =>
      `${against} voix contre${designated ? " et un verdict" : ""}, et pourtant rien à se reprocher.`,
    ghost: ({ points }: GhostAward) => `${count(points, "point")} aux pronostics de l’au-delà.`,
  },
};

export const awardWords = catalogue(french, () => import("./awards.en"));
