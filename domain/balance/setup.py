"""All that decides how a game between bots is likely to go."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from domain.model.settings import HOUSE_RULE_FIELDS, HouseRules
from domain.model.terms import PLAIN_CARDS, Card

SPECIAL_CARDS: tuple[Card, ...] = tuple(card for card in Card if card not in PLAIN_CARDS.values())

NO_HOUSE_RULES = HouseRules()


class Setup(NamedTuple):
    counts: tuple[int, ...]
    """Of each card, in the order of `Card`."""
    double_above: int | None
    house_rules: HouseRules = NO_HOUSE_RULES

    @classmethod
    def of(
        cls, cards: Mapping[Card, int], double_above: int | None = None, house_rules: HouseRules = NO_HOUSE_RULES
    ) -> Self:
        """A threshold that the group doesn't exceed is no threshold."""
        applies = double_above is not None and double_above < sum(cards.values())
        return cls(tuple(cards.get(card, 0) for card in Card), double_above if applies else None, house_rules)

    @classmethod
    def filled(cls, players: int, cards: Mapping[Card, int], double_above: int | None = None) -> Self:
        """Kitesurfeurs take the seats that the other cards leave, which makes a negative count if there are none."""
        others = sum(count for card, count in cards.items() if card is not Card.KITESURFEUR)
        return cls.of({**cards, Card.KITESURFEUR: players - others}, double_above)

    @property
    def players(self) -> int:
        return sum(self.counts)

    @property
    def rules(self) -> list[str]:
        """The house rules that are on, as scripts and commands spell them."""
        return [name for name, field in HOUSE_RULE_FIELDS.items() if getattr(self.house_rules, field)]

    @property
    def cards(self) -> dict[Card, int]:
        return {card: count for card, count in zip(Card, self.counts, strict=True) if count}
