/** A night's hunt, in one sentence. */

import type { DayView, DeedView, EscapeView } from "../../protocol";
import type { GameView } from "../../state/game-view";
import { listOf } from "../../words/language";
import { cardWords } from "../../words/play/cards";
import { deedWords } from "../../words/tabs/deeds";
import { huntWords } from "../../words/tabs/hunt";

type Naming = Pick<GameView, "name" | "names">;

const isHuntVote = ({ power }: DeedView) => power === "hunt";

const saves = ({ power, targets }: DeedView, { player, powers }: EscapeView) =>
  powers.includes(power) && targets.includes(player);

/** Whether the sentence tells of this deed. While the hunt is open there is none. */
export const isInTheHunt = (deed: DeedView, { prey, escapes }: DayView) =>
  prey !== null && (isHuntVote(deed) || escapes.some((escape) => saves(deed, escape)));

export function huntLine(day: DayView, naming: Naming): string {
  const { name, names } = naming;
  const hunt = huntWords();
  const prey = day.prey ?? [];
  const votes = day.deeds.filter(isHuntVote);
  const targets = [...new Set(votes.flatMap((vote) => vote.targets))];
  const clauses = (say: typeof hunt.chase, seats: number[]) =>
    listOf(
      seats.map((seat) => {
        const hunters = votes.filter((vote) => vote.targets.includes(seat)).map((vote) => vote.player);
        return say(names(hunters), hunters.length, name(seat));
      }),
    );
  if (!prey.length && !votes.length) return day.hunt_called_off ? hunt.windless : hunt.nobody;
  if (!prey.length) return hunt.calledOff(clauses(hunt.aim, targets));

  const passedOver = targets.filter((seat) => !prey.includes(seat));
  const rescues = listOf(day.escapes.flatMap((escape) => rescuesOf(escape, day, naming)));
  if (day.prey_drawn) return hunt.drawn(clauses(hunt.aim, targets), names(prey), rescues);
  return hunt.agreed(clauses(hunt.chase, prey), clauses(hunt.prefer, passedOver), rescues);
}

function rescuesOf(escape: EscapeView, { deeds }: DayView, { name }: Naming): string[] {
  const who = name(escape.player);
  const card = cardWords().cards[escape.card];
  const sentences = escape.powers.length
    ? deeds.filter((deed) => saves(deed, escape)).map((deed) => deedWords(deed.power)?.(name(deed.player), who, ""))
    : [card.survives?.(who) ?? huntWords().ownCard(who, card.name)];
  // The full stop stays if it is that of a name, such as "Léa B.".
  return sentences.flatMap((sentence) => (sentence?.endsWith(who) ? sentence : (sentence?.replace(/\.$/, "") ?? [])));
}
