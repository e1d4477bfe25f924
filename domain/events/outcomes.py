"""Events of the play that come of a closing, a decision or a pilot's move."""

from typing import Literal

from domain.model.play import Ballots, Hand, Tie
from domain.model.terms import Camp, Card, Cause, Contest, Result, Seat
from domain.model.values import Model


class Elected(Model):
    type: Literal["elected"] = "elected"
    mayor: Seat
    ballots: Ballots
    drawn: bool


class MayorNamed(Model):
    type: Literal["mayor_named"] = "mayor_named"
    mayor: Seat
    succeeds: Seat | None


class HuntClosed(Model):
    type: Literal["hunt_closed"] = "hunt_closed"
    prey: tuple[Seat, ...]
    places: int
    quiet: bool = False
    """There was no hunt, so the places that a pilot has set wait for the next."""


class VoteClosed(Model):
    type: Literal["vote_closed"] = "vote_closed"
    ballots: Ballots
    places: int
    blank: tuple[Seat, ...] = ()


class Tied(Model):
    type: Literal["tied"] = "tied"
    tie: Tie


class TieBroken(Model):
    type: Literal["tie_broken"] = "tie_broken"
    mayor: Seat
    picked: Seat | None
    """None leaves the remaining places empty."""


class VerdictReached(Model):
    type: Literal["verdict_reached"] = "verdict_reached"
    designated: tuple[Seat, ...]


class Spared(Model):
    type: Literal["spared"] = "spared"
    seat: Seat
    by: Card


class Converted(Model):
    type: Literal["converted"] = "converted"
    seat: Seat
    camp: Camp


class Died(Model):
    type: Literal["died"] = "died"
    seat: Seat
    cause: Cause
    shooter: Seat | None = None


class WentHome(Model):
    """A player who was already dead is removed."""

    type: Literal["went_home"] = "went_home"
    seat: Seat


class ShotOwed(Model):
    type: Literal["shot_owed"] = "shot_owed"
    seat: Seat


class ShotSettled(Model):
    type: Literal["shot_settled"] = "shot_settled"
    seat: Seat
    fired: bool


class Revived(Model):
    type: Literal["revived"] = "revived"
    seat: Seat
    drawn: bool


class Admitted(Model):
    type: Literal["admitted"] = "admitted"
    seat: Seat
    hand: Hand


class CardChanged(Model):
    type: Literal["card_changed"] = "card_changed"
    seat: Seat
    hand: Hand


class PlacesSet(Model):
    type: Literal["places_set"] = "places_set"
    contest: Contest
    places: int


class ElectionCalled(Model):
    type: Literal["election_called"] = "election_called"


class HintGiven(Model):
    type: Literal["hint_given"] = "hint_given"
    suspects: tuple[Seat, ...]


class Ended(Model):
    type: Literal["ended"] = "ended"
    step: int
    result: Result
    winners: tuple[Seat, ...]


OutcomeEvent = (
    Elected
    | MayorNamed
    | HuntClosed
    | VoteClosed
    | Tied
    | TieBroken
    | VerdictReached
    | Spared
    | Converted
    | Died
    | WentHome
    | ShotOwed
    | ShotSettled
    | Revived
    | Admitted
    | CardChanged
    | PlacesSet
    | ElectionCalled
    | HintGiven
    | Ended
)
