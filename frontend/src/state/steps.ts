/** The names of steps. Under Drapeau rouge there is neither a vote nor a verdict, though their steps still pass. */

import type { StepName } from "../protocol";
import { gameWords } from "../words/play/game";
import { isCalledOff } from "./ballots";
import type { GameView } from "./game-view";

function titleOf(step: StepName, voteCalledOff: boolean): string {
  const { steps, calledOff } = gameWords();
  return voteCalledOff && (step === "vote" || step === "evening") ? calledOff[step] : steps[step];
}

/** Once the vote has closed, `places` speaks of the next one: only the news tell of today's. */
export const isVoteCalledOff = ({ game }: GameView) =>
  game.step.name === "evening" ? game.news.some(isCalledOff) : !game.places.vote;

export const openStepTitle = (gameView: GameView) => titleOf(gameView.game.step.name, isVoteCalledOff(gameView));

/** The flag holds for one vote, so for no step after that vote's evening. */
export function comingStepTitles(coming: StepName[], { game }: GameView): string[] {
  const lastFlagged = game.step.name === "vote" ? 0 : coming.indexOf("vote") + 1;
  return coming.map((step, place) =>
    titleOf(step, !game.places.vote && place <= lastFlagged && (step === "evening" || game.step.name !== "vote")),
  );
}
