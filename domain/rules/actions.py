"""What players do."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from domain.cards import CARD_OF_POWER, POWERS
from domain.cards.powers import Holder, Power, Status
from domain.events import Acted, DoneSet, Withdrew
from domain.model.game import Game
from domain.model.limits import MAX_PLAYERS
from domain.model.refusals import Reason, Refusal, require
from domain.model.roster import Member
from domain.model.terms import RUNNING, Seat
from domain.rules import decisions
from domain.rules.command import Action, BaseCommand, Right
from domain.rules.looks import require_card_seen
from domain.transaction import Transaction

PowerName = Annotated[str, Field(max_length=32)]

_WHY_NOT: dict[Status, Reason] = {
    "later": Reason.WRONG_STEP,
    "played": Reason.ALREADY_PLAYED,
    "spent": Reason.POWER_SPENT,
}


class Choose(Action):
    """Takes up an offer: a ballot, a hunch, a power or a choice left in advance."""

    type: Literal["choose"] = "choose"
    power: PowerName
    targets: Annotated[tuple[Seat, ...], Field(max_length=MAX_PLAYERS)]


def choose(tx: Transaction, command: Choose, player: Member) -> None:
    begin_action(tx, player.id)
    power, holder = _open_power(tx.game, player.id, command.power)
    require(power.allows(tx.game, holder, command.targets), Reason.ILLEGAL_TARGET)
    power.use(tx, holder, command.targets)


@dataclass(frozen=True)
class UseUnchecked:
    """For simulated games, where the checks of `Choose` would take most of the time. The targets were on offer."""

    seat: Seat
    power: str
    targets: tuple[Seat, ...]


def use_unchecked(tx: Transaction, command: UseUnchecked) -> None:
    POWERS[command.power].use(tx, Holder(command.seat), command.targets)


class Withdraw(Action):
    type: Literal["withdraw"] = "withdraw"
    power: PowerName


def withdraw(tx: Transaction, command: Withdraw, player: Member) -> None:
    begin_action(tx, player.id)
    power, holder = _open_power(tx.game, player.id, command.power)
    require(power.chosen(tx.game, holder) is not None, Reason.NOTHING_TO_WITHDRAW)
    tx.emit(Withdrew(seat=player.id, power=power.name))


class Done(Action):
    type: Literal["done"] = "done"
    done: bool = True


def say_done(tx: Transaction, command: Done, player: Member) -> None:
    begin_action(tx, player.id)
    tx.emit(DoneSet(seat=player.id, done=command.done))


class Decide(BaseCommand):
    right = Right.PLAYER
    steps = RUNNING
    type: Literal["decide"] = "decide"
    decision: int
    target: Seat | None
    """None declines a shot, or picks nobody in a tie with the blank ballots."""


def take_decision(tx: Transaction, command: Decide, player: Member) -> None:
    decision = tx.play.decision
    if decision is None or decision.id != command.decision:
        raise Refusal(Reason.DECISION_CLOSED)
    require(decision.seat == player.id, Reason.NOT_YOUR_DECISION)
    require(tx.game.paused_at is None, Reason.PAUSED)
    require_card_seen(tx.game, player.id)
    declines = command.target is None and decisions.may_decline(tx.play, decision)
    require(declines or command.target in decisions.options(tx.play, decision), Reason.ILLEGAL_TARGET)
    tx.emit(Acted())
    decisions.resolve(tx, decision, command.target)


def begin_action(tx: Transaction, seat: Seat) -> None:
    """Refuses a player who can't play just now."""
    require(seat not in tx.play.dead, Reason.YOU_ARE_DEAD)
    require(tx.game.paused_at is None, Reason.PAUSED)
    require_card_seen(tx.game, seat)
    tx.emit(Acted())


def _open_power(game: Game, seat: Seat, name: str) -> tuple[Power, Holder]:
    require(name in POWERS, Reason.NO_SUCH_POWER)
    holder = Holder(seat)
    if rules := CARD_OF_POWER.get(name):
        holder = rules.holder(game, seat)
        require(holder.real or (game.settings.alibis and rules.is_in_play(game)), Reason.NO_SUCH_POWER)
    require(POWERS[name].is_offered(game, holder), Reason.NO_SUCH_POWER)
    if (status := POWERS[name].status(game, holder)) != "open":
        raise Refusal(_WHY_NOT[status])
    return POWERS[name], holder
