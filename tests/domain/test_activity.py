"""A game pauses itself when nobody plays: whatever a living player does puts that off."""

import pytest

from domain.rules.reservations import reservation_code
from tests.domain.village import CARDS, CLOCK, TO_HUNT, TO_VOTE, Village


@pytest.mark.parametrize(
    ("script", "deed"),
    [
        (TO_HUNT, "Léa hunch Max"),
        (TO_HUNT, "Léa signal agree"),
        (f"{TO_VOTE}; eliminate Pia", "Pia shoot Max"),
    ],
)
def test_a_players_deed_keeps_the_game_awake(script, deed):
    village = Village(CLOCK, CARDS, script)
    village.wait(5)
    village.run(deed)
    assert village.game.active_at == village.now


def test_so_does_a_flip():
    village = Village(CLOCK, CARDS)
    village.pilot("reopen_card", member="Max")
    village.wait(5)
    village.do("Max", "flip")
    assert village.game.active_at == village.now


def test_an_arrival_counts_at_once_even_before_its_flip():
    village = Village(CLOCK, "rule parity", "away Ugo", f"{CARDS} Ugo=planchiste")
    village.run("remove Max; remove Noé; remove Pia")
    village.wait(5)
    village.reclaim(reservation_code(village.game, village.id("Ugo")), "new phone")
    assert village.game.active_at == village.now
    village.run("expect result planchistes")
