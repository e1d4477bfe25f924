"""Seeded deals that hold every card, and their twins."""

from collections import Counter
from random import Random

from domain.model.settings import HouseRules
from domain.model.terms import Card
from tests.support.samples import any_newer_settings, with_paths

SPECIAL = [card for card in Card if card is not Card.KITESURFEUR]
PLAYERS = len(SPECIAL) + 5
PACES = ("daily", "table", "manual")
ALL_RULES = dict.fromkeys(HouseRules.model_fields, True)
EACH_RULE = {f"rule {name}": 1 for name in ALL_RULES}
"""The floors that `rules_of_seed` tallies."""
_FIRST_RULES = ((), tuple(ALL_RULES), ("hidden_cards", "blank_ballot"), ("quiet_first_night", "parity"))


def settings_for(seed, alibis):
    return {"alibis": alibis, "timing": {"pace": PACES[seed % len(PACES)]}}


def house_rules(seed):
    """Seed 0 has none and seed 1 all, so that the shortest run meets each."""
    if seed < len(_FIRST_RULES):
        return {name: name in _FIRST_RULES[seed] for name in ALL_RULES}
    chance = Random(f"rules/{seed}")
    return {name: chance.random() < 0.5 for name in ALL_RULES}


def rules_of_seed(seed):
    return Counter(f"rule {name}" for name, is_on in house_rules(seed).items() if is_on)


def drawn_settings(seed):
    """Seed 0 keeps the defaults."""
    rules = {f"house_rules.{name}": is_on for name, is_on in house_rules(seed).items()}
    return any_newer_settings(Random(f"settings/{seed}")) | rules if seed else {}


def any_settings(seed, alibis):
    return with_paths(settings_for(seed, alibis), drawn_settings(seed))


def deal(seed):
    """Every card, three Planchistes, and one card twice."""
    chance = Random(seed)
    cards = [*SPECIAL, Card.PLANCHISTE, Card.PLANCHISTE, chance.choice(SPECIAL)]
    cards += [Card.KITESURFEUR] * (PLAYERS - len(cards))
    chance.shuffle(cards)
    return cards


def twin_deals(seed):
    """Two deals, and the masks: the seats among which the cards were moved. The two pilots are never masks.

    The cards that one seed hides are those that the next one leaves in place.
    """
    chance, cards = Random(seed), deal(seed)
    halves = Random(seed // 2).sample(SPECIAL, len(SPECIAL))
    hidden = halves[seed % 2 :: 2]
    masked = [place for place, card in enumerate(cards) if card in hidden]
    if Card.PLANCHISTE in hidden and seed % 4 > 1:
        masked.remove(cards.index(Card.PLANCHISTE))  # One whose accomplices differ, until he meets them.
    masked.append(cards.index(Card.KITESURFEUR))
    hiding = [cards[place] for place in masked]
    showing = [card for place, card in enumerate(cards) if place not in masked]
    masks = chance.sample(range(3, PLAYERS + 1), len(masked))

    def dealt(to_masks):
        rest, held = iter(showing), dict(zip(masks, to_masks, strict=True))
        return [held.get(seat) or next(rest) for seat in range(1, PLAYERS + 1)]

    return dealt(hiding), dealt([*hiding[1:], hiding[0]]), set(masks)


def with_reserved_seats(one, other, masks):
    """The same twins with a mask and a witness in the last two seats, neither of them ever Cupidon."""
    may_be_away = [seat for seat in range(3, PLAYERS + 1) if Card.CUPIDON not in (one[seat - 1], other[seat - 1])]
    away = [next(seat for seat in may_be_away if (seat in masks) == is_mask) for is_mask in (True, False)]
    order = [*(seat for seat in range(1, PLAYERS + 1) if seat not in away), *away]
    one, other = ([cards[seat - 1] for seat in order] for cards in (one, other))
    return one, other, {seat for seat, former in enumerate(order, 1) if former in masks}
