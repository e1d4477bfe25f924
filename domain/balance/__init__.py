"""Which cards to propose, and what to expect of a composition. Both come from games between bots."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal

from typing_extensions import TypedDict

from domain.balance.estimator import Estimate
from domain.balance.measurements import committed_measurements
from domain.balance.setup import NO_HOUSE_RULES, Setup
from domain.model.settings import HouseRules
from domain.model.terms import Card

Lean = Literal["even", "kitesurfeurs", "planchistes"]

EVEN_FROM, EVEN_TO = 0.42, 0.58
"""The Kitesurfeurs' share of the games that a camp wins, for cards that count as even."""


class Forecast(TypedDict):
    lean: Lean
    days: int


def proposal(players: int, double_above: int | None) -> dict[Card, int]:
    return _proposed(players, double_above).cards


def forecast(
    cards: Mapping[Card, int], double_above: int | None, house_rules: HouseRules = NO_HOUSE_RULES
) -> Forecast | None:
    """For cards that can be dealt. None with a card or a rule that was never measured."""
    setup = Setup.of(cards, double_above, house_rules)
    if not is_measured(setup):
        return None
    expected = estimate(setup)
    return {"lean": lean_of(expected.share), "days": expected.days}


def is_measured(setup: Setup) -> bool:
    """`make balance` plays no house rule."""
    return not setup.rules and all(map(committed_measurements().estimator.has_measured, setup.cards))


def lean_of(share: float) -> Lean:
    return "planchistes" if share < EVEN_FROM else "kitesurfeurs" if share > EVEN_TO else "even"


@lru_cache(maxsize=256)
def estimate(setup: Setup) -> Estimate:
    """For a setup that `is_measured`, as every proposal is."""
    measurements = committed_measurements()
    return measurements.proposals.get(setup) or measurements.estimator.estimate(setup)


@lru_cache(maxsize=256)
def _proposed(players: int, double_above: int | None) -> Setup:
    measurements = committed_measurements()
    rows = {row.double_above: row for row in measurements.proposals if row.players == players}
    if not rows:
        raise ValueError(f"there is no proposal for {players} players")
    if double_above is None or double_above >= players:
        return rows[None]
    if double_above in rows:
        return rows[double_above]
    # A threshold with no row of its own takes the most even of the others' cards, give or take a Planchiste.
    options = (
        Setup.filled(players, {**row.cards, Card.PLANCHISTE: row.cards[Card.PLANCHISTE] + more}, double_above)
        for row in rows.values()
        for more in (0, -1, 1)
    )
    possible = (setup for setup in options if min(setup.counts) >= 0 and Card.PLANCHISTE in setup.cards)
    return min(possible, key=lambda setup: abs(estimate(setup).share - 0.5))
