"""Whether statements about the cards can all be true of one deal."""

from functools import lru_cache
from typing import NamedTuple

from domain.model.terms import Camp, Card


def holds(seats, *values):
    """A statement: one of these seats has one of these cards or, for a convert, camps. `|` joins two with "or"."""
    return frozenset((seat, value) for seat in seats for value in values)


def lacks(seat, card):
    return holds([seat], *(other for other in Card if other != card))


class AtMost(NamedTuple):
    """A statement: of these `(seat, card or camp, weight)`, those that are true weigh `most` at most."""

    weights: frozenset
    most: int


@lru_cache(maxsize=4096)
def is_possible(seats, pile, statements):
    """`pile` is the composition, a card for each seat."""
    bounds = [statement for statement in statements if isinstance(statement, AtMost)]
    clauses = [_by_unknown(statement) for statement in statements.difference(bounds)]
    domains = {(seat, kind): set(kind) for seat in seats for kind in (Card, Camp)}
    return _search(domains, clauses, bounds, seats, pile)


def _by_unknown(statement):
    clause = {}
    for seat, value in statement:
        clause.setdefault((seat, type(value)), set()).add(value)
    return clause


def _search(domains, clauses, bounds, seats, pile):
    while True:
        clauses = [clause for clause in clauses if not any(domains[at] <= values for at, values in clause.items())]
        ways = [{at: left for at, values in clause.items() if (left := domains[at] & values)} for clause in clauses]
        forced = [item for way in ways if len(way) == 1 for item in way.items()]
        if not all(ways) or not forced:
            break
        for at, values in forced:
            if not domains[at] & values:
                return False
            domains = {**domains, at: domains[at] & values}
    if not all(ways) or any(_weight(bound, domains) > bound.most for bound in bounds):
        return False
    if (deal := _any_deal({seat: domains[seat, Card] for seat in seats}, pile)) is None:
        return False
    options = min(ways, key=len).items() if ways else _ways_to_mend(deal, domains, bounds)
    return not options or any(_search({**domains, at: values}, clauses, bounds, seats, pile) for at, values in options)


def _weight(bound, domains):
    """Of what is settled."""
    return sum(weight for seat, value, weight in bound.weights if domains[seat, type(value)] == {value})


def _ways_to_mend(deal, domains, bounds):
    """If the deal breaks a bound, a card that weighs on it either stays or goes. No unsettled camp need weigh."""
    dealt = domains | {(seat, Card): {card} for seat, card in deal.items()}
    for bound in bounds:
        if _weight(bound, dealt) > bound.most:
            unsettled = (s for s, value, _ in bound.weights if value is deal[s] and len(domains[s, Card]) > 1)
            seat = min(unsettled)
            return [((seat, Card), domains[seat, Card] - {deal[seat]}), ((seat, Card), {deal[seat]})]
    return []


def _any_deal(domains, pile):
    """A matching of seats and cards, by augmenting paths."""
    holders = {}

    def deal(seat, tried):
        for place, card in enumerate(pile):
            if card in domains[seat] and place not in holders:
                holders[place] = seat
                return True
        for place, card in enumerate(pile):
            if card in domains[seat] and place not in tried:
                tried.add(place)
                if deal(holders[place], tried):
                    holders[place] = seat
                    return True
        return False

    if not all(deal(seat, set()) for seat in domains):
        return None
    return {seat: pile[place] for place, seat in holders.items()}
