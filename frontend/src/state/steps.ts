/** The names of steps. Under Drapeau rouge there is neither a vote nor a verdict, though their steps still pass. */

import type { StepName } from "../protocol";
import { gameWords } from "../words/play/game";
import { isCalledOff } from "./ballots";
import type { GameView } from "./game-view";

export function titleOf(step: StepName, voteCalledOff: boolean): string {
  const { steps, calledOff } = gameWords();
  return voteCalledOff && (step === "vote" || step === "evening") ? calledOff[step] : steps[step];
}

/** Once the vote has closed, `places` speaks of the next one: only the news tell of today's. */
export const isVoteCalledOff = ({ game }: GameView) =>
  game.step.name === "evening" ? game.news.some(isCalledOff) : !game.places.vote;

export const openStepTitle = (gameView: GameView) => titleOf(gameView.game.step.name, isVoteCalledOff(gameView));
