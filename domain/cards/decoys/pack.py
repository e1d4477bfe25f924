"""Who a decoy says is of the pack, and who is not."""

from collections.abc import Sequence

from domain.cards.decoys.clues import Clue, rescuers
from domain.cards.decoys.deals import Deals
from domain.cards.decoys.facts import known_planchistes, secret_converts
from domain.draws import SeededDraws
from domain.model.game import Game
from domain.model.terms import Card, Seat


def invented_pack(game: Game, holder: Seat, claims: Card = Card.PLANCHISTE) -> set[Seat]:
    """The first in a drawn order that fits public facts, so it changes only when an event has shown it to be false.

    It is drawn over all seats, the dead's too, and leaves out those who are away as the real one does. A holder who
    claims another card sees it from outside.
    """
    play, draws, claim = game.play, SeededDraws(game.seed), Clue.of([holder], claims)
    own = {holder} if claims is Card.PLANCHISTE else set()
    # A convert's pack is drawn anew, as it would be new to him had he joined the Planchistes.
    what = f"pack/{holder}/{play.hands[holder].converted_on}" if own else f"pack/{holder}/as/{claims}"
    unknown = [seat for seat in play.hands if seat != holder and seat not in play.revealed]
    candidates = draws.pick(what, unknown, len(unknown))
    size = max(0, play.hidden_cards().count(Card.PLANCHISTE) - len(own - play.revealed))
    converts = secret_converts(play) - ({holder} - own)
    drawn = {seat for seat in converts if seat == holder or draws.number(f"{what}/convert/{seat}") % 2}
    pack = {*drawn, *candidates[:size]}  # For a claim that events have belied.
    for turned in (drawn, converts, converts & own):
        if (deals := Deals(game, turned)).allow([claim]):
            pack = turned | _first_to_fit(deals, claim, candidates, size)
            break
    return (own | known_planchistes(play) | pack) - play.away


def _first_to_fit(deals: Deals, claim: Clue, candidates: Sequence[Seat], size: int) -> set[Seat]:
    found: set[Seat] = set()
    for seat in candidates:
        if len(found) < size and deals.allow([claim, *(Clue.of([s], Card.PLANCHISTE) for s in (seat, *found))]):
            found.add(seat)
    return found


def first_outside_the_pack(game: Game, holder: Seat, candidates: Sequence[Seat], count: int) -> list[Seat]:
    """The first who could all be the hunt's targets, were the holder the Secouriste."""
    other_cards = [card for card in Card if card is not Card.PLANCHISTE]
    claim, taken = Clue.of([holder], *rescuers()), list[Seat]()

    def fits(seats: Sequence[Seat]) -> bool:
        deals = Deals(game, secret_converts(game.play).difference(seats))
        return deals.allow([claim, *(Clue.of([seat], *other_cards) for seat in seats)])

    is_believable = fits([])
    for seat in candidates:
        if len(taken) < count and (not is_believable or fits([*taken, seat])):
            taken.append(seat)
    return taken
