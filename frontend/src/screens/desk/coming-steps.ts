import type { StepName } from "../../protocol";
import type { GameView } from "../../state/game-view";
import { titleOf } from "../../state/steps";

/** The flag holds for one vote, so for no step after that vote's evening. */
export function comingStepTitles(coming: StepName[], { game }: GameView): string[] {
  const lastFlagged = game.step.name === "vote" ? 0 : coming.indexOf("vote") + 1;
  return coming.map((step, place) =>
    titleOf(step, !game.places.vote && place <= lastFlagged && (step === "evening" || game.step.name !== "vote")),
  );
}
