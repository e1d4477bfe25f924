/** What the « Maître du jeu » button would do now, and its preview. */

import type { Command, StepName } from "../../protocol";
import type { GameView } from "../../state/game-view";
import { isQuietNight } from "../../state/house-rules";
import { FEW } from "../../ui/Crowd";
import { nextStepWords } from "../../words/desk/next-step";
import { turnWords } from "../../words/play/turn";
import type { Wording } from "./control";

export function nextStep(gameView: GameView): Wording & { command: Command } {
  const { game, name, names, yetToVote = [] } = gameView;
  const next = nextStepWords();
  const { decision, step } = game;
  if (game.lobby) return { title: next.deal, hint: "", command: { type: "deal", step: step.id } };
  const command: Command = { type: "next", step: step.id, decision: decision?.id };
  if (decision) return { ...next[decision.kind](name(decision.player)), command };
  const { title, hint } = closing(gameView);
  const missing = yetToVote.length > 0 && yetToVote.length <= FEW ? turnWords().missing(names(yetToVote)) : "";
  return {
    title,
    hint: [`${progress(gameView)} ${missing}`.trim(), hint].filter(Boolean).join("\n\n"),
    command,
  };
}

/** Under Drapeau rouge, the vote and its verdict are steps in name only. */
export const isCalledOff = (step: StepName, { game }: GameView) =>
  !game.places.vote && (step === "vote" || (step === "evening" && game.step.name === "vote"));

function closing({ game, own, night }: GameView): Wording {
  const { closing, calledOff } = nextStepWords();
  const { step, places } = game;
  if (night && isQuietNight(game)) return calledOff.night;
  if (night && own.desk?.next_step !== "rescue") return closing.rescue;
  if (step.name === "hunt" && !places.hunt) return calledOff.hunt;
  if ((step.name === "morning" || step.name === "vote") && !places.vote) return calledOff[step.name];
  return closing[step.name as keyof typeof closing];
}

export function resumption({ game }: GameView): Wording & { command: Command } {
  return { ...nextStepWords().resume, command: { type: "resume", step: game.step.id } };
}

/** At night a count, and never a name. */
export function progress({ game, own, living, night, yetToVote }: GameView): string {
  if (yetToVote) return `${turnWords().turnout(game.voted.length, living.length)}.`;
  return night || game.settings.timing.pace === "table"
    ? nextStepWords().haveFinished(own.desk?.done ?? 0, living.length)
    : "";
}
