"""The Transfuge: a Kitesurfeur whom an inspection takes for a Planchiste."""

from domain.cards.base import CardRules
from domain.model.terms import Card


class Transfuge(CardRules):
    card = Card.TRANSFUGE
    changes_who_dies = False

    @property
    def inspected_as(self) -> Card:
        return Card.PLANCHISTE


RULES = Transfuge()
