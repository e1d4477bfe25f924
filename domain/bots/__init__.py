"""Players that choose from their own view. They keep no memory: each turn, they read the game afresh."""

from collections.abc import Callable, Container, Hashable, Iterator
from contextlib import suppress
from functools import partial

from domain.bots.ghost import predictions
from domain.bots.phone import Phone, read_village
from domain.bots.turn import decision, whole_turn
from domain.commands import Command
from domain.decide import Decided
from domain.model.game import Game
from domain.model.refusals import Refusal
from domain.model.terms import RUNNING, Instant, Seat

Turn = Callable[[Phone], Iterator[Command]]


def turn_of(game: Game) -> Hashable:
    """Bots may have something new to do whenever this changes.

    Every step, decision and correction takes a new id, and an undo takes a move away. If they had to wait after
    it, the first "done" wakes them.
    """
    return game.last_id, game.last_move_id, game.paused_at is None, bool(game.play.done)


def play_bots(game: Game, now: Instant) -> Decided:
    """Every bot's turn, and those that this opens."""
    bots = {member.id for member in game.roster.members.values() if member.is_bot}
    decided, played = Decided(game), None
    while bots and played != decided.game.last_id and _is_in_play(decided.game):
        played = decided.game.last_id
        for seat, turn in turns(decided.game, bots):
            # Bots play inside a person's request, which a mistake of theirs must not get refused.
            with suppress(Refusal):
                decided = decided.followed_by(play_turn(decided.game, seat, turn, now))
            if decided.game.last_id != played:
                break
    return decided.followed_by(_play_dead_bots(decided.game, bots, now))


def _play_dead_bots(game: Game, bots: set[Seat], now: Instant) -> Decided:
    """In the preset alone: release 1.0.0 must still be able to read a trial that one of its pages created."""
    decided, dead = Decided(game), sorted(bots.intersection(game.play.dead))
    if dead and game.settings.is_trip and _is_in_play(game):
        turn = partial(predictions, read_village(game))
        for seat in dead:
            with suppress(Refusal):
                decided = decided.followed_by(play_turn(decided.game, seat, turn, now))
    return decided


def turns(game: Game, bots: Container[Seat]) -> list[tuple[Seat, Turn]]:
    """The pending decision if it is a bot's, or else each living bot's turn. They hold until the game moves on."""
    village = read_village(game)
    pending = village.public["decision"]
    if pending and pending["player"] in bots:
        return [(pending["player"], partial(decision, village, pending=pending))]
    return [(seat, partial(whole_turn, village)) for seat in village.living if seat in bots]


def play_turn(game: Game, seat: Seat, turn: Turn, now: Instant) -> Decided:
    phone = Phone(game, seat, now)
    for command in turn(phone):
        phone.send(command)
    return phone.decided


def _is_in_play(game: Game) -> bool:
    return game.play.step.name in RUNNING and game.paused_at is None
