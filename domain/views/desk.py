"""What pilots see of the controls. It holds no secret, so it is the same whether they play or not."""

from itertools import islice

from typing_extensions import TypedDict

from domain.cards.powers import VOTE
from domain.model.absence import missed_last_votes
from domain.model.game import Game
from domain.model.journal import MoveName
from domain.model.moves import entries_since, name_of_last_move, stayed_in_its_step
from domain.model.refusals import Reason
from domain.model.roster import Member
from domain.model.terms import NIGHT, RUNNING, Instant, MoveKind, Seat, StepName
from domain.pace import coming_steps, following_step
from domain.rules.obstacles import obstacles
from domain.views.requests import ClaimToAnswer, claims_to_answer
from domain.views.trip import RunningTrip, running_trip

STEPS_AHEAD = 5


class LastMove(MoveName):
    id: int
    kind: MoveKind
    step: StepName
    """The step that undoing it reopens."""
    choose_again: bool
    """Whether undoing it drops the choices made since."""
    ballots: int | None
    """How many ballots that drops. There is no count at night."""
    revives: list[Seat]
    admitted: list[Seat]
    """Those seated since, who stay."""


class ComingStep(TypedDict):
    name: StepName
    opens_at: Instant


class Desk(TypedDict):
    next_step: StepName | None
    """What opens when the open step closes, unless the game ends."""
    coming: list[ComingStep]
    last_move: LastMove | None
    done: int
    not_done: list[Seat] | None
    """By day only."""
    card_requests: list[Seat]
    claims: list[ClaimToAnswer]
    admissible: list[int]
    overseer: bool
    obstacles: dict[str, Reason]
    """The corrections and coups de théâtre that would be refused now, whoever they were aimed at."""
    own_ballots: list[Seat]
    """Who has a ballot that no pilot cast."""
    missed_votes: list[Seat]
    """Who cast no ballot in the village's last two votes."""
    trip: RunningTrip | None
    """Whether the game will end by the last evening."""


def desk(game: Game, pilot: Member) -> Desk:
    play, members = game.play, game.roster.members
    ballots = play.choices.get(VOTE.name, {})
    return {
        "next_step": None if play.outcome else following_step(play)[0],
        "coming": _coming(game),
        "last_move": _last_move(game) if game.moves else None,
        "done": len(play.done),
        "not_done": None if play.step.name in NIGHT else [seat for seat in play.living if seat not in play.done],
        "card_requests": [seat for seat in play.living if members[seat].wants_card],
        "claims": claims_to_answer(game, pilot),
        "admissible": [m.id for m in members.values() if not m.seated and m.id not in game.learned.insiders],
        "overseer": pilot.is_overseer,
        "obstacles": obstacles(game) if play.step.name in RUNNING else {},
        "own_ballots": [seat for seat in play.living if seat in ballots and not ballots[seat].proxy],
        "missed_votes": missed_last_votes(game),
        "trip": running_trip(game),
    }


def _last_move(game: Game) -> LastMove:
    move, play, since = game.moves[-1], game.play, entries_since(game)
    drops = not stayed_in_its_step(game)
    cast_since = [seat for seat in play.choices.get(VOTE.name, ()) if (seat, VOTE.name) in (play.touched or ())]
    return {
        **name_of_last_move(game),
        "id": move.id,
        "kind": move.kind,
        "step": move.step,
        "choose_again": drops,
        "ballots": None if play.step.name in NIGHT else len(cast_since) if drops else 0,
        "revives": [entry["players"][0] for entry in since if entry["kind"] == "died"],
        "admitted": [entry["players"][0] for entry in since if entry["kind"] in ("admitted", "arrived")],
    }


def _coming(game: Game) -> list[ComingStep]:
    """The next steps if nothing delays them, less those that close as they open."""
    play = game.play
    if play.step.name not in RUNNING or play.step.deadline is None or game.paused_at is not None:
        return []
    ahead = islice(coming_steps(game), STEPS_AHEAD)
    return [{"name": step.name, "opens_at": at} for at, step in ahead if not step.is_fleeting]
