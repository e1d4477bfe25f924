"""The story tells why a night had no prey."""

import pytest

from domain.queries import AskStory
from tests.domain.village import TO_HUNT, Village

CARDS = "cards Léa=planchiste Max=kitesurfeur Rémi=kitesurfeur Pia=kitesurfeur"


@pytest.mark.parametrize(("night", "called_off"), [("places hunt 0; next", True), ("next", False)])
def test_a_hunt_that_was_called_off_is_not_one_without_a_vote(night, called_off):
    village = Village(CARDS, f"{TO_HUNT}; {night}")
    village.pilot("stop")
    first_day = village.ask("Max", AskStory())["days"][0]
    assert (first_day["prey"], first_day["hunt_called_off"]) == ([], called_off)
