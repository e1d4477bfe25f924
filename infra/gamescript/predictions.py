"""The words of the dead."""

from typing import cast, get_args

from domain.commands import Predict
from domain.model.afterlife import Topic
from domain.model.terms import Seat
from domain.model.text import fold
from domain.views.ghosts import ghost_scores
from infra.gamescript.stage import Stage
from infra.gamescript.words import Mismatch, number, one_of


def predict(stage: Stage, seat: Seat, words: list[str]) -> None:
    if len(words) < 2:
        raise Mismatch("a topic after `predict`, then names or `nobody`", f"found {len(words)} word(s)")
    about, names = cast(Topic, one_of(words[0], get_args(Topic), "what the dead predict")), words[1:]
    is_nobody = [fold(name) for name in names] == ["nobody"] and not stage.has_player(names[0])
    targets = () if is_nobody else tuple(map(stage.seat, names))
    stage.send(seat, Predict(step=stage.game.play.step.id, about=about, targets=targets))


def points(stage: Stage, words: list[str]) -> tuple[int, int]:
    """Those expected, and those that the player has."""
    if len(words) != 2:
        raise Mismatch("a name and a number after `expect points`", f"found {len(words)} word(s)")
    seat = stage.seat(words[0])
    return number(words[1]), sum(score["points"] for score in ghost_scores(stage.game) if score["player"] == seat)
