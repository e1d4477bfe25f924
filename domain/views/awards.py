"""The awards of a finished game, each with the figures that earned it.

Camps are taken as they were at the time, and the Maire's ballot counts once. Elections, votes with no ballot and
whatever was undone don't count. A stopped game has awards too.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple, TypeVar

from typing_extensions import TypedDict

from domain.model.game import Game
from domain.model.play import Play
from domain.model.terms import Camp, Seat
from domain.model.times_of_day import Period
from domain.views.ghosts import ghost_scores
from domain.views.hindsight import PastVote, hand_at, hunches, past_votes

MOST_WHO_SHARE = 3
"""When more are level, nobody stood out."""
FEWEST_ACCUSATIONS = 2


class FlairAward(TypedDict):
    kind: Literal["flair"]
    players: list[Seat]
    right: int
    """Their ballots and hunches that named one of the pack."""
    named: int
    since: int
    """The day of the first."""


class LiarAward(TypedDict):
    kind: Literal["liar"]
    players: list[Seat]
    votes: int
    """The village's votes that they came through."""
    against: int
    framed: int
    """The Kitesurfeurs whom their ballot helped to designate."""


class AccusedAward(TypedDict):
    kind: Literal["accused"]
    players: list[Seat]
    against: int
    designated: bool


class GhostAward(TypedDict):
    kind: Literal["ghost"]
    players: list[Seat]
    points: int


Award = FlairAward | LiarAward | AccusedAward | GhostAward


def awards(game: Game) -> list[Award]:
    play, votes = game.play, list(past_votes(game))
    return [*_flair(game, votes), *_liar(play, votes), *_accused(play, votes), *_ghost(game)]


Merit = TypeVar("Merit", bound=tuple[int, ...])


def _best(merits: Mapping[Seat, Merit]) -> Iterator[tuple[list[Seat], Merit]]:
    """Those with the highest merit, and that merit, unless there are none or too many."""
    best = max(merits.values(), default=None)
    players = sorted(seat for seat, merit in merits.items() if merit == best)
    if best is not None and len(players) <= MOST_WHO_SHARE:
        yield players, best


class _Guess(NamedTuple):
    day: int
    right: bool


def _flair(game: Game, votes: Sequence[PastVote]) -> Iterator[FlairAward]:
    """Outside the Planchistes' camp: most right names, then fewest wrong ones, then the earliest right one."""
    play = game.play
    suspicions = [(vote.when, *ballot) for vote in votes for ballot in vote.ballots]
    suspicions += [(Period(hunch.day, "night"), hunch.seat, hunch.targets[0]) for hunch in hunches(game)]
    guesses: dict[Seat, list[_Guess]] = defaultdict(list)
    for when, seat, suspect in suspicions:
        if hand_at(play, seat, when).camp is not Camp.PLANCHISTES:
            guesses[seat].append(_Guess(when.day, hand_at(play, suspect, when).hunts))
    merits = {
        seat: (len(days), -len(made), -min(days))
        for seat, made in guesses.items()
        if (days := [guess.day for guess in made if guess.right])
    }
    for players, (right, named, since) in _best(merits):
        yield {"kind": "flair", "players": players, "right": right, "named": -named, "since": -since}


def _liar(play: Play, votes: Sequence[PastVote]) -> Iterator[LiarAward]:
    """In the Planchistes' camp: most votes survived, then fewest ballots received, then most Kitesurfeurs framed."""
    merits = {}
    for seat in play.hands:
        faced = [vote for vote in votes if _stood_for(Camp.PLANCHISTES, play, seat, vote)]
        if survived := [vote for vote in faced if seat not in vote.designated]:
            framed = sum(
                voter == seat and target in vote.designated and _stood_for(Camp.KITESURFEURS, play, target, vote)
                for vote in faced
                for voter, target in vote.ballots
            )
            merits[seat] = (len(survived), -_ballots_against(seat, survived), framed)
    for players, (survivals, against, framed) in _best(merits):
        yield {"kind": "liar", "players": players, "votes": survivals, "against": -against, "framed": framed}


def _accused(play: Play, votes: Sequence[PastVote]) -> Iterator[AccusedAward]:
    """In the Kitesurfeurs' camp: most ballots received, then whoever was designated."""
    merits = {}
    for seat in play.hands:
        faced = [vote for vote in votes if _stood_for(Camp.KITESURFEURS, play, seat, vote)]
        if (against := _ballots_against(seat, faced)) >= FEWEST_ACCUSATIONS:
            merits[seat] = (against, any(seat in vote.designated for vote in faced))
    for players, (against, designated) in _best(merits):
        yield {"kind": "accused", "players": players, "against": against, "designated": designated}


def _ghost(game: Game) -> Iterator[GhostAward]:
    merits = {score["player"]: (score["points"],) for score in ghost_scores(game) if score["points"] > 0}
    for players, (points,) in _best(merits):
        yield {"kind": "ghost", "players": players, "points": points}


def _stood_for(camp: Camp, play: Play, seat: Seat, vote: PastVote) -> bool:
    return seat in vote.present and hand_at(play, seat, vote.when).camp is camp


def _ballots_against(seat: Seat, votes: Sequence[PastVote]) -> int:
    return sum(target == seat for vote in votes for _, target in vote.ballots)
