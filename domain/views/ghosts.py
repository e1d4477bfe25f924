"""What the dead see of their own game.

Of another's predictions they get the points alone, even afterwards: whom a dead Planchiste never names would give
the pack away.
"""

from collections.abc import Iterator
from typing import Literal

from typing_extensions import TypedDict

from domain.cards.powers import HUNCH
from domain.model.afterlife import Round, RoundKind, names_that_count
from domain.model.game import Game
from domain.model.play import Deed
from domain.model.refusals import Reason, require
from domain.model.roster import Member
from domain.model.terms import Seat, StepName
from domain.rules.predictions import Question, questions


class PredictionOffer(TypedDict):
    """Any living player can be named."""

    about: RoundKind
    least: int
    """0 if "nobody" is an answer."""
    most: int
    places: int
    """How many names count: the first who are still in play when the round closes."""
    before_bed: bool
    closed: bool
    """Its ballots or victims have been public, so it can't be changed."""
    chosen: list[Seat] | None
    dropped: list[Seat]
    """Those who were named and have died since."""


class ScoredPrediction(TypedDict):
    day: int
    about: RoundKind
    named: list[Seat]
    outcome: list[Seat]
    points: int


class GhostScore(TypedDict):
    player: Seat
    points: int
    rank: int
    """Equal points share one."""


class Ghosts(TypedDict):
    type: Literal["ghosts"]
    ranking: list[GhostScore]
    history: list[ScoredPrediction]
    """The asker's own, oldest first."""


def prediction_offers(game: Game, seat: Seat) -> list[PredictionOffer]:
    return [_offer(game, seat, question) for question in questions(game)] if seat in game.play.dead else []


def _offer(game: Game, seat: Seat, question: Question) -> PredictionOffer:
    names, living = game.afterlife.predicted(seat, question.round), game.play.living
    chosen = names_that_count(names, living, question.most)
    return {
        "about": question.round.about,
        "least": question.least,
        "most": question.most,
        "places": question.places,
        "before_bed": question.before_bed,
        "closed": question.closed,
        "chosen": None if chosen is None else list(chosen),
        "dropped": [named for named in names or () if named not in living],
    }


def ghosts(game: Game, member: Member) -> Ghosts:
    require(game.play.step.name is not StepName.LOBBY, Reason.WRONG_STEP)
    if not game.play.outcome:
        require(member.seated, Reason.NOT_A_PLAYER)
        require(member.id in game.play.dead, Reason.YOU_ARE_ALIVE)
    return {"type": "ghosts", "ranking": ghost_scores(game), "history": list(_scored(game, member.id))}


def ghost_scores(game: Game) -> list[GhostScore]:
    """Best first: all the dead, and whoever came back with points."""
    play = game.play
    points = {seat: sum(scored["points"] for scored in _scored(game, seat)) for seat in play.hands}
    ranked = [seat for seat in play.hands if points[seat] or (seat in play.dead and seat not in play.away)]
    return [
        {"player": seat, "points": points[seat], "rank": 1 + sum(other > points[seat] for other in points.values())}
        for seat in sorted(ranked, key=lambda seat: -points[seat])
    ]


def _scored(game: Game, seat: Seat) -> Iterator[ScoredPrediction]:
    """Someone who was back in play when a round closed could sway it, and scores nothing."""
    afterlife = game.afterlife
    for closing in afterlife.closings:
        if seat in closing.living or not closing.places:
            continue
        named = names_that_count(afterlife.predicted(seat, closing.round), closing.living, closing.places)
        if named is None or (outcome := afterlife.outcome(closing.round)) is None:
            continue
        yield {
            "day": closing.round.day,
            "about": closing.round.about,
            "named": list(named),
            "outcome": outcome,
            "points": len(set(named).intersection(outcome)) if named else int(not outcome),
        }


def ghost_hunches(game: Game) -> list[Deed]:
    """They are scored with those of the living, and not before the end: an overseer reads the story as it happens."""
    if not game.play.outcome:
        return []
    afterlife = game.afterlife
    at_dawn = {closing.round.day: closing.living for closing in afterlife.closings if closing.round.about == "night"}
    hunches = []
    for night in (entry["day"] for entry in game.journal if entry["kind"] == "nightfall"):
        living = at_dawn.get(night, game.play.living)  # The game may have ended before that dawn.
        for seat in afterlife.predictions:
            named = names_that_count(afterlife.predicted(seat, Round(night, "hunch")), living, 1)
            if named and seat not in living:
                hunches.append(Deed(night, seat, HUNCH.name, named))
    return hunches
