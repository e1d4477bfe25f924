"""The pack's signals. A decoy's are checked and stored as real ones are, and reach nobody."""

from typing import Literal

from domain.cards import PACK
from domain.cards.pack import pack_has_met
from domain.events import Signalled
from domain.model.game import Game
from domain.model.refusals import Reason, require
from domain.model.roster import Member
from domain.model.signals import MAX_SIGNALS_A_DAY, Phrase
from domain.model.terms import Seat
from domain.rules.actions import begin_action
from domain.rules.command import Action
from domain.transaction import Transaction


class SendSignal(Action):
    type: Literal["signal"] = "signal"
    phrase: Phrase
    target: Seat | None = None
    """For a phrase that takes a name: someone whom the pack could hunt."""


def send_signal(tx: Transaction, command: SendSignal, player: Member) -> None:
    begin_action(tx, player.id)
    game, seat = tx.game, player.id
    holder = PACK.holder(game, seat)
    require(holder in PACK.holders(game), Reason.NO_SUCH_POWER)
    require(pack_has_met(game), Reason.WRONG_STEP)
    allowed = PACK.outsiders(game, holder) if command.phrase.takes_a_name else [None]
    require(command.target in allowed, Reason.ILLEGAL_TARGET)
    require(signals_left(game, seat), Reason.TOO_MANY_SIGNALS)
    tx.emit(Signalled(seat=seat, phrase=command.phrase, target=command.target))


def signals_left(game: Game, seat: Seat) -> int:
    today = sum((sent.signal.seat, sent.signal.period.day) == (seat, game.play.day) for sent in game.signals)
    return MAX_SIGNALS_A_DAY - today
