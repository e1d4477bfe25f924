"""What the dead play among themselves. It lies outside the play, so no rule of the living reads it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from domain.model.terms import Seat

RoundKind = Literal["vote", "night", "hunch"]
"""Whom the day's vote designates, who falls in the night that follows, and who is a Planchiste."""

Names = tuple[Seat, ...]
"""In order of preference. An empty one stands for "nobody"."""


@dataclass(frozen=True)
class Round:
    day: int
    about: RoundKind


@dataclass(frozen=True)
class Prediction:
    round: Round
    names: Names


@dataclass(frozen=True)
class Closing:
    """A vote or a night, as it stood when it closed and before anyone died of it."""

    round: Round
    move: int
    living: tuple[Seat, ...]
    places: int


@dataclass(frozen=True)
class Fate:
    """Those whom a verdict designated, or some of those who fell at a dawn."""

    round: Round
    move: int
    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class Afterlife:
    predictions: Mapping[Seat, tuple[Prediction, ...]] = field(default_factory=dict)
    closings: tuple[Closing, ...] = ()
    fates: tuple[Fate, ...] = ()
    given_away: tuple[Round, ...] = ()
    """The rounds whose ballots or victims have been public. An undo reopens their step, and not them."""

    def predicted(self, seat: Seat, round_: Round) -> Names | None:
        return next((made.names for made in self.predictions.get(seat, ()) if made.round == round_), None)

    def outcome(self, round_: Round) -> list[Seat] | None:
        """None until it is public: a tie leaves a closed vote without one."""
        fates = [fate for fate in self.fates if fate.round == round_]
        return [seat for fate in fates for seat in fate.seats] if fates else None


def names_that_count(names: Names | None, living: tuple[Seat, ...], places: int) -> Names | None:
    """The first who are still in play. A prediction that has lost all its names is void, and not one for nobody."""
    if not names:
        return names
    return tuple(seat for seat in names if seat in living)[:places] or None
