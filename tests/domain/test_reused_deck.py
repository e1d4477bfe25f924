"""The whole deck of an earlier game, given to a lobby of any size."""

import pytest

from domain.balance import proposal
from domain.model.refusals import Reason, Refusal
from domain.rules.lobby import cards_to_deal
from tests.domain.village import Village

NAMES = [f"Player {number}" for number in range(20)]


def test_a_deck_that_was_the_proposal_follows_the_new_table():
    village = Village()
    village.arrive(*NAMES[:7])
    village.pilot("compose", cards={"local": 2}, pin=True)
    village.pilot("compose", cards=proposal(20, None), pin=True, for_players=20)
    assert not village.game.roster.pinned_cards
    assert cards_to_deal(village.game) == proposal(7, None)


def test_what_was_changed_stays_and_the_same_table_gets_the_same_deck():
    deck = {card: count for card, count in proposal(12, None).items() if card != "cupidon"} | {"bateau": 1}
    village = Village()
    village.pilot("compose", cards=deck, pin=True, for_players=12)
    village.arrive(*NAMES[:12])
    assert cards_to_deal(village.game) == deck
    village.arrive(*NAMES[12:])
    cards = cards_to_deal(village.game)
    assert (cards["bateau"], "cupidon" in cards) == (1, False)
    assert cards["planchiste"] == proposal(20, None)["planchiste"] > deck["planchiste"]


def test_a_deck_from_a_lobby_of_one():
    village = Village()
    village.pilot("compose", cards={"planchiste": 1, "loueur": 1}, pin=True, for_players=1)
    assert village.game.roster.pinned_cards["loueur"] == 1


@pytest.mark.parametrize(
    "fields", [{"cards": None, "pin": True}, {"cards": {}}, {"cards": {}, "pin": True, "only": ["local"]}]
)
def test_it_takes_a_whole_deck_to_pin(fields):
    with pytest.raises(Refusal) as refusal:
        Village().pilot("compose", for_players=8, **fields)
    assert refusal.value.reason is Reason.MALFORMED
    assert refusal.value.detail.startswith("command.compose.for_players: ")
