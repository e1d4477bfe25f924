import { expect, test } from "vitest";
import type { StepName } from "../src/protocol";
import { comingStepTitles } from "../src/screens/desk/coming-steps";
import type { GameView } from "../src/state/game-view";
import { openStepTitle } from "../src/state/steps";

const at = (name: StepName, vote: number, news: object[] = []) =>
  ({ game: { step: { name }, places: { vote }, news } }) as unknown as GameView;

test("an evening is named after today's vote, whatever is set for the next", () => {
  expect(openStepTitle(at("evening", 1, [{ kind: "vote_closed", amount: 0 }]))).toBe("La soirée");
  expect(openStepTitle(at("evening", 0, [{ kind: "vote_closed", amount: 1 }]))).toBe("Le verdict");
});

test.each<[StepName, StepName[], string[]]>([
  ["morning", ["vote", "evening", "hunt", "vote"], ["Drapeau rouge", "La soirée", "La nuit", "Vote du village"]],
  ["vote", ["evening", "hunt", "vote", "evening"], ["La soirée", "La nuit", "Vote du village", "Le verdict"]],
  ["evening", ["hunt", "vote", "evening"], ["La nuit", "Drapeau rouge", "La soirée"]],
])("Drapeau rouge, seen from the %s, renames one vote and its evening", (open, coming, titles) => {
  expect(comingStepTitles(coming, at(open, 0))).toEqual(titles);
});
