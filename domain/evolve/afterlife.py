"""How events change what the dead play, given the game just before each."""

from collections.abc import Callable
from typing import Any

from domain import events
from domain.model.afterlife import Afterlife, Closing, Fate, Prediction, Round
from domain.model.game import Game
from domain.model.terms import NIGHT, Seat
from domain.model.values import replace


def _predicted(game: Game, event: events.Predicted) -> Afterlife:
    round_, by_seat = Round(game.play.day, event.about), dict(game.afterlife.predictions)
    made = [other for other in by_seat.pop(event.seat, ()) if other.round != round_]
    if event.targets is not None:
        made.append(Prediction(round_, event.targets))
    if made:
        # In a fixed order, so that sending the same prediction again leaves the game as it was.
        by_seat[event.seat] = tuple(sorted(made, key=lambda one: (one.round.day, one.round.about)))
    return replace(game.afterlife, predictions=by_seat)


def _closed(game: Game, round_: Round, places: int, *, gives_away: bool) -> Afterlife:
    afterlife = game.afterlife
    closings = (*afterlife.closings, Closing(round_, game.last_move_id, game.play.living, places))
    newly_given_away = (round_,) if gives_away and round_ not in afterlife.given_away else ()
    return replace(afterlife, closings=closings, given_away=afterlife.given_away + newly_given_away)


def _with_fate(afterlife: Afterlife, round_: Round, move: int, seats: tuple[Seat, ...]) -> Afterlife:
    return replace(afterlife, fates=(*afterlife.fates, Fate(round_, move, seats)))


def _vote_closed(game: Game, event: events.VoteClosed) -> Afterlife:
    return _closed(game, Round(game.play.day, "vote"), event.places, gives_away=bool(event.ballots or event.blank))


def _verdict_reached(game: Game, event: events.VerdictReached) -> Afterlife:
    return _with_fate(game.afterlife, Round(game.play.day, "vote"), game.last_move_id, event.designated)


def _step_opened(game: Game, event: events.StepOpened) -> Afterlife:
    play = game.play
    if play.step.name not in NIGHT or event.step.name in NIGHT:
        return game.afterlife
    night = Round(play.day, "night")
    return _with_fate(_closed(game, night, play.hunt_places, gives_away=True), night, game.last_move_id, ())


def _died(game: Game, event: events.Died) -> Afterlife:
    """Whoever dies as dawn breaks has fallen, be it of grief. A shot comes in a later move."""
    afterlife = game.afterlife
    last = afterlife.closings[-1] if afterlife.closings else None
    if last and last.round.about == "night" and last.move == game.last_move_id:
        return _with_fate(afterlife, last.round, last.move, (event.seat,))
    return afterlife


def _undone(game: Game, event: events.Undone) -> Afterlife:
    """Predictions stay, and wait for their round to close again."""
    afterlife = game.afterlife
    closings = tuple(closing for closing in afterlife.closings if closing.move != event.move)
    fates = tuple(fate for fate in afterlife.fates if fate.move != event.move)
    return replace(afterlife, closings=closings, fates=fates)


def _deal_cancelled(game: Game, event: events.DealCancelled) -> Afterlife:
    return Afterlife()


CHANGES: dict[type, Callable[[Game, Any], Afterlife]] = {
    events.Predicted: _predicted,
    events.VoteClosed: _vote_closed,
    events.VerdictReached: _verdict_reached,
    events.StepOpened: _step_opened,
    events.Died: _died,
    events.Undone: _undone,
    events.DealCancelled: _deal_cancelled,
}
