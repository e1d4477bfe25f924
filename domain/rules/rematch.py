"""A game's rematch: who is in it, and how its seats follow those of the game before."""

from dataclasses import dataclass
from typing import Literal

from domain.events import (
    CardsChosen,
    Descended,
    Joined,
    LineAdded,
    Personalised,
    RankChanged,
    RematchDeleted,
    RematchOpened,
    SeatMoved,
    SeatReserved,
)
from domain.model.game import Game
from domain.model.roster import Member, Roster
from domain.model.terms import Rank, StepName
from domain.rules.command import Control
from domain.rules.founding import open_game
from domain.rules.passes import awaits_a_pilots_code, may_move
from domain.transaction import Transaction


class Rematch(Control):
    steps = frozenset({StepName.OVER})
    type: Literal["rematch"] = "rematch"


def ask_for_rematch(tx: Transaction, command: Rematch, pilot: Member) -> None:
    """Only the service can see other games: it goes on with `OpenRematch` there, and `LinkRematch` here."""


@dataclass(frozen=True)
class OpenRematch:
    """The same group with the same tokens, ranks, cards, settings and writings, less those who went home.

    A meneur who went home keeps the game, without a seat. Nobody is checked again: an older game may hold names
    that it would now refuse.
    """

    previous: Game
    code: str
    seed: str


def open_rematch(tx: Transaction, command: OpenRematch) -> None:
    previous = command.previous
    open_game(tx, command.code, command.seed, previous.settings, zone_in_use=previous.timing.zone)
    tx.emit(Descended(previous=previous.code))
    for member in previous.roster.members.values():
        stays = not previous.play.has_left(member.id)
        if stays and member.away:
            tx.emit(SeatReserved(member=tx.game.roster.arrivals + 1, name=member.name))
        elif stays or member.rank is Rank.MENEUR:
            joined, seated = tx.game.roster.arrivals + 1, member.seated and stays
            tx.emit(Joined(member=joined, name=member.name, token_hash=member.token_hash, seated=seated))
            if member.is_pilot:
                tx.emit(RankChanged(member=joined, rank=member.rank))
            if member.emoji or member.epitaph:
                tx.emit(Personalised(member=joined, emoji=member.emoji, epitaph=member.epitaph))
    for number, line in enumerate(previous.roster.narration.lines, start=1):
        tx.emit(LineAdded(line=number, topic=line.topic, text=line.text))
    if previous.roster.chosen_cards is not None:
        tx.emit(CardsChosen(cards=dict(previous.roster.chosen_cards)))
    elif previous.roster.pinned_cards:
        tx.emit(CardsChosen(cards=None, pinned=dict(previous.roster.pinned_cards)))


@dataclass(frozen=True)
class LinkRematch:
    """Has a game lead to its rematch."""

    code: str


def link_rematch(tx: Transaction, command: LinkRematch) -> None:
    tx.emit(RematchOpened(code=command.code))


@dataclass(frozen=True)
class UnlinkRematch:
    """Stops a game from leading to a rematch that was deleted."""

    code: str


def unlink_rematch(tx: Transaction, command: UnlinkRematch) -> None:
    if tx.game.roster.rematch == command.code:
        tx.emit(RematchDeleted())


@dataclass(frozen=True)
class FollowMove:
    """Repeats a seat's last move in a rematch, if whoever allowed it could have allowed it here."""

    earlier: Game
    moved: Member


def follow_move(tx: Transaction, command: FollowMove) -> None:
    earlier, moved = command.earlier, command.moved
    roster, warrant = tx.game.roster, moved.moved_on
    if warrant is None or moved.token_hash is None or roster.knows(moved.token_hash):
        return
    if (member := _counterpart(roster, earlier.roster, moved)) is None:
        return
    if warrant.issuer_token_hash is None:
        if member.rank is Rank.MENEUR:
            tx.emit(SeatMoved(member=member.id, token_hash=moved.token_hash, through="recovery_code"))
    elif (issuer := roster.holder_of(warrant.issuer_token_hash)) and _could_move(tx, issuer, member):
        tx.emit(SeatMoved(member=member.id, token_hash=moved.token_hash, through="earlier_game"))


def _could_move(tx: Transaction, issuer: Member, member: Member) -> bool:
    return not awaits_a_pilots_code(tx, member) if issuer.id == member.id else may_move(issuer, member)


def _counterpart(roster: Roster, earlier: Roster, moved: Member) -> Member | None:
    """The same person in the rematch, where ids and names may differ: a token has opened both seats."""
    held = {member.token_hash: member.id for member in roster.members.values() if member.token_hash}
    seats = {**roster.moved_from, **held}
    shared = (seats[token] for token, owner in earlier.moved_from.items() if owner == moved.id and token in seats)
    return next((roster.members[seat] for seat in shared if seat in roster.members), None)
