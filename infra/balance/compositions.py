"""Which compositions are worth playing: those fit to be proposed, and those that a meneur might think of."""

import math
from collections.abc import Mapping, Sequence
from itertools import combinations_with_replacement
from random import Random

from domain.balance.setup import SPECIAL_CARDS, Setup
from domain.cards import DECK
from domain.model.limits import MAX_PLAYERS, MIN_PLAYERS
from domain.model.terms import Card
from domain.rules.lobby import obstacle_to_deal

_SMALLEST_TABLES = 6


def ideal_specials(players: int) -> dict[Card, int]:
    return {card: sum(size <= players for size in DECK[card].proposed_from) for card in SPECIAL_CARDS}


def can_be_dealt(setup: Setup) -> bool:
    return min(setup.counts) >= 0 and obstacle_to_deal(setup.cards, setup.players) is None


def surveyed(chance: Random, specials: Sequence[Card] = SPECIAL_CARDS) -> Setup:
    """For the estimator to learn from. Small groups come up more, being cheaper and less regular."""
    players = round(math.exp(chance.uniform(math.log(MIN_PLAYERS - 0.49), math.log(MAX_PLAYERS + 0.49))))
    threshold = round(MIN_PLAYERS * (players / MIN_PLAYERS) ** chance.random()) if chance.random() < 0.4 else None
    while True:
        usual = chance.random() < 0.7
        part = 0.2 * math.exp(chance.gauss(0, 0.3)) if usual else 0.7 * chance.random() ** 2
        cards = {**_surveyed_specials(chance, players, specials), Card.PLANCHISTE: max(1, round(players * part))}
        if can_be_dealt(setup := Setup.filled(players, cards, threshold)):
            return setup


def _surveyed_specials(chance: Random, players: int, specials: Sequence[Card]) -> dict[Card, int]:
    style = chance.random()
    if style < 0.35:
        ideal = ideal_specials(players)
        return {card: max(0, ideal[card] + chance.choice((-1, 0, 0, 0, 1))) for card in specials}
    if style < 0.85:
        most = chance.randint(1, 2 + players // 20)
        dealt = chance.uniform(0.2, 1.3)
        return {card: chance.randint(0, most) if chance.random() < dealt else 0 for card in specials}
    return {card: round(players * chance.random() ** 2) if chance.random() < 0.3 else 0 for card in specials}


def candidates(players: int, double_above: int | None) -> dict[Setup, float]:
    """The compositions within two changes of the ideal special cards, each with how far it departs from the ideal."""
    ideal = ideal_specials(players)
    proposable = [card for card in SPECIAL_CARDS if DECK[card].proposed_from]
    changes: list[dict[Card, int]] = [{}, *({card: step} for card in proposable for step in (-1, 1))]
    found = {}
    for first, second in combinations_with_replacement(changes, 2):
        specials = {card: count + first.get(card, 0) + second.get(card, 0) for card, count in ideal.items()}
        for planchistes in range(max(1, players // 7), players // 3 + 1):
            setup = Setup.filled(players, {**specials, Card.PLANCHISTE: planchistes}, double_above)
            if can_be_dealt(setup):
                found[setup] = _departure(setup, ideal)
    return found


def _departure(setup: Setup, ideal: Mapping[Card, int]) -> float:
    """A copy more or less matters little. Above all, a card that has come in should stay in."""
    cards = setup.cards
    copies = sum(abs(cards.get(card, 0) - count) ** 2 for card, count in ideal.items())
    early = sum(card in cards and not count for card, count in ideal.items())
    missing = sum(card not in cards and count > 0 for card, count in ideal.items())
    # The smallest groups have so few even compositions that they may do without.
    return (
        copies
        + 4 * early
        + (8 if setup.players > _SMALLEST_TABLES else 1) * missing
        + 4 * (Card.KITESURFEUR not in cards)
    )
