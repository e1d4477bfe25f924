import { count } from "../grammar.en";
import { listOf } from "../language";
import type { french } from "./secret";

export const english: typeof french = {
  title: "My secrets",
  lesson: "To play, tap your real card in “My secrets”. Any other opens an alibi: a fake screen that does nothing.",
  prepare: "Get your night ready while you have signal.",
  rank: { title: "Mayor, leave your ranking", hint: "It breaks a tie even if you are asleep." },
  claim: {
    title: "Which card is yours?",
    hint: "Tap your own to play. Any other opens an alibi: a fake screen that does nothing.",
    converted: "To play, tap your new camp’s card. Any other is an alibi.",
    forgotten: "Forgotten it? Ask to see it again",
    asking: "Your request goes as soon as there is signal.",
    asked: "You have asked: the host can reopen your card.",
  },
  yourCard: "Your card",
  otherCard: "Change",
  invented: "If this isn’t your card, this box is made up and does nothing.",
  telling: "This game has no alibis: this box would give you away, so keep it hidden.",
  nothing: "Nothing to play in this box. Take your time over your notebook.",
  alwaysTrue: "True, whatever your card",
  noFact: "Nothing special to know.",
  notebook: {
    title: "Your notebook",
    state: (marks) => (marks ? count(marks, "mark") : "Who can you trust?"),
    hint: "Tap a name to change its mark: trusted, unsure, suspect. Your notebook stays on this phone.",
    marks: { trust: "trusted", doubt: "unsure", suspect: "suspect" },
    done: "Done",
  },

  unchosen: "Nothing chosen yet.",
  noted: (names) => `Noted: ${names}.`,
  list: (names, ranked) => (ranked ? names.join(", or else ") : listOf(names)),
  anyone: "anyone",
  out: (name) => `${name} (out)`,
  lost: (names, many) => `${names} ${many > 1 ? "are" : "is"} out: choice cancelled.`,
  played: (names) => `Played at nightfall: ${names}.`,
  nonePlayed: "By nightfall, this choice was no longer possible.",
  spent: "Already played.",

  counts: "This choice is no alibi.",
  countsIf: (card) => `Counts only if your card really is ${card}.`,
  howMany(least, most, ranked) {
    if (most === 1) return "Tap a name.";
    if (ranked) return most > 3 ? "Tap names, in order." : `Tap up to ${most} names, in order.`;
    return least === most ? `Tap ${most} names.` : "Tap as many names as you like.";
  },
  unsent: (names) => `To confirm: ${names}.`,
  final: (names) => `To confirm, once and for all: ${names}.`,
  refused: "That choice wasn’t counted.",
  barred: "You can’t pick that name here.",
  abandoned: "Your last secret choice wasn’t confirmed.",
  validate: "Confirm",
  forAnyone: "Anyone",
  yes: (names) => `Yes, ${names}`,
  back: "Back",
  hide: "Hide",
};
