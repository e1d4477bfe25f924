"""Events of the roster: who is in the game, how it is set, and what its pilots say."""

from typing import Literal

from pydantic import Field

from domain.events.narration import NarrationEvent
from domain.model.roster import DealObstacle, Favour, Letter, SeatPass
from domain.model.settings import Settings
from domain.model.terms import Card, Farewell, Instant, MemberId, Rank
from domain.model.values import Model


class Created(Model):
    type: Literal["created"] = "created"
    code: str
    seed: str
    expires_at: Instant
    settings: Settings


class Joined(Model):
    type: Literal["joined"] = "joined"
    member: MemberId
    name: str
    token_hash: str | None
    seated: bool


class SeatReserved(Model):
    type: Literal["seat_reserved"] = "seat_reserved"
    member: MemberId
    name: str


class Arrived(Model):
    """A reserved seat is claimed."""

    type: Literal["arrived"] = "arrived"
    member: MemberId
    token_hash: str


class EntryCorrected(Model):
    """Someone who missed the reply to their arrival sent it again, with another name or seating."""

    type: Literal["entry_corrected"] = "entry_corrected"
    member: MemberId
    name: str
    seated: bool


class Departed(Model):
    type: Literal["departed"] = "departed"
    member: MemberId
    why: Farewell


class Renamed(Model):
    type: Literal["renamed"] = "renamed"
    member: MemberId
    name: str


class SeatingChanged(Model):
    type: Literal["seating_changed"] = "seating_changed"
    member: MemberId
    seated: bool
    wants_seat: bool


class RankChanged(Model):
    type: Literal["rank_changed"] = "rank_changed"
    member: MemberId
    rank: Rank


class Configured(Model):
    type: Literal["configured"] = "configured"
    settings: Settings


class CardsChosen(Model):
    type: Literal["cards_chosen"] = "cards_chosen"
    cards: dict[Card, int] | None
    pinned: dict[Card, int] = Field(default_factory=dict)


class DealScheduled(Model):
    type: Literal["deal_scheduled"] = "deal_scheduled"
    at: Instant | None


class DealFailed(Model):
    type: Literal["deal_failed"] = "deal_failed"
    reason: DealObstacle


class LockSet(Model):
    type: Literal["lock_set"] = "lock_set"
    locked: bool


class PassIssued(Model):
    type: Literal["pass_issued"] = "pass_issued"
    member: MemberId
    seat_pass: SeatPass


class SeatMoved(Model):
    type: Literal["seat_moved"] = "seat_moved"
    member: MemberId
    token_hash: str
    through: Literal["own_code", "pilot_code", "recovery_code", "claim", "earlier_game"]
    accepted_by: MemberId | None = None
    """The pilot, for a claim."""


class ClaimMade(Model):
    type: Literal["claim_made"] = "claim_made"
    claim: int
    member: MemberId
    token_hash: str
    expires_at: Instant


class ClaimClosed(Model):
    type: Literal["claim_closed"] = "claim_closed"
    token_hash: str
    state: Literal["declined", "lapsed"]


class Declined(Model):
    type: Literal["declined"] = "declined"
    member: MemberId
    request: Favour


class LetterWritten(Model):
    type: Literal["letter_written"] = "letter_written"
    letter: Letter


class LetterRetracted(Model):
    type: Literal["letter_retracted"] = "letter_retracted"
    letter: int


class Announced(Model):
    type: Literal["announced"] = "announced"
    author: str
    text: str
    at_dawn: bool


class Piloted(Model):
    type: Literal["piloted"] = "piloted"
    by: str
    act: str
    subject: str | None
    amount: int | None
    text: str | None


class RematchOpened(Model):
    type: Literal["rematch_opened"] = "rematch_opened"
    code: str


class RematchDeleted(Model):
    type: Literal["rematch_deleted"] = "rematch_deleted"


class Descended(Model):
    """This game is the rematch of another."""

    type: Literal["descended"] = "descended"
    previous: str


class Deleted(Model):
    type: Literal["deleted"] = "deleted"


RosterEvent = (
    Created
    | Joined
    | SeatReserved
    | Arrived
    | EntryCorrected
    | Departed
    | Renamed
    | SeatingChanged
    | RankChanged
    | Configured
    | CardsChosen
    | DealScheduled
    | DealFailed
    | LockSet
    | PassIssued
    | SeatMoved
    | ClaimMade
    | ClaimClosed
    | Declined
    | LetterWritten
    | LetterRetracted
    | Announced
    | NarrationEvent
    | Piloted
    | RematchOpened
    | RematchDeleted
    | Descended
    | Deleted
)
