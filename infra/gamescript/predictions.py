"""The words of the dead."""

from typing import cast, get_args

from domain.commands import Predict
from domain.model.afterlife import RoundKind
from domain.model.terms import Seat
from domain.views.ghosts import ghost_scores
from infra.gamescript.stage import Stage
from infra.gamescript.words import Mismatch, number, one_of


def predict(stage: Stage, seat: Seat, words: list[str]) -> None:
    if len(words) < 2:
        raise Mismatch("a topic after `predict`, then names or `nobody`", f"found {len(words)} word(s)")
    about = cast(RoundKind, one_of(words[0], get_args(RoundKind), "what the dead predict"))
    stage.send(seat, Predict(step=stage.game.play.step.id, about=about, targets=stage.seats_or_nobody(words[1:])))


def points(stage: Stage, words: list[str]) -> tuple[int, int]:
    """Those expected, and those that the player has."""
    if len(words) != 2:
        raise Mismatch("a name and a number after `expect points`", f"found {len(words)} word(s)")
    seat = stage.seat(words[0])
    return number(words[1]), sum(score["points"] for score in ghost_scores(stage.game) if score["player"] == seat)
