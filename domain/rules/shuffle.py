"""Who gets which card. Each deal that the players present haven't already won is as likely as any other."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, product
from math import comb, prod

from domain.cards import DECK, pile
from domain.draws import SeededDraws
from domain.model.game import Game
from domain.model.play import Hand, Play
from domain.model.terms import Camp, Card, Seat
from domain.model.values import replace
from domain.rules.victory import victory
from domain.transaction import Transaction

Split = tuple[int, ...]
"""How many cards of each of a `Shuffle`'s groups go to reserved seats."""


class Shuffle:
    """The fair deals of some cards, one for each of a lobby's seats.

    They can be too rare to find by shuffling again. So they are counted, by groups of cards that victory treats alike.
    """

    def __init__(self, game: Game, cards: Mapping[Card, int]) -> None:
        self._game, self._pile = game, pile(cards)
        self._reserved = game.roster.reserved
        self._never_away = [card for card in self._pile if DECK[card].needs_presence]
        groups: dict[tuple[Camp | None, bool], list[Card]] = defaultdict(list)
        for card in self._pile:
            if not DECK[card].needs_presence:
                groups[_hand(card).camp, _hand(card).hunts].append(card)
        self._groups = list(groups.values())

    def is_possible(self) -> bool:
        return next(self._fair_splits(), None) is not None

    def is_won_with_everyone_present(self) -> bool:
        return self._is_won(self._pile)

    def may_reserve(self, card: Card) -> bool:
        """Whether a fair deal gives this card to a reserved seat."""
        holding = [place for place, group in enumerate(self._groups) if card in group]
        return any(split[place] for split in self._fair_splits() for place in holding)

    def draw(self, tx: Transaction) -> dict[Seat, Hand]:
        """A plain shuffle stands if it is fair, so a seed deals what it dealt in release 1.0.0."""
        what = f"{self._game.deals}/deal"
        cards = dict(zip(self._game.roster.seats, tx.draws.shuffle(what, self._pile), strict=True))
        if not self._is_fair(cards):
            cards = self._fair_deal(what)
        return {seat: _hand(card) for seat, card in cards.items()}

    def _is_fair(self, cards: Mapping[Seat, Card]) -> bool:
        if any(DECK[cards[seat]].needs_presence for seat in self._reserved):
            return False
        return not self._is_won([card for seat, card in cards.items() if seat not in self._reserved])

    def _fair_deal(self, what: str) -> dict[Seat, Card]:
        draws, splits = SeededDraws(self._game.seed), list(self._fair_splits())
        ways = list(accumulate(prod(map(comb, map(len, self._groups), split)) for split in splits))
        split = splits[bisect(ways, draws.number(f"{what}/split") % ways[-1])]
        groups = [draws.shuffle(f"{what}/group/{place}", group) for place, group in enumerate(self._groups)]
        away, present = self._parted(groups, split)
        seats = [*self._reserved, *(seat for seat in self._game.roster.seats if seat not in self._reserved)]
        cards = draws.shuffle(f"{what}/away", away) + draws.shuffle(f"{what}/present", present)
        return dict(zip(seats, cards, strict=True))

    def _fair_splits(self) -> Iterator[Split]:
        away = len(self._reserved)
        for split in product(*(range(min(len(group), away) + 1) for group in self._groups)):
            if sum(split) == away and not self._is_won(self._parted(self._groups, split)[1]):
                yield split

    def _parted(self, groups: Sequence[Sequence[Card]], split: Split) -> tuple[list[Card], list[Card]]:
        """The cards of those away, and of those present."""
        away, present = list[Card](), list(self._never_away)
        for group, count in zip(groups, split, strict=True):
            away += group[:count]
            present += group[count:]
        return away, present

    def _is_won(self, present: Sequence[Card]) -> bool:
        hands = dict(enumerate(map(_hand, present)))
        house_rules = self._game.settings.house_rules
        play = Play(self._game.play.step, house_rules=house_rules, hands=hands, living=tuple(hands))
        return victory(replace(self._game, play=play)) is not None


def _hand(card: Card) -> Hand:
    return Hand(card, DECK[card].camp)
