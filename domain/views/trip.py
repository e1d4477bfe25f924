"""Whether a game fits the trip, and what would make it fit."""

from collections import Counter
from datetime import date, timedelta
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from domain.balance import estimate, is_measured, proposal
from domain.balance.countdown import Countdown
from domain.balance.estimator import FIRST_DAY_TO_END, Estimate
from domain.balance.measurements import THRESHOLDS
from domain.balance.setup import Setup
from domain.model.game import Game
from domain.model.refusals import Reason, Refusal, require
from domain.model.settings import Pace, Timing
from domain.model.terms import MINUTE, RUNNING, Instant, StepName
from domain.model.values import replace
from domain.pace import date_of, following_step, instant_of, plan_following_step
from domain.pace.order import is_morning
from domain.rules.lobby import cards_to_deal, obstacle_to_deal

EVENING_ENDS = "06:00"
"""The small hours belong to the evening before."""

LATE_THRESHOLD = min(THRESHOLDS)
"""Two places that begin late must last nearly to the end."""


class Remedy(TypedDict):
    """Taken by setting `double_above` and returning to the proposal, which is balanced for it."""

    double_above: int
    days: int
    fits: bool


class Trip(TypedDict):
    type: Literal["trip"]
    days_left: int
    """Today and the last evening's day included."""
    fits: bool | None
    """Whether 9 games in 10 would be over by the last evening, if dealt at the set time or else now.

    None where there is no forecast.
    """
    remedy: Remedy | None
    can_wait: NotRequired[bool]
    """With the trip preset, when the game doesn't fit: it still would if two places began on a later day."""


class LateRemedy(TypedDict):
    """Taken by setting `double_above`."""

    double_above: int
    fits: bool
    can_wait: bool
    """Whether it would still fit if it were taken at this hour tomorrow."""


class RunningTrip(TypedDict):
    players_left: int
    votes_left: int
    """Until the end of the last evening, the open one included."""
    fits: bool | None
    """None where the lobby had no forecast."""
    remedy: LateRemedy | None


def trip(game: Game, now: Instant, *, at_once: bool) -> Trip:
    settings, players, cards = game.settings, len(game.roster.seats), cards_to_deal(game)
    require(game.play.step.name is StepName.LOBBY, Reason.WRONG_STEP)
    if settings.last_evening is None:
        raise Refusal(Reason.NO_DEADLINE)
    if reason := obstacle_to_deal(cards, players):
        raise Refusal(reason)
    days_left = max(0, (settings.last_evening - date_of(now, game.timing.zone)).days + 1)
    setup = Setup.of(cards, settings.double_above, settings.house_rules)
    if not is_measured(setup):
        return {"type": "trip", "days_left": days_left, "fits": None, "remedy": None}
    expected = estimate(setup)
    dealt_at = now if at_once else max(now, game.roster.deal_at or now)
    last_day = _last_day(game, settings.last_evening, dealt_at)
    answer: Trip = {
        "type": "trip",
        "days_left": days_left,
        "fits": expected.most_days <= last_day,
        "remedy": _remedy(players, expected, last_day) if FIRST_DAY_TO_END <= last_day < expected.most_days else None,
    }
    if settings.is_trip and not answer["fits"]:
        answer["can_wait"] = _can_wait(Countdown(players, False, settings.double_above), last_day - 1)
    return answer


def running_trip(game: Game) -> RunningTrip | None:
    """None with no last evening or no vote left before it, at table pace, and in a pause, whose length is unknown."""
    play, settings = game.play, game.settings
    on_the_clock = play.step.name in RUNNING and game.paused_at is None and game.timing.pace is not Pace.TABLE
    if settings.last_evening is None or not on_the_clock:
        return None
    votes_left = _last_day(game, settings.last_evening, max(play.step.opened_at, play.step.deadline or 0)) - 1
    if votes_left < 1:
        return None
    # Reserved seats count, since their holders may come.
    players = len(play.hands) - len(play.dead)
    dealt = Counter(hand.card for hand in play.hands.values())
    if not is_measured(Setup.of(dealt, settings.double_above, settings.house_rules)):
        return {"players_left": players, "votes_left": votes_left, "fits": None, "remedy": None}
    countdown = Countdown(players, is_morning(play) or play.step.name is StepName.VOTE, settings.double_above)
    fits = countdown.votes_needed() <= votes_left
    remedy = None if fits else _late_remedy(countdown, votes_left)
    return {"players_left": players, "votes_left": votes_left, "fits": fits, "remedy": remedy}


def _late_remedy(countdown: Countdown, votes_left: int) -> LateRemedy | None:
    needed = countdown.doubled_above(LATE_THRESHOLD).votes_needed()
    if needed >= countdown.votes_needed() or (countdown.double_above or countdown.players) <= LATE_THRESHOLD:
        return None
    return {"double_above": LATE_THRESHOLD, "fits": needed <= votes_left, "can_wait": _can_wait(countdown, votes_left)}


def _can_wait(countdown: Countdown, votes_left: int) -> bool:
    """Two places come as late as they can, since the first to be out have the longest to wait."""
    today, tomorrow = (each.doubled_above(LATE_THRESHOLD).votes_needed() for each in (countdown, countdown.tomorrow()))
    return max(today, 1 + tomorrow) <= votes_left


def _remedy(players: int, present: Estimate, last_day: int) -> Remedy | None:
    """The mildest that fits, or else the one that shortens the game most, if any does."""
    remedy: Remedy | None = None
    for threshold in (each for each in THRESHOLDS if each < players):
        after = estimate(Setup.of(proposal(players, threshold), threshold))
        if (after.most_days, after.days) < (present.most_days, present.days):
            present, remedy = (
                after,
                {"double_above": threshold, "days": after.days, "fits": after.most_days <= last_day},
            )
            if remedy["fits"]:
                break
    return remedy


def _last_day(game: Game, last_evening: date, now: Instant) -> int:
    """The last day whose verdict comes in time, the next vote's being day 2. Manual pace is taken to keep the hours."""
    timing = game.timing
    if timing.pace is Pace.TABLE:
        return _last_day_at_table(timing, _end_of(last_evening, timing) - now)
    verdict = _next_verdict(game, timing.model_copy(update={"pace": Pace.DAILY}), now)
    evening = date_of(verdict, timing.zone) - timedelta(1)
    if verdict > _end_of(evening, timing):
        evening += timedelta(1)
    return 2 + (last_evening - evening).days


def _last_day_at_table(timing: Timing, time_left: int) -> int:
    """With every step at its full length, and a decision a day."""
    minutes = timing.table_minutes
    a_day = sum(length for _, length in minutes) - minutes.election
    return 1 + (time_left // MINUTE - minutes.election) // a_day


def _next_verdict(game: Game, timing: Timing, now: Instant) -> Instant:
    """When the open or the coming vote closes. A deal in the small hours gains a day."""
    play = game.play
    while play.step.name is not StepName.VOTE:
        play = replace(play, step=plan_following_step(timing, play, 0, now), day=following_step(play)[1])
        now = max(now, play.step.deadline or now)
    return now


def _end_of(evening: date, timing: Timing) -> Instant:
    return instant_of(evening + timedelta(1), EVENING_ENDS, timing.zone)
