/** Who did what, in words: the pilots' acts, and the secrets for the story and for a meneur who doesn't play. */

import type { Session } from "../../net/session";
import {
  POWERS_BEFORE_THE_PREY,
  type ChangeView,
  type DayView,
  type DeedView,
  type Entry,
  type SignalView,
  type Story,
} from "../../protocol";
import type { GameView } from "../../state/game-view";
import { cardWords } from "../../words/play/cards";
import { gameWords } from "../../words/play/game";
import { secretWords } from "../../words/play/secret";
import { deedWords } from "../../words/tabs/deeds";
import { huntWords } from "../../words/tabs/hunt";
import { journalWords } from "../../words/tabs/journal";
import { signalText } from "../../words/play/signals";
import { storyWords } from "../../words/tabs/story";
import { isolated } from "../../words/typography";
import { huntLine, isInTheHunt } from "./hunt";
import type { TimeOfDay } from "./plot";

export async function wholeStory(session: Session, fromDay = 1): Promise<Story> {
  const story = await session.ask({ type: "story", from_day: fromDay });
  if (story.next_day === null) return story;
  return { ...story, days: [...story.days, ...(await wholeStory(session, story.next_day)).days] };
}

export function deedLine(deed: DeedView, { name, names }: GameView): string {
  const { player, power, targets, card } = deed;
  const whom = targets.length ? names(targets) : power === "vote" ? gameWords().blank : secretWords().anyone;
  const tell = deed.drawn ? storyWords().drawnCouple : deedWords(power);
  const plain = tell?.(name(player), whom, card ? cardWords().cards[card].name : "") ?? "";
  const line = deed.true_card ? storyWords().trueCard(plain, cardWords().cards[deed.true_card].name) : plain;
  return deed.before_undo ? storyWords().beforeUndo(line) : line;
}

export const headingOf = ({ day }: DayView, time: TimeOfDay) =>
  time === "night" ? storyWords().secretsOf(day) : storyWords().headings[time](day);

/** A line of a chapter. The page gives the hunt and the signals a look of their own. */
export interface Secret {
  text: string;
  isHunt?: boolean;
  signal?: SignalView;
}

export function secretsOf(day: DayView, time: TimeOfDay, gameView: GameView): Secret[] {
  const deeds = day.deeds.filter((deed) => deed.time === time && !isInTheHunt(deed, day));
  const first = POWERS_BEFORE_THE_PREY.flatMap((power) => deeds.filter((deed) => deed.power === power));
  const told = (deed: DeedView) => ({ text: deedLine(deed, gameView) });
  return [
    ...day.changes.filter((change) => change.time === time).map((change) => ({ text: changeLine(change, gameView) })),
    ...first.map(told),
    ...day.signals.filter((signal) => signal.time === time).map((signal) => signalled(signal, gameView)),
    ...(time === "night" && day.prey ? [hunted(day, gameView)] : []),
    ...deeds.filter((deed) => !first.includes(deed)).map(told),
  ];
}

function signalled(signal: SignalView, { name }: GameView): Secret {
  const story = storyWords();
  return { text: story.signal(story.toThePack(name(signal.player)), signalText(signal, name)), signal };
}

function hunted(day: DayView, gameView: GameView): Secret {
  const quiet = day.day === 1 && gameView.game.settings.house_rules.quiet_first_night;
  return { text: quiet ? huntWords().quiet : huntLine(day, gameView), isHunt: true };
}

function changeLine({ player, converted, card, camp }: ChangeView, { name }: GameView): string {
  const { cards } = cardWords();
  const { camps } = gameWords();
  return converted && camp
    ? storyWords().converted(name(player), camps[camp])
    : storyWords().newCard(name(player), cards[card].name);
}

export function pilotsAct({ act, by = "", subject = "", amount = 0 }: Entry): string | undefined {
  const { acts, unknownAct } = journalWords();
  return act && `${isolated(by)} ${acts[act]?.(isolated(subject), amount) ?? unknownAct}`;
}
