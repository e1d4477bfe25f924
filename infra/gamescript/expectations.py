"""The `expect` lines."""

from collections.abc import Iterable

from domain.model.terms import DecisionKind, Result, Seat, StepName
from domain.pace import deadline
from infra.gamescript.predictions import points
from infra.gamescript.stage import Stage
from infra.gamescript.words import Mismatch, instant, number, one_of, written

_SUBJECTS = ("step", "day", "deadline", "dead", "revealed", "mayor", "result", "winners", "points")


def expect(stage: Stage, subject: str, words: list[str]) -> None:
    subject = one_of(subject, _SUBJECTS, "what to expect")
    expected, actual = points(stage, words) if subject == "points" else _both_sides(stage, subject, words)
    if expected != actual:
        raise Mismatch(f"{subject} {expected}", f"{subject} {actual}")


def _both_sides(stage: Stage, subject: str, words: list[str]) -> tuple[object, object]:
    play, zone = stage.game.play, stage.zone
    match subject, words:
        case "step", [name]:
            return one_of(name, [*StepName, *DecisionKind], "a step"), (
                play.decision.kind if play.decision else play.step.name
            )
        case "day", [day]:
            return number(day), play.day
        case "deadline", [word] if word.lower() == "none":
            return written(None, zone), written(deadline(play), zone)
        case "deadline", [time]:
            return written(instant(time, zone), zone), written(deadline(play), zone)
        case "dead", names:
            return _names(stage, map(stage.seat, names)), _names(stage, play.dead)
        case "revealed", names:
            return _names(stage, map(stage.seat, names)), _names(stage, play.revealed)
        case "mayor", [] | [_]:
            return _names(stage, map(stage.seat, words)), _names(stage, [play.mayor] if play.mayor else [])
        case "result", [result]:
            return one_of(result, Result, "a result"), play.outcome.result if play.outcome else "(none yet)"
        case "winners", names:
            winners = _names(stage, play.outcome.winners) if play.outcome else "(the game is not over)"
            return _names(stage, map(stage.seat, names)), winners
        case _:
            raise Mismatch(f"one word after `expect {subject}`", f"found {len(words)}")


def _names(stage: Stage, seats: Iterable[Seat]) -> str:
    return " ".join(stage.name(seat) for seat in sorted(set(seats))) or "(nobody)"
