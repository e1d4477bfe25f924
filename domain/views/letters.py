"""The pilots' texts that aren't public: those to one player, and those that wait for dawn."""

from typing import Literal

from typing_extensions import TypedDict

from domain.model.game import Game
from domain.model.roster import Letter
from domain.model.terms import MemberId, Seat
from domain.rules.twists import sealed_letters

SHOWN = 30


class LetterView(TypedDict):
    id: int
    by: str
    to: Seat | None
    text: str


class Letters(TypedDict):
    type: Literal["letters"]
    received: list[LetterView]
    sealed: list[LetterView]
    """The sender's own, until dawn delivers them."""


def letters_to(game: Game, member: MemberId) -> list[Letter]:
    return [letter for letter in game.roster.letters if letter.to == member and letter.is_delivered_by(game.play.day)]


def letters(game: Game, member: MemberId) -> Letters:
    return {
        "type": "letters",
        "received": [_view(letter) for letter in letters_to(game, member)[-SHOWN:]],
        "sealed": [_view(letter) for letter in sealed_letters(game) if letter.author == member][-SHOWN:],
    }


def _view(letter: Letter) -> LetterView:
    return {"id": letter.id, "by": letter.signature, "to": letter.to, "text": letter.text}
