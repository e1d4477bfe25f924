"""The proposals, on games that their rebuild never saw. `-s` shows the figures, and BALANCE_SEED plays others."""

import os
from collections import Counter
from datetime import date, timedelta

import pytest

from domain.balance import estimate, forecast, lean_of, proposal
from domain.balance.measurements import THRESHOLDS
from domain.balance.setup import Setup
from domain.model.limits import MAX_PLAYERS
from domain.pace import date_of
from domain.queries import AskTrip
from domain.rules.lobby import cards_to_deal
from infra.balance.pool import measure
from infra.balance.tally import Tally
from tests.domain.village import MENEUR, Village
from tests.infra.balance.sampling import (
    COMPOSITION_LOOKS,
    PROPOSAL_LOOKS,
    has_a_clear_lean,
    is_even,
    measured_compositions,
    sample,
    spread,
)

pytestmark = pytest.mark.full

SEED = f"check/{os.environ.get('BALANCE_SEED', '')}"


def ended_as_promised(tallies):
    """The part of all these games that were over by the day that the trip's answer counts on."""
    parts = [tally.ended_by(estimate(setup).most_days) for setup, tally in tallies.items()]
    return sum(parts) / len(parts)


@pytest.mark.parametrize("threshold", [None, *THRESHOLDS])
def test_every_proposal_from_six_players_is_even(threshold):
    sizes = range(threshold + 1 if threshold else 6, MAX_PLAYERS + 1)
    seen = sample([Setup.of(proposal(n, threshold), threshold) for n in sizes], SEED, PROPOSAL_LOOKS, is_even)
    # Only the first look is free of the choice to stop.
    first = {setup: looks[0] for setup, looks in seen.items()}
    pooled, last = sum(first.values(), Tally()), [looks[-1] for looks in seen.values()]
    print(
        f"\nTwo places above {threshold}: {sum(map(is_even, last))} of {len(last)} sizes even,"
        f" {sum(map(is_even, first.values()))} at the first look, in {sum(tally.games for tally in last)} games."
        f" Pooled share {pooled.share:.1%} ± {2 * pooled.error:.1%}, spread {spread(first.values()):.1%},"
        f" ended as promised {ended_as_promised(first):.1%}."
    )
    assert {setup.players: looks[-1].share for setup, looks in seen.items() if not is_even(looks[-1])} == {}
    assert abs(pooled.share - 0.5) < 0.03
    assert spread(first.values()) < 0.05
    assert ended_as_promised(first) >= 0.9


def test_the_estimate_agrees_with_a_hundred_random_compositions():
    seen = sample(measured_compositions(100, SEED), SEED, COMPOSITION_LOOKS, has_a_clear_lean)
    tallies = {setup: looks[-1] for setup, looks in seen.items()}
    told = {setup: forecast(setup.cards, setup.double_above) for setup in tallies}
    pairs = Counter((told[setup]["lean"], lean_of(tally.share)) for setup, tally in tallies.items())
    agreed = sum(count for (said, found), count in pairs.items() if said == found)
    wrong_camp = pairs["kitesurfeurs", "planchistes"] + pairs["planchistes", "kitesurfeurs"]
    within_a_day = sum(abs(told[setup]["days"] - tally.day_by_which(0.5)) <= 1 for setup, tally in tallies.items())
    print(
        f"\nAgreed on {agreed} of 100, the wrong camp on {wrong_camp}, the length within a day on {within_a_day},"
        f" in {sum(tally.games for tally in tallies.values())} games."
        f" Ended as promised {ended_as_promised(tallies):.1%}. Said and found: {dict(pairs)}"
    )
    assert wrong_camp == 0
    # The aim is 85, less two standard errors of a count out of 100.
    assert agreed >= 78
    assert within_a_day >= 85
    assert ended_as_promised(tallies) >= 0.9


def test_twenty_players_who_take_the_offer_end_within_a_week():
    village = Village("clock 2027-05-10T19:00 Europe/Paris")
    village.arrive(*(f"Player {number}" for number in range(20)))
    village.configure(last_evening=date_of(village.now, village.zone) + timedelta(6))
    answer = village.ask(MENEUR, AskTrip())
    assert (village.game.settings.last_evening, answer["days_left"]) == (date(2027, 5, 16), 7)
    village.configure(double_above=answer["remedy"]["double_above"])
    setup = Setup.of(cards_to_deal(village.game), village.game.settings.double_above)
    tally = measure({setup: range(1000)}, f"{SEED}/trip")[setup]
    print(f"\nOver by day 7: {tally.ended_by(7):.1%} of 1000 games. Share {tally.share:.1%}.")
    assert tally.ended_by(7) >= 0.9
