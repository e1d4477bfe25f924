"""The deals that the village can still believe in. An invention must be true of one of them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from collections.abc import Set as AbstractSet

from domain.cards.decoys.caps import Caps
from domain.cards.decoys.clues import Clue, Evidence
from domain.model.game import Game
from domain.model.terms import Card, Seat


class Deals:
    def __init__(self, game: Game, turned: AbstractSet[Seat]) -> None:
        """`turned` are the secret converts who are supposed to have joined the pack."""
        evidence = Evidence(game, turned)
        self._seats = frozenset(game.play.hands) - game.play.revealed
        self._cards = Counter(game.play.hidden_cards())
        self._clues, self._caps = evidence.clues(), Caps(evidence.caps(), self._seats, self._cards)

    def allow(self, suppositions: Sequence[Clue]) -> bool:
        """Whether they can all be true. Those about a revealed card are left aside."""
        hidden = [clue for clue in suppositions if clue.seats <= self._seats]
        clues = sorted({*hidden, *self._clues}, key=lambda clue: (len(clue.seats), len(clue.cards)))
        return self._can_meet(clues, {}, self._cards)

    def _can_meet(self, clues: Sequence[Clue], dealt: Mapping[Seat, Card], left: Counter[Card]) -> bool:
        free = self._seats.difference(dealt)
        if any(clue.seats.isdisjoint(free) or clue.cards.isdisjoint(left) for clue in clues):
            return False
        if not self._caps.allow(dealt, left):
            return False
        return not clues or any(
            self._can_meet(_unmet(clues, seat, card), {**dealt, seat: card}, left - Counter([card]))
            for seat in _one_of_each_kind(clues[0].seats & free, clues, self._caps)
            for card in clues[0].cards.intersection(left)
        )


def _unmet(clues: Sequence[Clue], seat: Seat, card: Card) -> list[Clue]:
    return [clue for clue in clues if seat not in clue.seats or card not in clue.cards]


def _one_of_each_kind(seats: frozenset[Seat], clues: Sequence[Clue], caps: Caps) -> list[Seat]:
    """Seats that the same facts name can stand for each other, which keeps the search small."""
    groups = [*(clue.seats for clue in clues), *caps.groups]
    return list({tuple(seat in group for group in groups): seat for seat in seats}.values())
