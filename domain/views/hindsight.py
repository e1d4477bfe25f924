"""The game's past as it really was, for the story and the awards. What an undo took back is not in it."""

from collections.abc import Iterator
from dataclasses import dataclass

from domain.cards.decoys.facts import since_the_deal
from domain.cards.powers import HUNCH
from domain.model.game import Game
from domain.model.play import Ballots, Deed, Hand, Play
from domain.model.terms import Cause, Seat
from domain.model.times_of_day import Period, time_of
from domain.views.ghosts import ghost_hunches


@dataclass(frozen=True)
class PastVote:
    """A vote of the village in which a ballot was cast, blank or not."""

    when: Period
    present: frozenset[Seat]
    ballots: Ballots
    designated: frozenset[Seat]
    """Eliminated, or spared."""


def hand_at(play: Play, seat: Seat, when: Period) -> Hand:
    """What a player held as that part of the day ended."""
    for change in play.hand_changes:
        if change.seat == seat and when.is_before(Period(change.day, time_of({change.step}))):
            return change.before
    return play.hands[seat]


def hunches(game: Game) -> list[Deed]:
    """Tonight's too, and the dead's once the game is over."""
    play = game.play
    tonight = (Deed(play.day, seat, HUNCH.name, (suspect,)) for seat, suspect in play.targets_of(HUNCH.name).items())
    return [*(deed for deed in play.deeds if deed.power == HUNCH.name), *tonight, *ghost_hunches(game)]


def past_votes(game: Game) -> Iterator[PastVote]:
    journal = list(since_the_deal(game))[::-1]
    comings = [entry for entry in journal if entry["kind"] in ("arrived", "admitted")]
    verdicts = [entry for entry in journal if entry["kind"] == "spared" or entry.get("cause") == Cause.VOTE]
    dead: set[Seat] = set()
    for entry in journal:
        if entry["kind"] == "died":
            dead.update(entry["players"])
        elif entry["kind"] == "revived":
            dead.difference_update(entry["players"])
        elif entry["kind"] == "vote_closed" and (entry["ballots"] or entry.get("blank")):
            to_come = {seat for coming in comings if coming["id"] > entry["id"] for seat in coming["players"]}
            yield PastVote(
                Period(entry["day"], "day"),
                frozenset(game.play.hands) - game.play.away - to_come - dead,
                tuple(entry["ballots"]),
                frozenset(seat for told in verdicts if told["day"] == entry["day"] for seat in told["players"]),
            )
