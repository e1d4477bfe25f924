/** A player's marks on the others. They never leave the phone, and hold no text, in which a secret could be written down. */

import { useEffect, useState } from "preact/hooks";
import { isRecord, load, save } from "../net/storage";
import { useGameView } from "./game-view";

const MARKS = ["trust", "doubt", "suspect"] as const;

export type Mark = (typeof MARKS)[number];

export type Marks = Partial<Record<number, Mark>>;

export function marksIn(code: string): Marks {
  const stored = Object.entries(load(`notebook:${code}`, isRecord) ?? {});
  return Object.fromEntries(stored.filter((entry): entry is [string, Mark] => MARKS.includes(entry[1] as Mark)));
}

/** Gives a player the next mark, or none after the last. It reads afresh, since another tab may have written. */
export function turnMark(code: string, player: number): Marks {
  const marks = marksIn(code);
  const held = marks[player];
  marks[player] = MARKS[held ? MARKS.indexOf(held) + 1 : 0];
  save(`notebook:${code}`, marks);
  return marks;
}

/** Marks are about one deal. A phone that missed the return to the lobby still has its new card to flip. */
export function useFreshNotebook() {
  const { game, own } = useGameView();
  const isNewDeal = game.lobby !== null || game.never_flipped.includes(own.id);
  useEffect(() => {
    if (isNewDeal) save(`notebook:${game.code}`, undefined);
  }, [isNewDeal, game.code]);
}

export function useNotebook() {
  const { code } = useGameView().game;
  const [marks, setMarks] = useState(() => marksIn(code));
  return { marks, turn: (player: number) => setMarks(turnMark(code, player)) };
}
