"""What is seen once: a player's card, and their lovers."""

from typing import Literal

from domain.cards import DECK
from domain.events import Acted, CardPutAway, CardReopened, CardRequested, Flipped, LoversPutOff, LoversSeen
from domain.model.game import Game
from domain.model.learned import LookAt
from domain.model.limits import CARD_SHOWING
from domain.model.memo import remembering_last
from domain.model.refusals import Reason, require
from domain.model.roster import Member
from domain.model.terms import RUNNING, Seat
from domain.rules.command import BaseCommand, Control, Right
from domain.transaction import Transaction


def require_card_seen(game: Game, seat: Seat) -> None:
    """Nobody plays on with a look in hand: kept for later, it would be a proof to show the village."""
    require(not has_card_to_see(game, seat), Reason.CARD_NOT_SEEN)


def has_card_to_see(game: Game, seat: Seat) -> bool:
    """Whether the player must flip before they play on."""
    return _card_is_due(game, seat) or _lovers_hold_up(game, seat)


def looks_due(game: Game, seat: Seat) -> list[LookAt]:
    """In the order in which a phone offers them."""
    due: dict[LookAt, bool] = {"card": _card_is_due(game, seat), "lovers": _lovers_are_due(game, seat)}
    return [look for look, is_due in due.items() if is_due]


def _card_is_due(game: Game, seat: Seat) -> bool:
    """Whether the player holds a card or a camp that they haven't seen, or a pilot has reopened theirs."""
    play, look = game.play, game.learned.looks.get(seat)
    hand = play.hands[seat]
    if seat in play.dead:
        return False
    if look is None:
        return play.needs_first_look(seat)
    return look.reopened or look.card is not hand.card or hand.camp not in (None, look.camp)


def _lovers_are_due(game: Game, seat: Seat) -> bool:
    """A couple formed after an undo renews everyone's look, since renewing two would point them out."""
    couples, look = _couples_to_tell(game), game.learned.lover_looks.get(seat)
    if couples is None or seat not in game.play.living or seat not in game.learned.first_night_players:
        return False
    return look is None or look.reopened or look.couples != len(couples)


def _lovers_hold_up(game: Game, seat: Seat) -> bool:
    return seat not in game.learned.lovers_put_off and _lovers_are_due(game, seat)


@remembering_last
def _couples_to_tell(game: Game) -> list[tuple[Seat, ...]] | None:
    told = [couples for rules in DECK.values() if (couples := rules.couples_to_tell(game)) is not None]
    return [couple for couples in told for couple in couples] if told else None


class Flip(BaseCommand):
    right = Right.PLAYER
    steps = RUNNING
    type: Literal["flip"] = "flip"
    look: LookAt | None = None
    """Left out by a page that knows only of the card. Its player then plays on, and keeps the look at their lovers."""


def flip(tx: Transaction, command: Flip, player: Member) -> None:
    seat, due = player.id, looks_due(tx.game, player.id)
    require(command.look in due if command.look else has_card_to_see(tx.game, seat), Reason.CARD_ALREADY_SEEN)
    tx.emit(Acted())
    if command.look == "lovers":
        _show_lovers(tx, seat)
    elif "card" in due:
        hand = tx.play.hands[seat]
        tx.emit(Flipped(seat=seat, card=hand.card, camp=hand.camp, until=tx.now + CARD_SHOWING))
    if command.look is None and _lovers_hold_up(tx.game, seat):
        tx.emit(LoversPutOff(seat=seat))


def _show_lovers(tx: Transaction, seat: Seat) -> None:
    couples = _couples_to_tell(tx.game) or []
    lovers = sorted({other for couple in couples if seat in couple for other in couple} - {seat})
    tx.emit(LoversSeen(seat=seat, lovers=tuple(lovers), couples=len(couples), until=tx.now + CARD_SHOWING))


class PutAway(BaseCommand):
    right = Right.PLAYER
    steps = RUNNING
    type: Literal["put_away"] = "put_away"
    look: LookAt = "card"
    """Named, so that one which was delayed can't end the next look."""


def put_away(tx: Transaction, command: PutAway, player: Member) -> None:
    looks = tx.game.learned.looks if command.look == "card" else tx.game.learned.lover_looks
    require(player.id in looks, Reason.CARD_NOT_SEEN)
    tx.emit(CardPutAway(seat=player.id, look=command.look))


class RequestCard(BaseCommand):
    right = Right.PLAYER
    steps = RUNNING
    type: Literal["request_card"] = "request_card"


def request_card(tx: Transaction, command: RequestCard, player: Member) -> None:
    require(player.id in tx.play.living, Reason.YOU_ARE_DEAD)
    tx.emit(CardRequested(seat=player.id))


class ReopenCard(Control):
    steps = RUNNING
    type: Literal["reopen_card"] = "reopen_card"
    member: Seat


def reopen_card(tx: Transaction, command: ReopenCard, pilot: Member) -> None:
    require(command.member in tx.play.living, Reason.ILLEGAL_TARGET)
    tx.emit(CardReopened(seat=command.member))
