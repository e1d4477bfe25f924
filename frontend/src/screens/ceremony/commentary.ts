/** What is heard of a beat: by a screen reader, and from a television. */

import type { Entry } from "../../protocol";
import { pilesOf } from "../../state/ballots";
import type { GameView } from "../../state/game-view";
import { NOBODY } from "../../state/house-rules";
import type { Cue } from "../../state/staging";
import { ceremonyWords } from "../../words/ceremony/ceremony";
import { gameWords } from "../../words/play/game";
import { sentence } from "../play/Entries";
import type { Beat } from "./timeline";

const PILES_SPOKEN = 3;

export const factOf = (entry: Entry, gameView: GameView) => sentence(entry, gameView.game.news, gameView);

/** Whoever goes by a tie-break is the Maire's pick, and not the village's. */
export function captionOf(entry: Entry, { game, name }: GameView): string {
  const { fates, picks } = ceremonyWords();
  const { cause = "vote", players: [seat = 0] = [] } = entry;
  const tieBreak = game.news.find(
    ({ kind, caused_by, players }) => kind === "tie_broken" && caused_by === entry.caused_by && players?.includes(seat),
  );
  return cause === "vote" && tieBreak?.actor !== undefined ? picks(name(tieBreak.actor)) : fates[cause];
}

export function leadInOf({ cause, actor = 0, timed_out }: Entry, { name }: GameView): string {
  const words = ceremonyWords();
  if (cause === "shot") return words.aims(name(actor));
  return timed_out ? words.timeIsUp : words.hasChosen(name(actor));
}

/** It changes only a few times in a staging, so that each sentence can be heard out. */
export function spokenOf(beat: Beat, gameView: GameView): string {
  const { name, names } = gameView;
  const words = ceremonyWords();
  switch (beat.kind) {
    case "count":
      if (beat.phase !== "total") return words.inTheBox(beat.order.length);
      return pilesOf(beat.order)
        .slice(0, PILES_SPOKEN)
        .map(({ target, weight }) => `${target === NOBODY ? words.blank : name(target)}, ${gameWords().votes(weight)}.`)
        .join(" ");
    case "roll":
      return words.rollCall;
    case "decision":
      return leadInOf(beat.entry, gameView);
    case "pack":
      return `${words.over}. ${words.pack} ${names(beat.pack)}.`;
    default:
      return factOf(beat.entry, gameView);
  }
}

export function soundOf(beat: Beat): Cue["sound"] | undefined {
  switch (beat.kind) {
    case "count":
      if (beat.phase === "ballot") return beat.order[beat.read - 1]?.weight === 2 ? "double" : "ballot";
      return beat.phase === "total" ? undefined : beat.phase;
    case "roll":
      return ({ open: "dawn", answer: "ballot", suspense: "suspense" } as const)[beat.phase];
    case "decision":
      return "suspense";
    case "fate":
      return beat.phase === "card" && beat.entry.kind === "spared" ? "relief" : beat.phase;
    case "news":
      if (beat.entry.kind === "elected") return "victory";
      return beat.entry.kind === "tie" ? "tie" : beat.entry.kind === "tie_broken" ? "suspense" : "relief";
    case "pack":
      return beat.unmasked ? "card" : "open";
    case "victory":
      return "victory";
  }
}
