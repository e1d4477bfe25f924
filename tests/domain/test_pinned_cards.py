"""A pilot sets some cards, and the others keep following the number of players."""

from collections import Counter

import pytest

from domain.balance import proposal
from domain.commands import OpenRematch
from domain.decide import NO_GAME, decide
from domain.draws import SeededDraws
from domain.rules.lobby import cards_to_deal
from tests.domain.village import Village, refused


def lobby_of(players):
    village = Village()
    village.draws = SeededDraws("pins")
    grow(village, players)
    return village


def grow(village, players):
    village.arrive(*(f"Rider {number}" for number in range(len(village.game.roster.seats), players)))


def pin(village, **cards):
    village.pilot("compose", cards=cards, only=list(cards), pin=True)


def powers(cards):
    return {card: count for card, count in cards.items() if count and card != "kitesurfeur"}


def test_cards_pinned_in_an_empty_lobby_leave_the_others_to_the_proposal():
    village = lobby_of(0)
    pin(village, cupidon=1)
    pin(village, wingfoiler=0)
    grow(village, 20)
    village.pilot("deal")
    dealt = Counter(hand.card for hand in village.play.hands.values())
    assert powers(dealt) == powers(proposal(20, None) | {"cupidon": 1, "wingfoiler": 0})


def test_the_proposals_powers_give_way_when_seats_are_short_and_pins_never_do():
    village = lobby_of(4)
    pin(village, cupidon=3)
    assert cards_to_deal(village.game) == {"planchiste": 1, "cupidon": 3}
    pin(village, croissant=1)
    with refused("too_many_cards"):
        village.pilot("deal")


def test_a_return_to_the_proposal_drops_the_pins():
    village = lobby_of(8)
    pin(village, cupidon=2)
    village.pilot("compose", cards=None)
    assert cards_to_deal(village.game) == proposal(8, None)


def test_an_edit_without_pin_fixes_the_whole_deck_as_it_stood():
    village = lobby_of(8)
    pin(village, cupidon=1)
    shown = cards_to_deal(village.game)
    village.pilot("compose", cards={"croissant": 1}, only=["croissant"])
    grow(village, 20)
    assert powers(cards_to_deal(village.game)) == powers(shown | {"croissant": 1})


def test_a_pin_keeps_a_whole_deck_that_was_chosen_before():
    village = lobby_of(12)
    village.pilot("compose", cards={"planchiste": 2})
    pin(village, cupidon=1)
    assert cards_to_deal(village.game) == {"planchiste": 2, "cupidon": 1, "kitesurfeur": 9}


def test_a_rematch_keeps_the_pins():
    village = lobby_of(8)
    pin(village, cupidon=2)
    rematch = decide(NO_GAME, OpenRematch(previous=village.game, code="BBBBBB", seed="again"), village.now).game
    assert cards_to_deal(rematch) == cards_to_deal(village.game) != proposal(8, None)


def test_the_most_numerous_power_gives_way_first_and_only_as_far_as_needed():
    proposed = powers(proposal(24, None))
    assert (proposed["moniteur"], proposed["dehooke"], proposed["secouriste"]) == (2, 2, 1)
    village = lobby_of(24)
    pin(village, local=24 - sum(proposed.values()))
    full = cards_to_deal(village.game)
    assert full == proposed | {"local": full["local"]}

    pin(village, local=full["local"] + 1)
    assert cards_to_deal(village.game) == full | {"local": full["local"] + 1, "moniteur": 1}


@pytest.mark.parametrize("pinned", [True, False])
def test_a_card_that_is_named_without_a_count_is_taken_out(pinned):
    village = lobby_of(12)
    village.pilot("compose", cards={}, only=["moniteur"], pin=pinned)
    assert "moniteur" not in cards_to_deal(village.game)


def test_neither_kitesurfeurs_nor_the_absence_of_a_variant_are_pinned():
    village = lobby_of(12)
    pin(village, kitesurfeur=3, local=0)
    assert not village.game.roster.pinned_cards


def test_an_edit_keeps_the_kitesurfeurs_of_a_chosen_deck_free_to_fill_the_seats():
    village = lobby_of(8)
    village.pilot("compose", cards={"planchiste": 2})
    village.pilot("compose", cards={"cupidon": 1}, only=["cupidon"])
    assert village.game.roster.chosen_cards == {"planchiste": 2, "cupidon": 1}
