/** What is true, as the game now stands, of a command that wasn't counted. `since` is the journal since it was posted. */

import type { Parcel } from "../../net/outbox";
import type { Command, Entry } from "../../protocol";
import { ballotsOf } from "../../state/ballots";
import type { GameView } from "../../state/game-view";
import { NOBODY, targetOf } from "../../state/house-rules";
import { explain } from "../../ui/Trouble";
import { timeWords } from "../../words/common/time";
import { commandWords } from "../../words/play/commands";
import { noticeWords } from "../../words/play/notices";

/** After these, the command may have been stored all the same. */
const IN_DOUBT: Parcel["refused"][] = ["forgotten", "internal_error", "superseded"];

/** The ballot or the hunch that a parcel carried. A null target is a withdrawal. */
export function openChoiceIn({ command, secret }: Parcel) {
  if (secret || !command || !("power" in command)) return undefined;
  const { power, step } = command;
  if (power !== "vote" && power !== "hunch") return undefined;
  return { power, step, target: command.type === "choose" ? (command.targets[0] ?? NOBODY) : null };
}

/** Whether its step is still open, or open again after an undo. */
const isCurrent = ({ posted }: Parcel, { game }: GameView) =>
  posted?.day === game.day && posted.step === game.step.name;

/** Whom the player's choice names for the server: null if there is none, undefined if this phone can't tell. */
function standing(parcel: Parcel, gameView: GameView, since: Entry[]): number | null | undefined {
  const { game, own } = gameView;
  const choice = openChoiceIn(parcel);
  if (!choice) return undefined;
  if (isCurrent(parcel, gameView)) {
    const viewIsBehind = parcel.refused === "step_closed" && choice.step === game.step.id;
    const offer = own.offers.find(({ power }) => power === choice.power);
    return viewIsBehind || !offer ? undefined : (targetOf(offer.chosen) ?? null);
  }
  const closing = parcel.posted?.step === "election" ? "elected" : "vote_closed";
  const count = since.find(({ kind, day }) => kind === closing && day === parcel.posted?.day);
  if (choice.power !== "vote" || !count) return undefined;
  return ballotsOf(count).find(({ voter }) => voter === own.id)?.target ?? null;
}

/** Whether the choice stands after all, as when it was made again on another phone. */
export function isMadeGood(parcel: Parcel, gameView: GameView, since: Entry[]): boolean {
  const choice = openChoiceIn(parcel);
  return choice !== undefined && choice.target === standing(parcel, gameView, since);
}

export function reasonHolds(parcel: Parcel, gameView: GameView): boolean {
  const { game, own, me } = gameView;
  const passing: Partial<Record<NonNullable<Parcel["refused"]>, boolean>> = {
    paused: game.paused,
    not_paused: !game.paused,
    decision_pending: game.decision !== null,
    card_not_seen: own.card_to_see,
    you_are_dead: Boolean(me.dead),
    step_closed: !isCurrent(parcel, gameView),
  };
  return (parcel.refused && passing[parcel.refused]) ?? true;
}

export function tellRefusal(parcel: Parcel, gameView: GameView, since: Entry[]): string {
  const { refused, posted, secret } = parcel;
  const notices = noticeWords();
  const choice = openChoiceIn(parcel);
  const stands = standing(parcel, gameView, since);
  const inDoubt = IN_DOUBT.includes(refused) && stands === undefined;

  const text = choice && wordsFor(choice.power, gameView);
  const unnamed = secret ? notices.secret : (nameOf(parcel.command, gameView) ?? notices.action);
  const what = !text ? unnamed : choice.target === null ? text.withdrawal : text.naming(choice.target);
  const hasReason = refused && refused !== "forgotten" && refused !== "untold" && reasonHolds(parcel, gameView);
  const isFrozen = parcel.command?.type === "personalise" && refused === "wrong_step";
  return [
    posted && posted.step !== "lobby" && `${dayOf(posted)} ·`,
    (inDoubt ? notices.inDoubt : notices.notCounted)(what),
    hasReason && (isFrozen ? notices.frozen : explain(refused)),
    text && stands !== undefined && (stands === null ? text.none : text.stands(stands)),
    !text && (inDoubt || secret) && isCurrent(parcel, gameView) && notices.check,
  ]
    .filter(Boolean)
    .join(" ");
}

function wordsFor(power: "vote" | "hunch", { name }: GameView) {
  const { blank, [power]: text } = noticeWords();
  return {
    ...text,
    naming: (target: number) => (target === NOBODY ? blank.naming : text.naming(name(target))),
    stands: (target: number) => (target === NOBODY ? blank.stands : text.stands(name(target))),
  };
}

/** Undefined for a command that another release left in the outbox. */
function nameOf(command: Command | undefined, { everyone, name }: GameView): string | undefined {
  if (!command) return undefined;
  const { commands, someone } = commandWords();
  const tell = commands[command.type as keyof typeof commands] as typeof commands.remove | undefined;
  const subject = "member" in command && everyone.find(({ id }) => id === command.member);
  return tell?.(subject ? name(subject.id) : someone);
}

function dayOf({ day, step }: NonNullable<Parcel["posted"]>): string {
  return step === "hunt" || step === "rescue" ? timeWords().nightOf(day) : timeWords().day(day);
}
