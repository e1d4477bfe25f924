import { useState } from "preact/hooks";
import type { Command, Person } from "../../protocol";
import { useGameView, type GameView } from "../../state/game-view";
import { staysHidden } from "../../state/house-rules";
import { confirm } from "../../ui/confirm";
import { MenuLine } from "../../ui/MenuLine";
import { Trouble } from "../../ui/Trouble";
import { commonWords } from "../../words/common/common";
import { peopleWords } from "../../words/desk/people";
import { reservedWords } from "../../words/desk/reserved";
import { useSeatCode } from "../tabs/SeatCode";
import { traitsOf } from "../tabs/traits";
import { control, isOffered, type Wording } from "./control";
import { BallotForm, CardForm, NameForm } from "./CorrectionForms";
import { ReservationLinks } from "./ReservedSeats";

const FORMS = { cast_ballot: BallotForm, rename: NameForm, change_card: CardForm };

type Form = keyof typeof FORMS;

/** All that a pilot can do about one person. What is offered follows from public facts alone. */
export function Corrections({ person }: { person: Person }) {
  const gameView = useGameView();
  const [form, openForm] = useState<Form>();
  const seatCode = useSeatCode(person.id);
  const traits = traitsOf(person, gameView);
  const Form = form && FORMS[form];

  async function take(wording: Wording, action: Command | Form) {
    if (typeof action === "string") openForm(action);
    else if (action.type !== "issue_code") await control(gameView, wording, action);
    else if (await confirm({ ...wording, body: wording.hint, action: commonWords().confirm }))
      await seatCode.issue(action);
  }

  return (
    <section class="panel menu">
      <h2>
        <bdi>{person.name}</bdi>
      </h2>
      {traits && <p class="hint">{traits}</p>}
      <Trouble problem={seatCode.problem} />
      {gameView.away.includes(person) && !gameView.game.outcome && <ReservationLinks people={[person]} />}
      {corrections(person, gameView).map(([wording, action]) => (
        <MenuLine key={wording.title} {...wording} to={() => take(wording, action)} />
      ))}
      {Form && <Form person={person} close={() => openForm(undefined)} />}
      {seatCode.dialog}
    </section>
  );
}

type Candidate = [applies: unknown, Wording, Command | Form];

function corrections(person: Person, gameView: GameView): [Wording, Command | Form][] {
  return (person.away ? forReservedSeat : forMember)(person, gameView)
    .filter(([applies, , action]) => applies && isOffered(typeof action === "string" ? action : action.type, gameView))
    .map(([, wording, action]) => [wording, action]);
}

function forReservedSeat(person: Person, gameView: GameView): Candidate[] {
  const { game } = gameView;
  const reserved = reservedWords();
  const [member, step, name] = [person.id, game.step.id, gameView.name(person.id)];
  return [
    [true, peopleWords().rename(name), "rename"],
    [game.lobby, reserved.free(name), { type: "dismiss", member }],
    [!person.dead, reserved.remove(name, staysHidden(person, game)), { type: "remove", step, member }],
    [person.dead, reserved.restore(name, staysHidden(person, game)), { type: "revive", step, member }],
  ];
}

function forMember(person: Person, gameView: GameView): Candidate[] {
  const { game, own, me } = gameView;
  const people = peopleWords();
  const [member, step, name] = [person.id, game.step.id, gameView.name(person.id)];
  const seated = game.players.includes(person);
  const alive = seated && !person.dead;
  const hasLeft = person.dead === "removed" || person.gone;
  const human = !person.bot;
  const other = member !== own.id;
  const isCo = person.rank === "co_meneur";
  const outranked = !person.rank || (me.rank === "meneur" && other);

  return [
    [own.desk?.admissible.includes(member), people.admit(name), { type: "admit", member }],
    [person.dead, people.revive(name), { type: "revive", step, member }],
    [alive && human, people.reopen_card(name), { type: "reopen_card", member }],
    [human && other && person.rank !== "meneur", people.issue_code(name), { type: "issue_code", member }],
    [alive && other, people.cast_ballot(name), "cast_ballot"],
    [true, people.rename(name), "rename"],
    [alive && game.mayor !== member, people.name_mayor(name), { type: "name_mayor", step, member }],
    [alive, people.restore_powers(name), { type: "restore_powers", step, member }],
    [alive, people.change_card(name), "change_card"],
    [alive, people.eliminate(name, staysHidden(person, game)), { type: "eliminate", step, member }],
    [alive, people.remove(name, staysHidden(person, game)), { type: "remove", step, member }],
    [person.dead && !hasLeft, people.removeDead(name), { type: "remove", step, member }],
    [human && other && !isCo, people.appoint(name, seated), { type: "appoint", member, co_meneur: true }],
    [isCo, people.demote(name), { type: "appoint", member, co_meneur: false }],
    [human && other, people.hand_over(name, seated), { type: "hand_over", member }],
    [outranked && (!seated || game.lobby), people.dismiss(name), { type: "dismiss", member }],
  ];
}
