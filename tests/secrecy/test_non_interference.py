"""Games that differ only in what a viewer may not know send that viewer the same bytes.

Two seeded games differ in cards, night choices, open ballots, a convert's camp, private texts and presence; with
hidden cards, in the dead's cards too. After every message, each viewer must have had the same bytes in both, until
the rules tell them of a difference. `knowledge.py` says when that is, without using the views. The test fails unless
every kind of viewer and of secret was compared.
"""

from collections import Counter

import pytest

from domain.cards import POWERS
from domain.model.terms import Card
from tests.secrecy.controls import CONTROLS
from tests.secrecy.deals import EACH_RULE, drawn_settings, rules_of_seed
from tests.secrecy.twins import Twins
from tests.support.floors import run_until_met
from tests.support.samples import newer_settings

QUICK_SEEDS, SPARE_SEEDS = range(4), 40
WITH_A_SCREEN = (*Card, "lover", "playing meneur", "playing co_meneur")
VIEWERS = (*WITH_A_SCREEN, "dead", "spectator")
ON_A_TRIP = ("prefer", *(name for name, power in POWERS.items() if power.trip_only))
"""The powers that the preset's twins are steered to use."""
SECRETS = (
    *(name for name in POWERS if name not in ON_A_TRIP),
    "cards",
    "convert",
    "prey",
    "done",
    "letters",
    "blank ballots",
    "withstood",
)
LEAST_GROUND = {
    **{f"messages to {viewer}": 40 for viewer in VIEWERS},
    **{f"notifications to {viewer}": 8 for viewer in VIEWERS},
    **{f"refusals to {viewer}": 3 for viewer in VIEWERS},
    **{f"screens to {viewer}": 3 for viewer in WITH_A_SCREEN},
    **{f"secret {secret}": 5 for secret in SECRETS},
    **{f"control {control}": 1 for control in CONTROLS},
    **{f"setting {path}={value}": 1 for path, values in newer_settings().items() for value in values},
    "rehearsals": 20,
    # Rare meetings of a viewer and a secret, without which a planted leak would pass.
    "messages to dead despite pack": 3,
    "screens to lover despite lovers' cards": 1,
    "messages to playing meneur despite quiet hunt": 1,
    "notifications to spectator despite letters": 1,
    **{f"messages to {viewer} despite dead cards": 5 for viewer in ("spectator", "playing meneur", "dead")},
    **{f"messages to spectator despite dead {cards}": 3 for cards in ("planchistes", "secouristes")},
    "notifications to spectator despite dead cards": 1,
    "screens to kitesurfeur despite dead cards": 1,
}
TRIP_SEEDS = range(2, 4)
LEAST_GROUND_ON_A_TRIP = {
    **{f"secret {name}": 5 for name, power in POWERS.items() if name in ON_A_TRIP or power.in_advance},
    **{f"secret {secret}": 5 for secret in ("signals", "decoys' signals", "looks", "spare names", "reserved cards")},
    **{f"{what} to late arrival": 3 for what in ("messages", "notifications", "screens")},
    "messages to playing meneur despite signals": 5,
    "notifications to spectator despite signals": 1,
    "screens to kitesurfeur despite signals": 1,
    "messages to spectator despite reserved cards": 5,
    "looks despite link": 5,
    "looks to lover": 1,
    "witnesses' signals": 1,
    "messages to spectator despite dead cards": 5,
    **EACH_RULE,
}


def compare_twins(seeds, alibis):
    def ground_of(seed):
        twins = Twins(seed, alibis=alibis).play(days=3)  # It compares after every message.
        controls = Counter({f"control {kind}": times for kind, times in twins.accepted.items()})
        settings = Counter(f"setting {path}={value}" for path, value in drawn_settings(seed).items())
        return twins.comparison.ground + controls + settings

    run_until_met(LEAST_GROUND, ground_of, seeds, spare=SPARE_SEEDS)


@pytest.mark.parametrize("alibis", [False, True])
@pytest.mark.parametrize(
    "seeds",
    [QUICK_SEEDS, *(pytest.param(range(at, at + 16), marks=pytest.mark.full) for at in range(4, 52, 16))],
    ids=str,
)
def test_twins_send_each_witness_the_same_bytes(seeds, alibis):
    compare_twins(seeds, alibis)


def compare_twins_on_a_trip(seeds, days=2):
    def ground_of(seed):
        twins = Twins(seed, alibis=True, trip=True).play(days)
        return twins.comparison.ground + Counter({"witnesses' signals": twins.accepted["signal"]}) + rules_of_seed(seed)

    run_until_met(LEAST_GROUND_ON_A_TRIP, ground_of, seeds, spare=SPARE_SEEDS)


@pytest.mark.parametrize(
    ("seeds", "days"), [(TRIP_SEEDS, 2), pytest.param(range(4, 28), 3, marks=pytest.mark.full)], ids=str
)
def test_twins_of_the_preset_do_too_with_its_signals_looks_and_reserved_seats(seeds, days):
    compare_twins_on_a_trip(seeds, days)


def test_a_witness_is_told_of_a_difference_once_the_rules_make_it_public():
    twins = Twins(0, alibis=False)
    spectator, mask = twins.world.spectator, min(twins.dealt_apart())

    twins.all(twins.world.overseer, "eliminate", member=mask)

    one, other = (world.messages(spectator) for world in twins.worlds)
    assert one[:-1] == other[:-1]
    assert one[-1] != other[-1]
    assert twins.comparison.witnesses == []
