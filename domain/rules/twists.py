"""Coups de théâtre. Each can be used blind: its refusals follow from public facts."""

from typing import Annotated, Literal

from pydantic import Field

from domain.events import (
    Announced,
    ElectionCalled,
    HintGiven,
    LetterRetracted,
    LetterWritten,
    PlacesSet,
    Revived,
)
from domain.model.game import Game
from domain.model.limits import MAX_LETTERS_PER_PLAYER, MAX_SEALED_LETTERS
from domain.model.places import places
from domain.model.refusals import Reason, require
from domain.model.roster import Letter, Member
from domain.model.terms import RUNNING, Contest, MoveKind, Seat, StepName
from domain.model.text import clean_text
from domain.rules.command import Control, StepControl
from domain.rules.flow import close_step
from domain.rules.obstacles import HINT_SIZE, may_be_hinted_at, may_come_back, require_no_obstacle
from domain.transaction import Transaction


def sealed_letters(game: Game) -> list[Letter]:
    return [letter for letter in game.roster.letters if not letter.is_delivered_by(game.play.day)]


class Announce(Control):
    steps = RUNNING
    type: Literal["announce"] = "announce"
    text: str
    to: Seat | None = None
    at_dawn: bool = False


def announce(tx: Transaction, command: Announce, pilot: Member) -> None:
    text, game = clean_text(command.text), tx.game
    if command.to is None and not command.at_dawn:
        tx.emit(Announced(author=pilot.name, text=text, at_dawn=False))
        return
    if command.to is not None:
        require(command.to in game.play.hands, Reason.ILLEGAL_TARGET)
        written = sum((letter.to, letter.author) == (command.to, pilot.id) for letter in game.roster.letters)
        require(written < MAX_LETTERS_PER_PLAYER, Reason.TOO_MANY_LETTERS)
    if command.at_dawn:
        sealed = sum(letter.author == pilot.id for letter in sealed_letters(game))
        require(sealed < MAX_SEALED_LETTERS, Reason.TOO_MANY_LETTERS)
    dawn = game.play.day + 1 if command.at_dawn else None
    tx.emit(LetterWritten(letter=Letter(tx.new_id(), pilot.id, pilot.name, text, command.to, dawn)))


class Retract(Control):
    """Takes back a text that waits for dawn."""

    steps = RUNNING
    type: Literal["retract"] = "retract"
    letter: int


def retract(tx: Transaction, command: Retract, pilot: Member) -> None:
    own = {letter.id for letter in sealed_letters(tx.game) if letter.author == pilot.id}
    require(command.letter in own, Reason.UNKNOWN_LETTER)
    tx.emit(LetterRetracted(letter=command.letter))


class SetPlaces(StepControl):
    type: Literal["set_places"] = "set_places"
    contest: Contest
    places: Annotated[int, Field(ge=0, le=2)]


def set_places(tx: Transaction, command: SetPlaces, pilot: Member) -> None:
    require(command.places != places(tx.game, command.contest), Reason.NO_CHANGE)
    tx.begin_move(MoveKind.TWIST)
    tx.emit(PlacesSet(contest=command.contest, places=command.places))


class CallElection(StepControl):
    type: Literal["call_election"] = "call_election"


def call_election(tx: Transaction, command: CallElection, pilot: Member) -> None:
    """It takes the place of this morning, or else of the next."""
    require_no_obstacle(tx.game, command.type)
    tx.begin_move(MoveKind.TWIST)
    tx.emit(ElectionCalled())
    if tx.play.step.name is StepName.MORNING:
        close_step(tx)


class DrawComeback(StepControl):
    type: Literal["draw_comeback"] = "draw_comeback"


def draw_comeback(tx: Transaction, command: DrawComeback, pilot: Member) -> None:
    require_no_obstacle(tx.game, command.type)
    tx.begin_move(MoveKind.TWIST)
    tx.emit(Revived(seat=tx.draw(f"comeback/{tx.play.day}", may_come_back(tx.play))[0], drawn=True))


class GiveHint(StepControl):
    type: Literal["give_hint"] = "give_hint"


def give_hint(tx: Transaction, command: GiveHint, pilot: Member) -> None:
    play = tx.play
    require_no_obstacle(tx.game, command.type)
    tx.begin_move(MoveKind.TWIST)
    suspects = may_be_hinted_at(tx.game)
    (culprit,) = tx.draw(f"hint/{play.hints}", [seat for seat in play.pack if seat in suspects])
    others = [seat for seat in suspects if seat != culprit]
    named = {culprit, *tx.draw(f"hint/{play.hints}/others", others, HINT_SIZE - 1)}
    tx.emit(HintGiven(suspects=tuple(seat for seat in play.living if seat in named)))
