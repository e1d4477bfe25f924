import { count } from "../grammar.en";
import type { french } from "./time";

export const english: typeof french = {
  tomorrow: "tomorrow",
  firstOfMonth: "1",
  anyMoment: "any moment",
  until: (moment) => `Until ${moment}`,
  left: (span) => `${span} left`,
  inZone: (city) => `(${city} time)`,
  days: (amount) => count(amount, "day"),
  day: (day) => `Day ${day}`,
  nightOf: (day) => `Night ${day}`,
};
