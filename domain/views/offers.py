"""A power as its holder sees it."""

from collections.abc import Iterable

from typing_extensions import TypedDict

from domain.cards import POWERS_OF_1_0_0
from domain.cards.powers import Holder, Power, Status
from domain.model.game import Game
from domain.model.terms import Seat


class Offer(TypedDict):
    power: str
    status: Status
    targets: list[Seat]
    """The legal ones, while the status is "open"."""
    least: int
    most: int
    final: bool
    chosen: list[Seat] | None
    dropped: list[Seat] | None
    """The targets of a choice that was dropped because they had died, until another is made."""
    ranked: bool
    """Whether the targets are to be given in order of preference."""
    played: list[Seat] | None
    """At night, for a choice that was left before bed: the names that were played, or none if none was legal."""


class Offers(TypedDict):
    offers: list[Offer]
    more_offers: list[Offer]
    """Those that a page of release 1.0.0 can't draw."""


def offers(game: Game, held: Iterable[tuple[Power, Holder]]) -> Offers:
    """For a secret screen."""
    made = [offer(game, power, holder) for power, holder in held if power.is_offered(game, holder)]
    return {
        "offers": [one for one in made if one["power"] in POWERS_OF_1_0_0],
        "more_offers": [one for one in made if one["power"] not in POWERS_OF_1_0_0],
    }


def offer(game: Game, power: Power, holder: Holder) -> Offer:
    status, chosen = power.status(game, holder), power.chosen(game, holder)
    played = power.played(game, holder)
    return {
        "power": power.name,
        "status": status,
        "targets": list(power.targets(game, holder)) if status == "open" else [],
        "least": power.least_in(game),
        "most": power.most_in(game),
        "final": power.final,
        "chosen": None if chosen is None else list(chosen),
        "dropped": _dropped(game, power, holder),
        "ranked": power.ranked and power.most_in(game) > 1,
        "played": None if played is None else list(played),
    }


def _dropped(game: Game, power: Power, holder: Holder) -> list[Seat] | None:
    drop = game.play.drop(power.name, holder.seat)
    # An undo may drop a choice for a secret reason, and showing that could tell a real screen from a decoy.
    if drop is None or (drop.why == "undone" and game.play.dead.keys().isdisjoint(drop.targets)):
        return None
    return list(drop.targets)
