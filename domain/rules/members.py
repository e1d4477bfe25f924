"""Who is in the game, under which name and with which rank."""

from dataclasses import dataclass
from typing import Literal

from domain.events import (
    Admitted,
    Departed,
    EntryCorrected,
    Joined,
    LockSet,
    RankChanged,
    Renamed,
    SeatingChanged,
    SeatReserved,
)
from domain.evolve.course import LATE_ARRIVAL
from domain.model.game import Game
from domain.model.limits import MAX_ARRIVALS, MAX_PLAYERS, MAX_SPECTATORS
from domain.model.refusals import Reason, Refusal, require
from domain.model.roster import Member
from domain.model.terms import RUNNING, Farewell, MemberId, Rank, StepName
from domain.model.text import clean_name, same_name
from domain.rules.command import LOBBY, BaseCommand, Control, Right
from domain.transaction import Transaction

_ENTRIES_PER_MEMBER = 5


@dataclass(frozen=True)
class Arrive:
    """After the deal, someone who comes to play watches until a pilot admits them."""

    name: str
    token_hash: str | None
    """A bot has none."""
    to_play: bool


def arrive(tx: Transaction, command: Arrive) -> None:
    """The name comes first: its owner may be on a new phone, and neither the lock nor a limit bars their claim."""
    roster = tx.game.roster
    if any(same_name(clean_name(command.name), roster.members[seat].name) for seat in roster.reserved):
        raise Refusal(Reason.NAME_TAKEN, "reserved")
    name = _free_name(tx.game, command.name)
    require(not roster.locked, Reason.LOCKED)
    require(not _arrivals_spent(tx.game), Reason.TOO_MANY_ARRIVALS)
    member, seated = roster.arrivals + 1, command.to_play and _in_lobby(tx.game)
    _require_room(tx.game, seated=seated)
    tx.emit(Joined(member=member, name=name, token_hash=command.token_hash, seated=seated))
    if command.to_play and not seated:
        tx.emit(SeatingChanged(member=member, seated=False, wants_seat=True))


class ReserveSeat(Control):
    """Keeps a seat for someone who will come after the deal."""

    steps = LOBBY
    type: Literal["reserve_seat"] = "reserve_seat"
    name: str


def reserve_seat(tx: Transaction, command: ReserveSeat, pilot: Member) -> None:
    name = _free_name(tx.game, command.name)
    require(not _arrivals_spent(tx.game), Reason.TOO_MANY_ARRIVALS)
    _require_room(tx.game, seated=True)
    tx.emit(SeatReserved(member=tx.game.roster.arrivals + 1, name=name))


@dataclass(frozen=True)
class CorrectEntry:
    """For someone who missed the reply to their arrival, and has changed the form before sending it again.

    An entry that they have already given is a late copy of a message, and changes nothing.
    """

    member: MemberId
    name: str
    to_play: bool


def correct_entry(tx: Transaction, command: CorrectEntry) -> None:
    game, to_play = tx.game, command.to_play
    member = game.roster.members[command.member]
    if not _in_lobby(game) or game.roster.locked or not 0 < len(member.entered_as) < _ENTRIES_PER_MEMBER:
        return
    if (clean_name(command.name), to_play) not in member.entered_as:
        name = _free_name(game, command.name, owner=member.id)
        if to_play != member.seated:
            _require_room(game, seated=to_play)
        tx.emit(EntryCorrected(member=member.id, name=name, seated=to_play))


def find_member(game: Game, member_id: MemberId) -> Member:
    require(member_id in game.roster.members, Reason.ILLEGAL_TARGET)
    return game.roster.members[member_id]


def find_person(game: Game, member_id: MemberId) -> Member:
    member = find_member(game, member_id)
    require(not member.is_bot and not member.away, Reason.ILLEGAL_TARGET)
    return member


class Sit(BaseCommand):
    """Takes or leaves a seat in the lobby. After the deal, asks a pilot for one."""

    steps = LOBBY | RUNNING
    type: Literal["sit"] = "sit"
    seated: bool


def sit(tx: Transaction, command: Sit, member: Member) -> None:
    if _in_lobby(tx.game):
        require(command.seated != member.seated, Reason.NO_CHANGE)
        require(member.seated or member.is_pilot or not tx.game.roster.locked, Reason.LOCKED)
        _require_room(tx.game, seated=command.seated)
        tx.emit(SeatingChanged(member=member.id, seated=command.seated, wants_seat=False))
    else:
        require(not member.seated, Reason.WRONG_STEP)
        require(member.id not in tx.game.learned.insiders, Reason.KNOWS_SECRETS)
        tx.emit(SeatingChanged(member=member.id, seated=False, wants_seat=command.seated))


