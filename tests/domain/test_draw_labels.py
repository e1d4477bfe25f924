"""A draw follows from the seed and its label. If a label changed, an undo after an upgrade would draw again."""

import pytest

from domain.draws import SeededDraws
from domain.model.roster import SeatClaim, SeatPass
from domain.rules.passes import recovery_code, seat_code
from domain.rules.requests import claim_number
from domain.rules.reservations import reservation_code
from tests.domain.test_shuffle import dealt, lobby
from tests.domain.village import Village

CARDS = "cards Léa=planchiste Ugo=planchiste Cyd=cupidon Wim=wingfoiler Ana=kitesurfeur Bob=kitesurfeur Eva=kitesurfeur"
TO_HUNT = "Léa vote Ana; next; Cyd link Bob Eva"


@pytest.fixture
def labels(monkeypatch):
    asked, pick = [], SeededDraws.pick
    monkeypatch.setattr(SeededDraws, "pick", lambda self, what, *rest: asked.append(what) or pick(self, what, *rest))
    return asked


@pytest.mark.parametrize(
    ("script", "label"),
    [
        ("next", "1/mayor/1"),
        ("Léa vote Ana; next; next", "1/couple/4"),
        (f"{TO_HUNT}; Léa hunt Ana; Ugo hunt Cyd; next", "1/prey/1"),
        (f"{TO_HUNT}; next; next; Léa vote Wim; next", "1/camp/5"),
        (f"{TO_HUNT}; remove Ana", "1/heir/6"),
    ],
)
def test_the_rules_draws_keep_their_labels(labels, script, label):
    Village(CARDS, script)
    assert label in labels


def test_so_do_the_pilots(labels):
    village = Village(CARDS, TO_HUNT, "eliminate Bob")
    village.pilot("give_hint")
    village.pilot("draw_comeback")
    assert {"1/hint/0", "1/hint/0/others", "1/comeback/1"} <= set(labels)


def test_so_does_a_deal_that_reserved_seats_made_unfair(labels, monkeypatch):
    numbers, number = [], SeededDraws.number
    monkeypatch.setattr(SeededDraws, "number", lambda self, what: numbers.append(what) or number(self, what))
    dealt(lobby(2, 6, planchiste=1, cupidon=1), "seed")
    assert "0/deal/split" in numbers
    assert labels == ["0/deal", "0/deal/group/0", "0/deal/group/1", "0/deal/away", "0/deal/present"]


def test_a_code_that_was_given_out_still_works_after_an_upgrade():
    game = Village(CARDS).game
    assert recovery_code(game) == "QRCXMN9EGNFC"
    assert reservation_code(game, 2) == "KKHB3TSH"
    assert seat_code(game, 2, SeatPass(issuer=2, serial=1, expires_at=0)) == "7BF3BEAP"
    assert [claim_number(game, SeatClaim(claim, member=2, expires_at=0)) for claim in (1, 2)] == [694, 131]
