"""How a game ends."""

from domain.cards import DECK
from domain.events import Ended
from domain.model.game import Game
from domain.model.terms import Camp, Result
from domain.transaction import Transaction

_WINNING_CAMP = {Result.KITESURFEURS: Camp.KITESURFEURS, Result.PLANCHISTES: Camp.PLANCHISTES}


def victory(game: Game) -> Result | None:
    """A card's own victory comes before the camps'."""
    if own := [result for rules in DECK.values() if (result := rules.victory(game))]:
        return min(own)
    kitesurfeurs, pack = game.play.living_in(Camp.KITESURFEURS), game.play.pack
    if not pack:
        return Result.KITESURFEURS if kitesurfeurs else Result.NOBODY
    too_few = len(pack) if game.play.house_rules.parity else 0
    return Result.PLANCHISTES if len(kitesurfeurs) <= too_few else None


def end(tx: Transaction, result: Result) -> None:
    camp = _WINNING_CAMP.get(result)
    by_card = {seat for rules in DECK.values() for seat in rules.winners(tx.game, result)}
    hands = {seat: hand for seat, hand in tx.play.hands.items() if seat not in tx.play.away}
    winners = tuple(seat for seat, hand in hands.items() if seat in by_card or (camp and hand.camp is camp))
    tx.emit(Ended(step=tx.new_id(), result=result, winners=winners))
