"""Nothing is forecast of a game with a variant, since `make balance` plays none."""

import pytest

from domain.cards import VARIANT_CARDS
from domain.model.limits import MAX_PLAYERS, MIN_PLAYERS
from domain.model.settings import HouseRules
from domain.rules.lobby import obstacle_in_lobby
from domain.views.public import public_view
from domain.views.trip import running_trip
from tests.domain.balance.test_trip import ask, lobby


def switch(village, variant, is_on):
    if variant in VARIANT_CARDS:
        village.pilot("compose", cards={variant: int(is_on)}, only=[variant], pin=True)
    else:
        village.configure(house_rules=HouseRules(**{variant: is_on}))


@pytest.mark.parametrize("variant", [*HouseRules.model_fields, *VARIANT_CARDS])
def test_a_variant_takes_away_every_forecast_and_every_remedy(variant):
    village = lobby(20, days=5)
    plain, plain_trip = public_view(village.game)["lobby"], ask(village)
    assert plain["forecast"]
    assert plain_trip["remedy"]

    switch(village, variant, True)
    assert public_view(village.game)["lobby"]["forecast"] is None
    assert ask(village) == {"type": "trip", "days_left": 5, "fits": None, "remedy": None}

    switch(village, variant, False)
    assert (public_view(village.game)["lobby"], ask(village)) == (plain, plain_trip)

    switch(village, variant, True)
    village.pilot("deal")
    assert running_trip(village.game) == {"players_left": 20, "votes_left": 4, "fits": None, "remedy": None}


@pytest.mark.parametrize("players", [*range(MIN_PLAYERS, 14), MAX_PLAYERS])
@pytest.mark.parametrize("double_above", [None, 6])
def test_the_proposal_can_be_dealt_under_parity(players, double_above):
    village = lobby(players, days=5)
    village.configure(house_rules=HouseRules(parity=True), double_above=double_above)
    assert obstacle_in_lobby(village.game) is None
