"""The roster: who is in a game and how it is set. Undo leaves it alone."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from domain.model.narration import Narration
from domain.model.settings import Settings
from domain.model.terms import HOUR, Card, Farewell, Instant, MemberId, Rank, Seat

CLAIM_LIFETIME = HOUR
MAX_WAITING_CLAIMS = 10
MAX_CLAIMS = 100

Favour = Literal["card", "seat"]
"""What a member may ask of a pilot."""

DealObstacle = Literal[
    "too_few_players", "too_many_cards", "no_planchiste", "no_kitesurfeur", "too_many_away", "parity_at_deal"
]
"""The reasons for which a deal can be refused. They are stored, which the other reasons are not."""


@dataclass(frozen=True)
class Warrant:
    """On whose word a seat last moved, which a rematch weighs before it follows."""

    issuer_token_hash: str | None
    """None for the recovery code."""


@dataclass(frozen=True)
class Member:
    id: MemberId
    name: str
    token_hash: str | None
    """None for a bot, and for a reserved seat."""
    seated: bool
    rank: Rank = Rank.GUEST
    wants_seat: bool = False
    wants_card: bool = False
    passes_issued: int = 0
    declined: tuple[Favour, ...] = ()
    entered_as: tuple[tuple[str, bool], ...] = ()
    """Each name and seating that they gave on arrival. Empty once either has been changed in the game."""
    moved_on: Warrant | None = None
    away: bool = False
    """Whether this is a reserved seat that nobody has claimed."""
    emoji: str | None = None
    epitaph: str | None = None

    @property
    def is_bot(self) -> bool:
        return self.token_hash is None and not self.away

    @property
    def is_pilot(self) -> bool:
        return self.rank is not Rank.GUEST

    @property
    def is_overseer(self) -> bool:
        """The right to pilot gives the right to see secrets only to those who don't play."""
        return self.is_pilot and not self.seated


@dataclass(frozen=True)
class SeatPass:
    """A code that moves a member to another phone. The code itself is derived from the seed."""

    issuer: MemberId
    serial: int
    """A member's own count up from 1. A pilot's is its journal line, negated: it owes nothing to their quiet moves."""
    expires_at: Instant


@dataclass(frozen=True)
class SeatClaim:
    """A new browser's request for a member's seat."""

    id: int
    member: MemberId
    expires_at: Instant
    state: Literal["open", "declined", "lapsed"] = "open"

    def waits(self, now: Instant) -> bool:
        return self.state == "open" and now < self.expires_at


@dataclass(frozen=True)
class Letter:
    """A pilot's own text, to one player or to all."""

    id: int
    author: MemberId
    signature: str
    text: str
    to: Seat | None
    dawn: int | None
    """The day whose dawn delivers it, if it isn't delivered at once."""

    def is_delivered_by(self, day: int) -> bool:
        return self.dawn is None or self.dawn <= day


@dataclass(frozen=True)
class Roster:
    settings: Settings
    members: Mapping[MemberId, Member] = field(default_factory=dict)
    arrivals: int = 0
    arrivals_at_opening: int = 0
    """How many had come when a pilot last unlocked the game: the limit counts from there."""
    former_tokens: Mapping[str, Farewell] = field(default_factory=dict)
    moved_from: Mapping[str, MemberId] = field(default_factory=dict)
    """Whose seat each token opened before it moved."""
    claims: Mapping[str, SeatClaim] = field(default_factory=dict)
    """The latest ones, by the claimant's token hash."""
    claims_made: int = 0
    claims_at_opening: int = 0
    chosen_cards: Mapping[Card, int] | None = None
    """The meneur's own choice, which Kitesurfeurs fill up. None follows the proposal."""
    pinned_cards: Mapping[Card, int] = field(default_factory=dict)
    """Counts that override the proposal, while no whole deck is chosen."""
    deal_at: Instant | None = None
    deal_failure: DealObstacle | None = None
    """Why the deal that was set for a time didn't happen. It stays until the next deal or time."""
    locked: bool = False
    passes: Mapping[MemberId, SeatPass] = field(default_factory=dict)
    recoveries: int = 0
    letters: tuple[Letter, ...] = ()
    narration: Narration = field(default_factory=Narration)
    rematch: str | None = None
    rematches_opened: int = 0
    rematch_of: str | None = None

    @property
    def seats(self) -> list[Seat]:
        return [member.id for member in self.members.values() if member.seated]

    @property
    def reserved(self) -> list[Seat]:
        return [member.id for member in self.members.values() if member.away]

    @property
    def meneur(self) -> Member:
        return next(member for member in self.members.values() if member.rank is Rank.MENEUR)

    @property
    def is_trial(self) -> bool:
        return any(member.is_bot for member in self.members.values())

    @property
    def takes_claims(self) -> bool:
        return self.claims_made - self.claims_at_opening < MAX_CLAIMS

    def knows(self, token_hash: str) -> bool:
        return token_hash in self.former_tokens or self.holder_of(token_hash) is not None

    def holder_of(self, token_hash: str) -> Member | None:
        return next((member for member in self.members.values() if member.token_hash == token_hash), None)
