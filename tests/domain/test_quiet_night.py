"""What screens show of a quiet first night. The scripts check what happens in it."""

import pytest

from domain.model.terms import Card
from domain.views.own import own_view
from domain.views.screen import screen
from tests.domain.village import CLOCK, MENEUR, Village

CARDS = "cards Léa=planchiste Max=planchiste Noé=secouriste Pia=kitesurfeur Rémi=kitesurfeur Sam=kitesurfeur"


def quiet(*script):
    return Village("preset trip; rule quiet-first-night", CLOCK, CARDS, *script)


def role(village, name, card):
    return screen(village.game, village.id(name), card, village.now)["role"]


@pytest.mark.parametrize("name", ["Léa", "Pia"])
def test_a_pack_meets_and_chooses_nobody_real_or_not(name):
    village = quiet("at 2027-05-11T08:30")
    shown = role(village, name, Card.PLANCHISTE)
    assert {offer["status"] for offer in shown["offers"]} == {"later"}
    assert [member["choice"] for member in shown["pack"]["members"]] == [[], []]
    assert (shown["pack"]["choosing"], shown["pack"]["count"]) == (None, [])
    assert [fact["kind"] for fact in shown["facts"]] == ["accomplice"]


@pytest.mark.parametrize("name", ["Noé", "Pia"])
@pytest.mark.parametrize("time", ["2027-05-10T20:00", "2027-05-11T08:30"])
def test_a_secouriste_can_only_leave_an_order(name, time):
    shown = role(quiet(f"at {time}"), name, Card.SECOURISTE)
    assert [offer["power"] for offer in shown["offers"] + shown["more_offers"] if offer["status"] == "open"] == [
        "order"
    ]


def test_the_desk_foresees_no_rescue_before_the_second_night():
    village = quiet()
    coming = own_view(village.game, village.id(MENEUR))["desk"]["coming"]
    assert [step["name"] for step in coming] == ["hunt", "morning", "vote", "hunt"]
