"""The deal, when parity wins. The scripts check the end."""

import pytest

from domain.commands import Deal
from domain.decide import Sent, decide
from domain.model.settings import HouseRules
from domain.model.terms import MINUTE
from domain.model.values import replace
from domain.views.public import public_view
from tests.domain.village import MENEUR, Village, refused


def lobby(present, away, planchistes):
    village = Village()
    village.configure(house_rules=HouseRules(parity=True))
    village.arrive(*(f"P{number}" for number in range(present)))
    for number in range(away):
        village.pilot("reserve_seat", name=f"Away{number}")
    village.pilot("compose", cards={"planchiste": planchistes})
    return village


@pytest.mark.parametrize(
    ("present", "away", "planchistes", "obstacle"),
    [(6, 0, 3, "parity_at_deal"), (2, 4, 3, "parity_at_deal"), (2, 4, 1, "too_many_away")],
)
def test_the_lobby_says_why_the_game_would_be_won_already(present, away, planchistes, obstacle):
    village = lobby(present, away, planchistes)
    assert public_view(village.game)["lobby"]["obstacle"] == obstacle
    with refused(obstacle):
        village.pilot("deal")
    village.pilot("schedule_deal", at=village.now + MINUTE)
    village.wait(1)
    assert public_view(village.game)["lobby"]["deal_failure"] == obstacle


def test_no_deal_gives_the_pack_half_of_those_present():
    village = lobby(4, 3, 3)
    deal = Sent(village.id(MENEUR), Deal(step=village.play.step.id))
    for seed in range(30):
        play = decide(replace(village.game, seed=str(seed)), deal, village.now).game.play
        assert (len(play.pack), play.outcome) == (1, None)
