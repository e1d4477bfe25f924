import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { duration, momentOf } from "../src/words/time";
import { onPhoneClock } from "../src/words/phone-clock";

/** No browser's data has these offsets for it: five hours ahead, then six from the small hours of 4 July. */
const zone = {
  name: "Africa/Casablanca",
  offsets: [
    { since: 0, minutes: 300 },
    { since: Date.parse("2027-07-03T21:00Z"), minutes: 360 },
  ],
};

beforeEach(() => void vi.setSystemTime("2027-07-03T18:30Z"));
afterEach(() => void vi.useRealTimers());

test.each([
  ["2027-07-03T18:00Z", "23:00"],
  ["2027-07-04T17:00Z", "demain 23:00"],
  ["2027-07-05T03:00Z", "lundi 09:00"],
  ["2027-07-10T03:00Z", "samedi 10 juillet 09:00"],
  ["2027-07-21T03:00Z", "mercredi 21 juillet 09:00"],
  ["2027-08-01T03:00Z", "dimanche 1er août 09:00"],
  ["2027-06-26T04:00Z", "samedi 26 juin 09:00"],
])("by the server's offsets, %s is %s", (utc, told) => {
  expect(momentOf(Date.parse(utc), zone).replace(" (heure de Casablanca)", "")).toBe(told);
});

test.each([
  [59, "59 min"],
  [64, "1 h 04 min"],
  [179, "2 h 59 min"],
  [239, "4 h"],
  [904, "15 h"],
])("%i minutes are told as %s, which is no time of day", (minutes, told) => {
  expect(duration(minutes * 60_000).replace(/\s/g, " ")).toBe(told);
});

test.each([
  [0, "18:00"],
  [300, "23:00"],
  [420, "01:00"],
  [-210, "14:30"],
])("a phone %i minutes ahead of UTC shows the zone's 23:00 as %s", (ahead, shown) => {
  const offset = vi.spyOn(Date.prototype, "getTimezoneOffset").mockReturnValue(-ahead);
  expect(onPhoneClock("23:00", zone, Date.now())).toBe(shown);
  offset.mockRestore();
});
