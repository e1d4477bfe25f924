"""The Local: lives through the first hunt that would have killed him, and nobody is told."""

from domain.cards.base import CardRules
from domain.cards.decoys.facts import a_hunt_may_have_failed
from domain.events import PowerSpent
from domain.model.game import Game
from domain.model.terms import Card, Seat
from domain.transaction import Transaction

WITHSTAND = "withstand"


class Local(CardRules):
    card = Card.LOCAL
    spends = (WITHSTAND,)

    def is_known_to_survive_hunt(self, game: Game) -> bool:
        return not a_hunt_may_have_failed(game)

    def survives_hunt(self, tx: Transaction, seat: Seat) -> bool:
        if (seat, WITHSTAND) in tx.play.spent:
            return False
        tx.emit(PowerSpent(seat=seat, power=WITHSTAND))
        return True


RULES = Local()
