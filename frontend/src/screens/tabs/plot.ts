/** The order of the story: the public journal as it was written, with each day's secrets at their time. */

import type { ChangeView, DayView, Entry, HandView } from "../../protocol";

export type TimeOfDay = ChangeView["time"];

export const TIMES: TimeOfDay[] = ["day", "evening", "night"];

/** Public entries, and then the secrets of one time of day, if any are due. */
export interface Passage {
  entries: Entry[];
  secrets?: TimeOfDay;
}

export interface PlottedDay {
  day: DayView;
  passages: Passage[];
}

export function plot(days: DayView[], journal: Entry[]): PlottedDay[] {
  const entriesByDay = fromDawnToDawn(journal);
  return days.map((day, place) => ({ day, passages: passagesOf(entriesByDay[place] ?? []) }));
}

/** Where cards were hidden, the journal's deaths have none. The story has no secret left to keep. */
export function withCards(journal: Entry[], hands: HandView[]): Entry[] {
  const cardOf = ({ players }: Entry) => hands.find(({ player }) => players?.includes(player))?.card;
  return journal.map((entry) => (entry.kind === "died" && !entry.card ? { ...entry, card: cardOf(entry) } : entry));
}

/** An entry's own `day` won't do: one that outlasts an undo keeps a day that the game has gone back from. */
function fromDawnToDawn(journal: Entry[]): Entry[][] {
  const days: Entry[][] = [];
  for (const entry of journal) {
    if (entry.kind === "dealt" || entry.kind === "dawn") days.push([]);
    days.at(-1)?.push(entry);
  }
  return days;
}

function passagesOf(entries: Entry[]): Passage[] {
  const placeOf = (kind: Entry["kind"], otherwise: number) => {
    const place = entries.findIndex((entry) => entry.kind === kind);
    return place < 0 ? otherwise : place;
  };
  const end = placeOf("ended", entries.length);
  const nightfall = placeOf("nightfall", end);
  const verdict = placeOf("vote_closed", nightfall);
  // A convert's camp is told with his reprieve.
  const evening = entries.findLastIndex((entry) => entry.kind === "spared") + 1 || nightfall;
  const night = Math.min(nightfall + 1, end);
  return [
    { entries: entries.slice(0, verdict), secrets: "day" },
    { entries: entries.slice(verdict, evening), secrets: "evening" },
    { entries: entries.slice(evening, night), secrets: "night" },
    { entries: entries.slice(night) },
  ];
}
