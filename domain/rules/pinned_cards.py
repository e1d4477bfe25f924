"""Cards whose count a pilot has set, while the others keep following the number of players."""

from collections.abc import Iterable, Mapping

from domain.balance import proposal
from domain.cards import VARIANT_CARDS
from domain.model.game import Game
from domain.model.limits import MIN_PLAYERS
from domain.model.roster import Roster
from domain.model.terms import PLAIN_CARDS, Camp, Card

_FILLER = PLAIN_CARDS[Camp.KITESURFEURS]


def pins_after(roster: Roster, cards: Mapping[Card, int], only: Iterable[Card] | None) -> dict[Card, int]:
    """Without `only`, these cards replace the earlier pins. A whole deck that was chosen counts as pinned."""
    if only is None:
        pins = dict(cards)
    else:
        deck = roster.chosen_cards
        earlier = roster.pinned_cards if deck is None else {card: deck.get(card, 0) for card in Card}
        pins = {**earlier, **{card: cards.get(card, 0) for card in only}}
    # A variant is never proposed, so taking it out needs no pin.
    return {card: count for card, count in pins.items() if card is not _FILLER and (count or card not in VARIANT_CARDS)}


def unlike_the_proposal(deck: Mapping[Card, int], players: int, double_above: int | None) -> dict[Card, int]:
    """The counts of a whole deck that are not the proposal's for its table."""
    proposed = proposal(max(players, MIN_PLAYERS), double_above)
    return {card: deck.get(card, 0) for card in Card if deck.get(card, 0) != proposed.get(card, 0)}


def proposal_with_pins(game: Game) -> dict[Card, int]:
    """Where seats are short, the proposal's powers give way to the pinned cards, the most numerous first."""
    players, pins = len(game.roster.seats), game.roster.pinned_cards
    counts = {**proposal(max(players, MIN_PLAYERS), game.settings.double_above), **pins, _FILLER: 0}
    while MIN_PLAYERS <= players < sum(counts.values()):
        spare = [card for card, count in counts.items() if count and card not in (*pins, *PLAIN_CARDS.values())]
        if not spare:
            break
        counts[max(spare, key=lambda card: (counts[card], card))] -= 1
    return counts
