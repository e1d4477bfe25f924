import { MINUTE } from "../net/clock";
import { onWall, type Zone } from "./zone";

/** What the phone's clock says when the zone's says `hour`, around the instant `at`. */
export function onPhoneClock(hour: string, zone: Zone, at: number): string {
  const lead = onWall(at, zone) - at + new Date(at).getTimezoneOffset() * MINUTE;
  return new Date(Date.parse(`2000-01-01T${hour}Z`) - Math.round(lead / MINUTE) * MINUTE).toISOString().slice(11, 16);
}
