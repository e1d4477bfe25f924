"""When a power runs out or comes back, on real screens and on decoys."""

import pytest

from domain.model.terms import Card
from domain.queries import AskScreen
from tests.domain.cards.screens import facts
from tests.domain.village import Village, refused

KITERS = ["Ana", "Bob", "Cyd", "Dan", "Eva", "Fred", "Gus", "Hugo"]
TO_VOTE = "next; next; expect step vote"


def night(cards, *before):
    plain = " ".join(f"{name}=kitesurfeur" for name in KITERS)
    return Village("preset trip", *before, f"cards Léa=planchiste Ugo=planchiste {cards} {plain}", "Ana vote Ana; next")


def offer(village, name, card, power):
    panel = village.ask(name, AskScreen(card=Card(card)))["role"]
    return next(offer for offer in [*panel["offers"], *panel["more_offers"]] if offer["power"] == power)


def spent_on(village, card, power):
    """The decoys that show this power as spent."""
    living = [name for name in KITERS if village.id(name) in village.play.living]
    return [name for name in living if offer(village, name, card, power)["status"] == "spent"]


def test_a_potion_used_on_a_decoy_is_whole_again_for_whoever_is_given_the_card():
    village = night("Sol=secouriste")
    village.run("Bob poison Cyd; next; next; expect dead")
    assert spent_on(village, "secouriste", "poison") == ["Bob"]

    village.pilot("change_card", member="Bob", card="secouriste")
    village.do("Bob", "flip")
    village.run("next; next; next; Bob poison Cyd; next; next; expect dead Cyd")


@pytest.mark.parametrize("before", [(), ("rule hidden-cards",)])
@pytest.mark.parametrize(
    ("deeds", "is_plain"), [("Léa hunt Hugo; Sol poison Gus", True), ("Sol poison Gus", False), ("Léa hunt Gus", False)]
)
def test_decoys_lose_their_poison_when_more_die_than_the_hunt_had_places(before, deeds, is_plain):
    village = night("Sol=secouriste", *before)
    village.run(deeds, "next; next")
    assert spent_on(village, "secouriste", "poison") == (KITERS[:6] if is_plain else [])


@pytest.mark.parametrize(("before", "spent"), [((), KITERS), (("rule hidden-cards",), [])])
def test_or_when_a_victim_is_seen_to_be_of_the_pack(before, spent):
    village = night("Sol=secouriste", *before)
    village.run("Sol poison Ugo; next; next")
    assert spent_on(village, "secouriste", "poison") == spent


def test_of_two_holders_the_other_keeps_theirs_and_so_do_some_decoys():
    village = night("Sam=croissant Tom=croissant")
    village.run(TO_VOTE, "Sam croissant Bob; Ana vote Bob; next")
    assert offer(village, "Tom", "croissant", "croissant")["status"] == "later"
    assert spent_on(village, "croissant", "croissant") == ["Dan", "Hugo"]


def test_a_croissant_that_saves_nobody_is_spent_on_its_givers_screen_alone():
    village = night("Sam=croissant")
    village.run(TO_VOTE, "Cyd croissant Dan; Sam croissant Eva; Ana vote Bob; next")
    assert spent_on(village, "croissant", "croissant") == ["Cyd"]


def test_a_croissant_shows_whom_it_was_for_until_the_verdict():
    village = night("Sam=croissant")
    village.run(TO_VOTE, "Sam croissant Bob")
    assert offer(village, "Sam", "croissant", "croissant")["chosen"] == village.ids("Bob")
    village.run("Ana vote Bob; next")
    assert offer(village, "Sam", "croissant", "croissant")["chosen"] is None


@pytest.mark.parametrize(
    ("ballots", "verdict"), [("Ana vote Bob", "next"), ("Cyd vote Bob; Bob vote Cyd; next", "Ana pick Bob")]
)
def test_a_croissant_goes_with_the_card_until_the_verdict(ballots, verdict):
    village = night("Sam=croissant")
    village.run(TO_VOTE, "Sam croissant Bob", ballots)
    village.pilot("change_card", member="Sam", card="kitesurfeur")
    village.run(verdict, "expect dead Bob")


def test_a_card_has_no_decoy_once_its_last_holder_is_seen_to_die():
    village = night("Max=moniteur")
    village.run("Bob inspect Cyd; eliminate Max")
    with refused("no_such_card"):
        offer(village, "Bob", "moniteur", "inspect")


def test_what_a_wingfoiler_left_on_a_decoy_does_not_become_real_when_he_joins_the_pack():
    village = night("Wim=wingfoiler")
    village.run(TO_VOTE)
    target = offer(village, "Wim", "planchiste", "hunt_tonight")["targets"][-1]
    village.do("Wim", "choose", power="hunt_tonight", targets=[target])
    village.run("Ana vote Wim; draw planchistes; next; Wim testament Ana")
    assert offer(village, "Wim", "planchiste", "hunt_tonight")["chosen"] is None


def test_a_secouriste_is_told_when_the_hunt_has_no_target():
    village = night("Sol=secouriste")
    village.run("next")
    assert facts(village, "Sol", "secouriste") == [("no_prey",)]
