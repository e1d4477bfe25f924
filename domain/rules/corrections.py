"""How pilots mend a mishap. No refusal here depends on a secret, but for the overseer's own command."""

from typing import Literal

from domain.cards import DECK
from domain.cards.base import start_afresh
from domain.cards.powers import VOTE, Holder
from domain.events import Acted, CardChanged, Chose, MayorNamed, PowersRestored, Revived, WentHome
from domain.model.play import Hand, Proxy
from domain.model.refusals import Reason, require
from domain.model.roster import Member
from domain.model.terms import Card, Cause, MoveKind, Seat, StepName
from domain.model.values import replace
from domain.rules.command import Right, StepControl
from domain.rules.deaths import kill, take_out
from domain.rules.decisions import heir
from domain.rules.obstacles import require_no_obstacle
from domain.transaction import Transaction


class Eliminate(StepControl):
    type: Literal["eliminate"] = "eliminate"
    member: Seat


def eliminate(tx: Transaction, command: Eliminate, pilot: Member) -> None:
    _correct_the_living(tx, command.member)
    kill(tx, [command.member], Cause.ELIMINATED)


class Remove(StepControl):
    type: Literal["remove"] = "remove"
    member: Seat


def remove(tx: Transaction, command: Remove, pilot: Member) -> None:
    seat = command.member
    if seat in tx.play.dead and not tx.play.has_left(seat):
        tx.begin_move(MoveKind.CORRECTION)
        tx.emit(WentHome(seat=seat))
        return
    require(seat in tx.play.living_or_away, Reason.ILLEGAL_TARGET)
    tx.begin_move(MoveKind.CORRECTION)
    take_out(tx, seat, Cause.REMOVED)
    if tx.play.mayor == seat and tx.play.living:
        tx.emit(MayorNamed(mayor=heir(tx, seat), succeeds=seat))


class Revive(StepControl):
    type: Literal["revive"] = "revive"
    member: Seat


def revive(tx: Transaction, command: Revive, pilot: Member) -> None:
    require(command.member in tx.play.dead, Reason.ILLEGAL_TARGET)
    tx.begin_move(MoveKind.CORRECTION)
    tx.emit(Revived(seat=command.member, drawn=False))


class NameMayor(StepControl):
    type: Literal["name_mayor"] = "name_mayor"
    member: Seat


def name_mayor(tx: Transaction, command: NameMayor, pilot: Member) -> None:
    require_no_obstacle(tx.game, command.type)
    require(tx.play.mayor != command.member, Reason.NO_CHANGE)
    _correct_the_living(tx, command.member)
    tx.emit(MayorNamed(mayor=command.member, succeeds=None))


class RestorePowers(StepControl):
    type: Literal["restore_powers"] = "restore_powers"
    member: Seat


def restore_powers(tx: Transaction, command: RestorePowers, pilot: Member) -> None:
    _correct_the_living(tx, command.member)
    tx.emit(PowersRestored(seat=command.member))


class ChangeCard(StepControl):
    right = Right.OVERSEER
    type: Literal["change_card"] = "change_card"
    member: Seat
    card: Card


def change_card(tx: Transaction, command: ChangeCard, overseer: Member) -> None:
    seat, hand = command.member, Hand(command.card, DECK[command.card].camp)
    _correct_the_living(tx, seat)
    require(tx.play.hands[seat].card is not command.card, Reason.NO_CHANGE)
    tx.emit(CardChanged(seat=seat, hand=hand))
    start_afresh(tx, seat)
    DECK[command.card].given_to(tx, seat)


class CastBallot(StepControl):
    """Votes for a player whose phone is dead."""

    steps = frozenset({StepName.ELECTION, StepName.VOTE})
    type: Literal["cast_ballot"] = "cast_ballot"
    member: Seat
    target: Seat | None
    """None for a blank ballot."""
    replace: bool = True
    """False to be refused if the player has cast a ballot of their own."""


def cast_ballot(tx: Transaction, command: CastBallot, pilot: Member) -> None:
    seat, targets = command.member, () if command.target is None else (command.target,)
    require(seat in tx.play.living, Reason.ILLEGAL_TARGET)
    require_no_obstacle(tx.game, command.type)
    require(VOTE.allows(tx.game, Holder(seat), targets), Reason.ILLEGAL_TARGET)
    proxy = Proxy(pilot.name, None)
    if standing := tx.play.choice(VOTE.name, seat):
        require(command.replace or standing.proxy, Reason.ALREADY_PLAYED)
        own = Proxy(pilot.name, next(iter(standing.targets), None), replaced_blank=not standing.targets)
        proxy = replace(standing.proxy or own, by=pilot.name)
    tx.emit(Acted())
    tx.emit(Chose(seat=seat, power=VOTE.name, targets=targets, proxy=proxy))


def _correct_the_living(tx: Transaction, seat: Seat) -> None:
    require(seat in tx.play.living, Reason.ILLEGAL_TARGET)
    tx.begin_move(MoveKind.CORRECTION)
