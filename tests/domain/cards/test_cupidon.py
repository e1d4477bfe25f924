"""Without the preset, lovers read each other's name on the secret screen, and a hunt vote between them goes."""

import pytest

from domain.model.terms import Card
from domain.queries import AskScreen
from tests.domain.cards.test_spent_powers import offer
from tests.domain.village import Village

CARDS = "cards Léa=planchiste Max=cupidon Noé=kitesurfeur Pia=kitesurfeur Sam=kitesurfeur"


def night(cards=CARDS):
    village = Village()
    village.configure(alibis=True)
    village.run(cards, "Léa vote Pia; next")
    return village


def lovers(village, name):
    """Those that Cupidon's screen names, and those that are said to be true."""
    screen = village.ask(name, AskScreen(card=Card.CUPIDON))
    return tuple([village.name(f["players"][0]) for f in screen[panel]["facts"]] for panel in ("role", "personal"))


@pytest.mark.parametrize("name", ["Max", "Sam"], ids=["real", "decoy"])
def test_a_couple_that_its_maker_is_in_shows_on_the_cards_screen_alone(name):
    village = night()
    village.run(f"{name} link {name} Noé")
    assert lovers(village, name) == (["Noé"], [])


def test_a_cupidon_whom_another_has_linked_is_told_as_anyone_is():
    village = night(f"{CARDS} Zoé=cupidon")
    village.run("Zoé link Max Noé")
    assert lovers(village, "Max") == ([], ["Noé"])


def test_so_is_one_who_linked_himself_and_has_lost_the_card():
    village = night(f"{CARDS} Zoé=cupidon")
    village.run("Max link Max Noé")
    village.pilot("change_card", member="Max", card="kitesurfeur")
    village.do("Max", "flip")
    assert lovers(village, "Max") == ([], ["Noé"])


@pytest.mark.parametrize(("hunter", "stays"), [("Léa", False), ("Sam", False), ("Max", True)])
def test_a_hunt_vote_against_a_new_lover_leaves_every_screen_but_cupidons_own_decoy(hunter, stays):
    village = night()
    village.run(f"{hunter} hunt Noé; Max link {hunter} Noé")
    assert (offer(village, hunter, "planchiste", "hunt")["chosen"] is not None) is stays


def test_whoever_is_given_the_card_after_the_first_night_has_no_couple_to_leave():
    village = Village("preset trip", CARDS, "Léa vote Pia; next; Max link Noé Pia; next")
    village.pilot("change_card", member="Sam", card="cupidon")
    village.do("Sam", "flip")
    assert offer(village, "Sam", "cupidon", "link_tonight")["status"] == "spent"
