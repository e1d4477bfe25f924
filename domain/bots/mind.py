"""What one bot knows: the village's reading, its own card, and the facts on its secret screen."""

import math
from collections.abc import Collection, Iterable, Sequence

from domain.bots.village import Village
from domain.cards import DECK
from domain.cards.base import Fact
from domain.model.terms import Camp, Card, Seat

FOLLOWS_THE_DEBATE = 0.45
"""The chance of settling for a name, as a voter goes down the list of suspects."""


class Mind:
    def __init__(self, village: Village, seat: Seat, camp: Camp | None, facts: Iterable[Fact]) -> None:
        self.village, self.seat, self.camp = village, seat, camp
        self.dear = {seat}
        """Itself and its lovers."""
        self.accomplices: set[Seat] = set()
        self.pack_votes: list[Seat] = []
        self.answers: dict[Seat, Card] = {}
        for fact in facts:
            for rules in DECK.values():
                if fact["kind"] in rules.fact_kinds:
                    rules.teach(self, fact)

    def lot(self, question: str) -> float:
        return self.village.lot(f"{self.seat}/{question}")

    @property
    def is_planchiste(self) -> bool:
        return self.camp is Camp.PLANCHISTES

    @property
    def allies(self) -> set[Seat]:
        """Those whom it has a reason of its own to spare."""
        if self.is_planchiste:
            # In love across the camps, it plays for the couple.
            return self.dear | self.accomplices if len(self.dear - self.accomplices) == 1 else self.dear
        cleared = {seat for seat, card in self.answers.items() if DECK[card].camp is not Camp.PLANCHISTES}
        return self.dear | (cleared - self.village.cards.keys())

    def unmasked(self, among: Collection[Seat]) -> list[Seat]:
        """The Planchistes that it has inspected, but for a lover. A revealed card overrules an answer."""
        found = (
            seat for seat, card in self.answers.items() if card is Card.PLANCHISTE is self.village.cards.get(seat, card)
        )
        return [seat for seat in found if seat in among and seat not in self.dear]

    def suspects(self, among: Collection[Seat]) -> list[Seat]:
        """Whom it would sooner see go, in that order. Allies are left out, unless nobody else is left."""
        options = set(among)
        ranking = self.unmasked(options) or self.village.debate
        others = options - self.allies or options - self.dear or options - {self.seat} or options
        return [seat for seat in ranking if seat in others]

    def trusted(self, among: Collection[Seat]) -> list[Seat]:
        """Whom it would sooner see in power: its allies, then those whom the village trusts."""
        options, allies, unmasked = set(among), self.allies, self.unmasked(among)
        ranking = (seat for seat in reversed(self.village.debate) if seat in options)
        return sorted(ranking, key=lambda seat: (seat in unmasked, seat not in allies))

    def accuse(self, among: Sequence[Seat]) -> Sequence[Seat]:
        return self.unmasked(among)[:1] or self.one_of_the_first(self.suspects(among))

    def one_of_the_first(self, ranking: Sequence[Seat]) -> Sequence[Seat]:
        passed_over = int(math.log(self.lot(self.village.step), 1 - FOLLOWS_THE_DEBATE))
        return [ranking[passed_over % len(ranking)]] if ranking else []
