"""The dead's predictions. What is open, and every refusal, follows from public facts alone."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from domain.cards.powers import NAMES_FOR_TONIGHT
from domain.events import Predicted
from domain.model.afterlife import Names, Round, RoundKind
from domain.model.game import Game
from domain.model.places import places
from domain.model.refusals import Reason, Refusal, require
from domain.model.roster import Member
from domain.model.terms import NIGHT, RUNNING, Contest, StepName
from domain.pace.order import is_morning
from domain.rules.command import Action
from domain.transaction import Transaction


class Predict(Action):
    type: Literal["predict"] = "predict"
    about: RoundKind
    targets: Annotated[Names, Field(max_length=NAMES_FOR_TONIGHT)] | None
    """An empty list predicts "nobody", and null takes the prediction back."""


class Question(NamedTuple):
    """A round whose outcome is still to come."""

    round: Round
    places: int
    """How many names count."""
    before_bed: bool = False
    closed: bool = False

    @property
    def least(self) -> int:
        return 1 if self.round.about == "hunch" else 0

    @property
    def most(self) -> int:
        """Spare names stand in for those whom the day's vote takes."""
        return NAMES_FOR_TONIGHT if self.before_bed else self.places


def questions(game: Game) -> list[Question]:
    """In the order of the day. A vote or a hunt that is called off asks nothing."""
    if game.play.step.name not in RUNNING:
        return []
    return [
        question._replace(closed=question.round in game.afterlife.given_away)
        for question in (*_of_the_day(game), *_of_the_night(game))
        if question.places
    ]


def _of_the_day(game: Game) -> list[Question]:
    play, vote = game.play, Round(game.play.day, "vote")
    if play.tie:
        return [Question(vote, game.afterlife.closings[-1].places)]
    is_coming = is_morning(play) or play.step.name is StepName.VOTE
    return [Question(vote, places(game, Contest.VOTE))] if is_coming else []


def _of_the_night(game: Game) -> list[Question]:
    play = game.play
    if is_morning(play):
        return []
    victims = play.hunt_places if play.step.name is StepName.RESCUE else places(game, Contest.HUNT)
    if play.is_quiet_night:
        victims = 0
    before_bed = play.step.name not in NIGHT
    return [Question(Round(play.day, "night"), victims, before_bed), Question(Round(play.day, "hunch"), 1, before_bed)]


def predict(tx: Transaction, command: Predict, player: Member) -> None:
    game, targets = tx.game, command.targets
    require(player.id in game.play.dead, Reason.YOU_ARE_ALIVE)
    require(game.paused_at is None, Reason.PAUSED)
    question = next((asked for asked in questions(game) if asked.round.about == command.about), None)
    if question is None:
        raise Refusal(Reason.WRONG_STEP)
    require(not question.closed, Reason.OUTCOME_SEEN)
    if targets is None:
        require(game.afterlife.predicted(player.id, question.round) is not None, Reason.NOTHING_TO_WITHDRAW)
    else:
        well_counted = question.least <= len(targets) == len(set(targets)) <= question.most
        require(well_counted and set(targets).issubset(game.play.living), Reason.ILLEGAL_TARGET)
    # No `Acted`: the living would see that it put off the moment at which an idle game pauses itself.
    tx.emit(Predicted(seat=player.id, about=command.about, targets=targets))
