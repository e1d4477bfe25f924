"""A game pauses itself when nobody plays: whatever a living player does puts that off."""

import pytest

from tests.domain.village import CARDS, CLOCK, TO_HUNT, TO_VOTE, Village


@pytest.mark.parametrize(
    ("script", "deed"),
    [
        (TO_HUNT, "Léa hunch Max"),
        (TO_HUNT, "Léa signal agree"),
        (f"{TO_VOTE}; eliminate Pia", "Pia shoot Max"),
        (TO_HUNT, "arrive Zoé"),
    ],
)
def test_a_players_deed_keeps_the_game_awake(script, deed):
    village = Village(CLOCK, "away Zoé", f"{CARDS} Zoé=kitesurfeur", script)
    village.wait(5)
    village.run(deed)
    assert village.game.active_at == village.now


def test_so_does_a_flip():
    village = Village(CLOCK, CARDS)
    village.pilot("reopen_card", member="Max")
    village.wait(5)
    village.do("Max", "flip")
    assert village.game.active_at == village.now
