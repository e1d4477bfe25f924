"""The full checks' method, tried on coins: it spares what is even and catches what is not."""

from collections import Counter

import pytest

from domain.balance import forecast, lean_of
from domain.balance.setup import Setup
from domain.model.terms import Card, Result
from infra.balance.tally import Tally
from tests.infra.balance.coins import tossing
from tests.infra.balance.sampling import (
    COMPOSITION_LOOKS,
    PROPOSAL_LOOKS,
    has_a_clear_lean,
    is_even,
    measured_compositions,
    sample,
    spread,
)

COINS = [Setup.of({Card.KITESURFEUR: number}) for number in range(1, 41)]


def tossed(share, looks, is_settled):
    return list(sample(COINS, "coins", looks, is_settled, tossing(lambda setup: share)).values())


@pytest.mark.parametrize(("share", "least", "most"), [(0.5, 40, 40), (0.45, 40, 40), (0.66, 0, 2)])
def test_how_many_of_forty_proposals_pass(share, least, most):
    assert least <= sum(is_even(looks[-1]) for looks in tossed(share, PROPOSAL_LOOKS, is_even)) <= most


@pytest.mark.parametrize(("share", "lean"), [(0.1, "planchistes"), (0.5, "even"), (0.65, "kitesurfeurs")])
def test_a_composition_is_played_until_its_lean_is_clear(share, lean):
    last = [looks[-1] for looks in tossed(share, COMPOSITION_LOOKS, has_a_clear_lean)]
    assert sum(lean_of(tally.share) == lean for tally in last) >= 39
    assert (sum(tally.games for tally in last) < 40 * 40) == (share == 0.1)


def test_the_spread_leaves_sampling_error_out():
    def won(games, of):
        return Tally(Counter({Result.KITESURFEURS: games, Result.PLANCHISTES: of - games}))

    assert spread([won(45, 100), won(55, 100)]) == pytest.approx(0, abs=1e-6)
    assert spread([won(37, 100), won(63, 100)]) == pytest.approx(0.12)


def test_every_composition_that_is_checked_has_a_forecast():
    setups = measured_compositions(100, "compositions")
    assert sum(forecast(setup.cards, setup.double_above) is not None for setup in setups) == 100
