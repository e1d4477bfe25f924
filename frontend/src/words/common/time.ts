import { count } from "../grammar";
import { catalogue } from "../language";

export const french = {
  tomorrow: "demain",
  firstOfMonth: "1er",
  anyMoment: "imminent",
  until: (moment: string) => `Jusqu’à ${moment}`,
  left: (span: string) => `encore ${span}`,
  inZone: (city: string) => `(heure de ${city})`,
  days: (amount: number) => count(amount, "jour"),
  day: (day: number) => `Jour ${day}`,
  nightOf: (day: number) => `Nuit ${day}`,
};

export const timeWords = catalogue(french, () => import("./time.en"));
