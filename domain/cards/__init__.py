"""The deck: one module a card, which the rest of the code reaches through these maps. See docs/cards.md."""

from collections.abc import Mapping

from domain.cards.base import CardRules, rules_of
from domain.cards.last_act import LastAct
from domain.cards.pack import PackRules
from domain.cards.powers import OPEN_POWERS, PERSONAL_POWERS, Power
from domain.model.terms import PLAIN_CARDS, Card, DecisionKind

DECK: dict[Card, CardRules] = {card: rules_of(card) for card in Card}

VARIANT_CARDS = tuple(card for card in Card if not (DECK[card].proposed_from or card in PLAIN_CARDS.values()))
"""They are never proposed: a meneur adds them."""

PACK = next(rules for rules in DECK.values() if isinstance(rules, PackRules))

CARD_OF_POWER: dict[str, CardRules] = {power.name: rules for rules in DECK.values() for power in rules.powers}

POWERS: dict[str, Power] = {
    power.name: power
    for powers in (OPEN_POWERS, PERSONAL_POWERS, *(rules.powers for rules in DECK.values()))
    for power in powers
}

LAST_ACTS: dict[DecisionKind, LastAct] = {act.kind: act for rules in DECK.values() if (act := rules.last_act)}

# Release 1.0.0's pages crash on a power that they have no words for.
POWERS_OF_1_0_0 = frozenset(
    {"testament", "aim", "hunt", "hunt_tonight", "inspect", "inspect_tonight"}
    | {"save", "poison", "order", "link", "croissant"}
)

# A seed must deal what it dealt in release 1.0.0, which piled its cards in this order. Later cards go by name.
_FIRST_PILED = ("kitesurfeur", "planchiste", "moniteur", "secouriste", "dehooke", "cupidon", "croissant", "wingfoiler")


def pile(counts: Mapping[Card, int]) -> list[Card]:
    """The cards of a deal, before they are shuffled."""
    order = [*map(Card, _FIRST_PILED), *sorted(card for card in counts if card not in _FIRST_PILED)]
    return [card for card in order for _ in range(counts.get(card, 0))]
