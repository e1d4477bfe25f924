import type { HouseRules } from "../../protocol";
import { catalogue } from "../language";

export const french = {
  title: "Variantes",
  names: {
    quiet_first_night: "Première nuit calme",
    blank_ballot: "Vote blanc",
    parity: "Victoire à parité",
    hidden_cards: "Cartes cachées",
  } satisfies Record<keyof HouseRules, string>,
};

export const houseRuleWords = catalogue(french, () => import("./house-rules.en"));
