import type { french } from "./decisions";

export const english: typeof french = {
  final: "This choice is final.",
  twoPlaces: "Two players may go today: you pick one at a time.",
  holdFire: "Hold fire",
  withNobody: "The blank vote is part of the tie, so the place may stay empty.",
  pickNobody: "Pick nobody",
  tiebreak: {
    yours: "A tie: you decide",
    theirs: (name) => `A tie: ${name} must decide`,
    otherwise: "With no answer, your ballot decides, or else your ranking. If neither can, nobody goes.",
    confirm: (name) => `Pick ${name}?`,
  },
  shot: {
    yours: "Your last shot: whom do you take along?",
    theirs: (name) => `${name} is lining up a last shot`,
    otherwise: "With no answer, you shoot whoever you named in advance, if anyone.",
    confirm: (name) => `Shoot ${name}?`,
  },
  succession: {
    yours: "Who is Mayor after you?",
    theirs: (name) => `${name} is choosing the next Mayor`,
    otherwise: "With no answer, the successor you named takes over, or else chance.",
    confirm: (name) => `Make ${name} Mayor?`,
  },
};
