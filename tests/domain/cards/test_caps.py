"""The quick search for a deal within limits: it accepts no false deal, and finds the usual tight ones."""

import random
from collections import Counter
from itertools import permutations

import pytest

from domain.cards.decoys.caps import Cap, Caps
from domain.model.terms import Card

PLANCHISTE, CUPIDON, DEHOOKE, PLAIN = Card.PLANCHISTE, Card.CUPIDON, Card.DEHOOKE, Card.KITESURFEUR


def allowed(caps, cards, dealt=None):
    dealt = dealt or {}
    search = Caps(caps, frozenset(range(len(cards))), Counter(cards))
    return search.allow(dealt, Counter(cards) - Counter(dealt.values()))


def fits(caps, deal):
    return all(sum(cap.weights.get(deal[seat], 0) for seat in cap.seats) <= cap.most for cap in caps)


def test_it_accepts_no_false_deal_and_misses_none_under_a_single_limit():
    chance, cards = random.Random(0), [PLANCHISTE, PLANCHISTE, CUPIDON, PLAIN, PLAIN]
    deals = set(permutations(cards))
    for _ in range(200):
        caps = [
            Cap(frozenset(chance.sample(range(5), chance.randint(1, 5))), weights, chance.randint(0, 3))
            for weights in chance.sample([{PLANCHISTE: 2, CUPIDON: 1}, {PLANCHISTE: 1}, {CUPIDON: 1}], 2)
        ][: chance.randint(1, 2)]
        first = chance.choice(cards)
        possible = any(deal[0] is first and fits(caps, deal) for deal in deals)
        assert allowed(caps, cards, {0: first}) in ({possible} if len(caps) == 1 else {possible, False})


@pytest.mark.parametrize(("fussy", "easy"), [(CUPIDON, DEHOOKE), (DEHOOKE, CUPIDON)])
def test_the_card_that_fewest_seats_can_hold_is_placed_first(fussy, easy):
    caps = [Cap.of([1, 2], [fussy]), Cap.of([2], [easy]), Cap(frozenset([0, 2]), {easy: 1, fussy: 1}, 1)]
    assert allowed(caps, [fussy, easy, PLAIN])


def test_the_heaviest_card_takes_the_seat_where_it_costs_nothing():
    assert allowed([Cap(frozenset([1, 2]), {PLANCHISTE: 2, CUPIDON: 1}, 2)], [CUPIDON, CUPIDON, PLANCHISTE])


def test_a_card_leaves_the_free_seats_to_others_when_it_can():
    caps = [Cap.of([2], [CUPIDON]), Cap.of([1], [DEHOOKE])]
    assert allowed(caps, [CUPIDON, DEHOOKE, DEHOOKE])


def test_a_seat_that_has_room_for_a_card_does_not_count_as_barred_to_it():
    assert allowed(
        [Cap.of([2], [PLANCHISTE, DEHOOKE]), Cap.of([1, 2], [DEHOOKE, CUPIDON], 1)], [PLANCHISTE, CUPIDON, DEHOOKE]
    )
