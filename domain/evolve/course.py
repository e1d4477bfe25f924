"""How events change the course of a game: its moves, its ids and its clock."""

from collections.abc import Callable
from typing import Any

from domain import events
from domain.evolve.lulls import lull_of_an_undo
from domain.evolve.play import seated_late, with_arrival
from domain.model.game import Checkpoint, Game, HistoryNeeded, Move
from domain.model.journal import Entry
from domain.model.play import Hand
from domain.model.terms import Camp, Card, Instant, MoveKind
from domain.model.values import replace

LATE_ARRIVAL = Hand(Card.KITESURFEUR, Camp.KITESURFEURS)


def _having_used(game: Game, used_id: int) -> Game:
    return replace(game, last_id=max(game.last_id, used_id))


def _dealt(game: Game, event: events.Dealt, at: Instant) -> Game:
    play = replace(game.play, house_rules=game.settings.house_rules)
    return replace(game, play=play, deals=game.deals + 1, active_at=at)


def _deal_cancelled(game: Game, event: events.DealCancelled, at: Instant) -> Game:
    journal = tuple(entry for entry in game.journal if entry["caused_by"] is None)
    return replace(game, journal=journal, moves=(), last_id=event.lobby, paused_at=None, reopened=False)


def _move_began(game: Game, event: events.MoveBegan, at: Instant) -> Game:
    before = Checkpoint(game.play, game.timing, paused=game.paused_at is not None, at=at)
    move = _named(game, Move(event.move, event.kind, game.play.step.name, game.entries_written, before=before), at)
    return replace(game, play=replace(game.play, touched=None), moves=(*game.moves, move), last_id=event.move)


def _named(game: Game, move: Move, at: Instant) -> Move:
    if move.kind is MoveKind.CLOSING:
        return move
    if move.kind is MoveKind.DECISION:
        decision = game.play.decision
        assert decision
        # The server still takes a player's own answer for a few seconds after the deadline.
        unanswered = at >= decision.deadline and at != game.active_at
        timed_out = unanswered or game.journal[-1].get("act") == "next"
        return replace(move, decision=decision.kind, subject=decision.seat, timed_out=timed_out)
    # The pilot's line comes just before their move, and already leaves out what is secret.
    line = game.journal[-1]
    subject = next((member.id for member in game.roster.members.values() if member.name == line.get("subject")), None)
    return replace(move, act=line.get("act"), subject=subject)


def _undone(game: Game, event: events.Undone, at: Instant) -> Game:
    checkpoint = game.moves[-1].before
    if checkpoint is None:
        raise HistoryNeeded
    play = checkpoint.play
    for seat in game.play.hands:
        if seat not in play.hands:
            play = seated_late(play, seat, LATE_ARRIVAL)
    for seat in play.away.difference(game.roster.reserved):
        play = with_arrival(play, seat)
    if event.later == "kept" and game.play.touched is not None:
        play = replace(play, touched=game.play.touched.union(play.touched or ()))
    journal = tuple(
        _taken_back(entry) if entry["caused_by"] == event.move else entry
        for entry in game.journal
        if entry["caused_by"] != event.move or (entry["kind"] == "hint" and event.later)
    )
    reopened = game.reopened or event.later == "dropped"
    lulls = (*game.lulls, lull_of_an_undo(game.play, checkpoint, event, at))
    return replace(
        game, play=play, moves=game.moves[:-1], journal=journal, reopened=reopened, active_at=at, lulls=lulls
    )


def _taken_back(hint: Entry) -> Entry:
    """What one person has read, all can read, for as long as the deal lasts."""
    return {**hint, "taken_back": True, "caused_by": 0}


def _step_opened(game: Game, event: events.StepOpened, at: Instant) -> Game:
    return replace(_having_used(game, event.step.id), reopened=False)


def _step_replanned(game: Game, event: events.StepReplanned, at: Instant) -> Game:
    return _having_used(game, event.step.id)


def _decision_set(game: Game, event: events.DecisionSet, at: Instant) -> Game:
    return _having_used(game, event.decision.id) if event.decision else game


def _letter_written(game: Game, event: events.LetterWritten, at: Instant) -> Game:
    return _having_used(game, event.letter.id)


def _ended(game: Game, event: events.Ended, at: Instant) -> Game:
    return replace(game, last_id=event.step, paused_at=None)


def _acted(game: Game, event: events.Acted | events.Configured, at: Instant) -> Game:
    return replace(game, active_at=at)


def _paused(game: Game, event: events.Paused, at: Instant) -> Game:
    return replace(game, paused_at=at)


def _resumed(game: Game, event: events.Resumed, at: Instant) -> Game:
    return replace(game, paused_at=None, active_at=at)


CHANGES: dict[type, Callable[[Game, Any, Instant], Game]] = {
    events.Dealt: _dealt,
    events.DealCancelled: _deal_cancelled,
    events.MoveBegan: _move_began,
    events.Undone: _undone,
    events.StepOpened: _step_opened,
    events.StepReplanned: _step_replanned,
    events.DecisionSet: _decision_set,
    events.LetterWritten: _letter_written,
    events.Ended: _ended,
    events.Acted: _acted,
    events.Configured: _acted,
    events.Paused: _paused,
    events.Resumed: _resumed,
}
