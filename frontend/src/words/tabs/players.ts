import type { Cause, Rank } from "../../protocol";
import { catalogue } from "../language";

const causes: Record<Cause, string> = {
  night: "victime de la nuit",
  vote: "victime du vote",
  grief: "victime du chagrin",
  shot: "victime d’un tir",
  eliminated: "décision du meneur",
  removed: "a quitté la partie",
};

const ranks: Record<Rank, string> = { meneur: "meneur", co_meneur: "co-meneur", guest: "" };

export const french = {
  living: "En jeu",
  away: "Places réservées",
  expected: "pas encore là",
  neverCame: "n’a pas joué",
  dead: "Hors jeu",
  watching: "Dans le public",
  you: "toi",
  mayor: "Maire",
  bot: "robot",
  voted: "A voté",
  wantsSeat: "demande une place",
  causes,
  ranks,
};

export const playerWords = catalogue(french, () => import("./players.en"));
