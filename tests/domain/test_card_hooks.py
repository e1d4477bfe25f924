"""What the deck offers a new card, beyond what the present ones show in `cards/` and in their scripts."""

from datetime import date

from domain import balance
from domain.balance.measurements import committed_measurements
from domain.cards import VARIANT_CARDS
from domain.model.limits import MAX_PLAYERS, MIN_PLAYERS
from domain.model.settings import Timing
from domain.model.terms import Card
from domain.queries import AskTrip
from domain.views.public import public_view
from tests.domain.random_games import START
from tests.domain.village import MENEUR, Village


def test_an_unmeasured_card_gives_no_forecast_and_breaks_nothing(monkeypatch):
    measured = committed_measurements()
    weights = ({name: w for name, w in each.items() if Card.CROISSANT not in name} for each in measured.estimator)
    without = measured._replace(estimator=type(measured.estimator)(*weights))
    monkeypatch.setattr(balance, "committed_measurements", lambda: without)
    monkeypatch.setattr(balance, "estimate", balance.estimate.__wrapped__)
    village = Village()
    village.open_lobby(Timing(), START)
    village.arrive(*"ABCDEFGH")
    village.configure(last_evening=date(2027, 4, 30))
    village.pilot("compose", cards={Card.PLANCHISTE: 3})
    assert public_view(village.game)["lobby"]["forecast"]["lean"] == "planchistes"
    village.pilot("compose", cards={Card.PLANCHISTE: 2, Card.CROISSANT: 1})
    assert public_view(village.game)["lobby"]["forecast"] is None
    assert village.ask(MENEUR, AskTrip())["fits"] is None


def test_no_variant_is_ever_proposed():
    sizes = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    proposed = {card for players in sizes for above in (None, 6, 12) for card in balance.proposal(players, above)}
    assert set(Card) - proposed == set(VARIANT_CARDS) >= {"bateau", "local", "transfuge", "loueur"}
