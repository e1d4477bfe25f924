/** Times are told in the game's zone, whatever the phone's. */

import { DAY, HOUR, MINUTE, SECOND, serverNow } from "../net/clock";
import { timeWords } from "./common/time";
import { locale } from "./language";
import { cityOf, onWall, type Zone } from "./zone";

const HOUR_AND_MINUTE = { hour: "2-digit", minute: "2-digit" } as const;

const format = (at: number, zone: Zone, options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat(locale(), { timeZone: "UTC", ...options })
    .format(onWall(at, zone))
    .replace(/\b1 /, `${timeWords().firstOfMonth} `);

export const hourOf = (at: number, zone: Zone) => format(at, zone, HOUR_AND_MINUTE);

export const dateOf = (at: number, zone: Zone) => format(at, zone, { day: "numeric", month: "long" });

export const weekdayOf = (at: number, zone: Zone) => format(at, zone, { weekday: "long" });

/** With the zone's city, if the phone's own clock would say another hour. */
export function timeOf(at: number, zone: Zone): string {
  const hour = hourOf(at, zone);
  const onPhone = new Intl.DateTimeFormat(locale(), HOUR_AND_MINUTE).format(at);
  return hour === onPhone ? hour : `${hour} ${timeWords().inZone(cityOf(zone))}`;
}

export function momentOf(at: number, zone: Zone): string {
  const dayOf = (instant: number) => Math.floor(onWall(instant, zone) / DAY);
  const daysAway = dayOf(at) - dayOf(serverNow());
  return daysAway ? `${dayName(at, zone, daysAway)} ${timeOf(at, zone)}` : timeOf(at, zone);
}

/** A weekday alone is only true of one day within the week. */
function dayName(at: number, zone: Zone, daysAway: number): string {
  if (daysAway === 1) return timeWords().tomorrow;
  const date = Math.abs(daysAway) < 7 ? {} : ({ day: "numeric", month: "long" } as const);
  return format(at, zone, { weekday: "long", ...date });
}

/** By the minute: a screen reader says it again at each change. */
export const age = (span: number) => (span < HOUR ? `${Math.max(1, Math.ceil(span / MINUTE))} min` : duration(span));

export function duration(span: number): string {
  const two = (value: number) => String(Math.floor(value)).padStart(2, "0");
  if (span >= 2 * DAY) return timeWords().days(Math.floor(span / DAY));
  // Without its last unit, « 15 h 04 » would read as a time of day.
  if (span >= 3 * HOUR) return `${Math.round(span / HOUR)} h`;
  if (span >= HOUR) return `${Math.floor(span / HOUR)} h ${two((span % HOUR) / MINUTE)} min`;
  if (span >= 10 * MINUTE) return `${Math.floor(span / MINUTE)} min`;
  const seconds = Math.max(0, Math.ceil(span / SECOND));
  return seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${two(seconds % 60)}`;
}