class Leave(BaseCommand):
    type: Literal["leave"] = "leave"


def leave(tx: Transaction, command: Leave, member: Member) -> None:
    _see_off(tx, member, Farewell.LEFT)


class Dismiss(Control):
    """Sends away a spectator, or a player before the deal."""

    type: Literal["dismiss"] = "dismiss"
    member: MemberId


def dismiss(tx: Transaction, command: Dismiss, pilot: Member) -> None:
    member = find_member(tx.game, command.member)
    require(not member.is_pilot or pilot.rank is Rank.MENEUR, Reason.NOT_THE_MENEUR)
    _see_off(tx, member, Farewell.DISMISSED)


class Admit(Control):
    steps = LOBBY | RUNNING
    type: Literal["admit"] = "admit"
    member: MemberId


def admit(tx: Transaction, command: Admit, pilot: Member) -> None:
    member = find_member(tx.game, command.member)
    require(not member.seated, Reason.NO_CHANGE)
    require(member.id not in tx.game.learned.insiders, Reason.KNOWS_SECRETS)
    _require_room(tx.game, seated=True)
    tx.emit(SeatingChanged(member=member.id, seated=True, wants_seat=False))
    if not _in_lobby(tx.game):
        tx.emit(Admitted(seat=member.id, hand=LATE_ARRIVAL))


class Rename(Control):
    steps = LOBBY | RUNNING
    type: Literal["rename"] = "rename"
    member: MemberId
    name: str


def rename(tx: Transaction, command: Rename, pilot: Member) -> None:
    member = find_member(tx.game, command.member)
    tx.emit(Renamed(member=member.id, name=_free_name(tx.game, command.name, owner=member.id)))


class Lock(Control):
    type: Literal["lock"] = "lock"
    locked: bool


def lock(tx: Transaction, command: Lock, pilot: Member) -> None:
    roster = tx.game.roster
    renews = not command.locked and (_arrivals_spent(tx.game) or not roster.takes_claims)
    require(renews or command.locked != roster.locked, Reason.NO_CHANGE)
    tx.emit(LockSet(locked=command.locked))


class Appoint(Control):
    right = Right.MENEUR
    type: Literal["appoint"] = "appoint"
    member: MemberId
    co_meneur: bool


def appoint(tx: Transaction, command: Appoint, meneur: Member) -> None:
    member, rank = (
        find_person(tx.game, command.member),
        Rank.CO_MENEUR if command.co_meneur else Rank.GUEST,
    )
    require(member.id != meneur.id, Reason.MENEUR_STAYS)
    require(member.rank is not rank, Reason.NO_CHANGE)
    tx.emit(RankChanged(member=member.id, rank=rank))


class HandOver(Control):
    right = Right.MENEUR
    type: Literal["hand_over"] = "hand_over"
    member: MemberId


def hand_over(tx: Transaction, command: HandOver, meneur: Member) -> None:
    successor = find_person(tx.game, command.member)
    require(successor.id != meneur.id, Reason.NO_CHANGE)
    tx.emit(RankChanged(member=meneur.id, rank=Rank.CO_MENEUR))
    tx.emit(RankChanged(member=successor.id, rank=Rank.MENEUR))


def _see_off(tx: Transaction, member: Member, why: Farewell) -> None:
    require(member.rank is not Rank.MENEUR, Reason.MENEUR_STAYS)
    require(not member.seated or _in_lobby(tx.game), Reason.WRONG_STEP)
    tx.emit(Departed(member=member.id, why=why))


def _free_name(game: Game, typed: str, owner: MemberId | None = None) -> str:
    name = clean_name(typed)
    others = (member for member in game.roster.members.values() if member.id != owner)
    require(not any(same_name(name, other.name) for other in others), Reason.NAME_TAKEN)
    return name


def _require_room(game: Game, *, seated: bool) -> None:
    players = len(game.roster.seats)
    if seated:
        require(players < MAX_PLAYERS, Reason.TABLE_FULL)
    else:
        require(len(game.roster.members) - players < MAX_SPECTATORS, Reason.TOO_MANY_SPECTATORS)


def _arrivals_spent(game: Game) -> bool:
    return game.roster.arrivals - game.roster.arrivals_at_opening >= MAX_ARRIVALS


def _in_lobby(game: Game) -> bool:
    return game.play.step.name is StepName.LOBBY
