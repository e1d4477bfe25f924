"""Limits on where the hidden cards can be, and whether a deal can be finished within them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from domain.model.terms import Card, Seat


class Cap(NamedTuple):
    """The cards that these seats hold weigh `most` at most."""

    seats: frozenset[Seat]
    weights: Mapping[Card, int]
    most: int

    @classmethod
    def of(cls, seats: Iterable[Seat], cards: Iterable[Card], most: int = 0) -> "Cap":
        return cls(frozenset(seats), dict.fromkeys(cards, 1), most)

    def can_bind(self, cards: Counter[Card]) -> bool:
        heaviest = sorted((self.weights.get(card, 0) for card in cards.elements()), reverse=True)
        return sum(heaviest[: len(self.seats)]) > self.most


class Caps:
    def __init__(self, caps: Iterable[Cap], seats: frozenset[Seat], cards: Counter[Card]) -> None:
        """`seats` hold `cards` between them."""
        narrowed = (cap._replace(seats=cap.seats & seats) for cap in caps)
        self._caps = [cap for cap in narrowed if cap.can_bind(cards)]
        self.groups = [cap.seats for cap in self._caps]
        capped = sorted({card for cap in self._caps for card in cap.weights if cards[card]}, key=self._urgency)
        self._best_seats = {card: self._ranked(seats, card) for card in capped}

    def allow(self, dealt: Mapping[Seat, Card], left: Counter[Card]) -> bool:
        """Each card that is left takes the best seat with room for it.

        An exact search could take minutes in a large game. This one accepts no false deal, and may miss a tight one.
        """
        room = [cap.most for cap in self._caps]
        for seat, card in dealt.items():
            room = self._after(room, seat, card)
        taken = set(dealt)
        for card, seats in self._best_seats.items():
            to_place = left[card]
            for seat in seats:
                if to_place and seat not in taken and min(after := self._after(room, seat, card)) >= 0:
                    room, to_place = after, to_place - 1
                    taken.add(seat)
            if to_place:
                return False
        return min(room, default=0) >= 0

    def _after(self, room: list[int], seat: Seat, card: Card) -> list[int]:
        return [
            left - cap.weights.get(card, 0) if seat in cap.seats else left
            for left, cap in zip(room, self._caps, strict=True)
        ]

    def _urgency(self, card: Card) -> tuple[int, int, Card]:
        """First the card that the most seats can't hold, and then the heaviest."""
        barred = {seat for cap in self._caps if cap.weights.get(card, 0) > cap.most for seat in cap.seats}
        return -len(barred), -max(cap.weights.get(card, 0) for cap in self._caps), card

    def _ranked(self, seats: Iterable[Seat], card: Card) -> list[Seat]:
        """First where it takes the least room, and then where other cards would take the most."""

        def cost(seat: Seat) -> tuple[int, int, Seat]:
            over_it = [cap for cap in self._caps if seat in cap.seats]
            return sum(cap.weights.get(card, 0) for cap in over_it), -len(over_it), seat

        return sorted(seats, key=cost)
