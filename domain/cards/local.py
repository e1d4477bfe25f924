"""The Local: lives through the first hunt that would have killed him, and nobody is told."""

from domain.cards.base import CardRules
from domain.events import PowerSpent
from domain.model.terms import Card, Seat
from domain.transaction import Transaction

WITHSTAND = "withstand"


class Local(CardRules):
    card = Card.LOCAL
    spends = (WITHSTAND,)

    def survives_hunt(self, tx: Transaction, seat: Seat) -> bool:
        if (seat, WITHSTAND) in tx.play.spent:
            return False
        tx.emit(PowerSpent(seat=seat, power=WITHSTAND))
        return True


RULES = Local()
