"""The daily clock at its edges: late steps, odd hours, and the alternatives that a pilot may take."""

from datetime import date
from itertools import islice

import pytest

from domain.model.settings import Hours, Timing
from domain.model.terms import MINUTE
from domain.pace import check_timing, coming_steps, instant_of, steps_until_vote
from domain.pace.wall_clock import last_time, next_time
from infra.gamescript.words import written
from tests.domain.village import CARDS, CLOCK, Village, refused

PARIS = "Europe/Paris"


def at(time, *script):
    return Village(CLOCK, CARDS, f"Léa vote Rémi; at 2027-05-{time}", *script)


def coming(village):
    steps = steps_until_vote(village.game, village.now)
    return [f"{step.name} {written(step.deadline, PARIS)[8:16]}" for step in steps]


@pytest.mark.parametrize(("back", "step", "closes"), [("15:00", "vote", "11T23:00"), ("15:01", "morning", "12T12:00")])
def test_the_day_keeps_its_hours_if_dawn_is_up_to_six_hours_late(back, step, closes):
    at("11T02:00", f"outage 2027-05-11T{back}; expect step {step}; expect deadline 2027-05-{closes}")


def test_catching_up_ends_with_the_first_step_that_is_on_time():
    village = at("11T02:00", "pause; at 2027-05-11T16:00")
    village.pilot("resume", fit="catch_up")
    village.run("at 2027-05-11T17:00; expect step vote; outage 2027-05-12T10:00; expect step evening")


def test_a_step_that_is_planned_afresh_catches_up_no_more():
    village = at("11T02:00", "pause; at 2027-05-11T16:00")
    village.pilot("resume", fit="catch_up")
    village.configure(hours=Hours(dawn="10:00"))
    village.run("expect deadline 2027-05-11T16:30; outage 2027-05-11T23:00")
    assert coming(village) == ["morning 12T12:00", "vote 12T23:00"]


def test_a_morning_that_opens_as_it_should_close_is_still_catching_up():
    village = at("11T02:00", "Léa hunt Pia; pause; at 2027-05-11T11:30")
    village.pilot("resume", fit="catch_up")
    village.run("at 2027-05-11T12:00; expect step shot; outage 2027-05-11T23:15; expect deadline 2027-05-11T23:45")


def test_at_the_table_a_mornings_decision_lasts_to_the_end_of_a_morning_that_a_pause_has_put_off():
    village = Village(CARDS, "Léa vote Rémi; next")
    village.configure(pace="table", table_minutes={"morning": 20})
    village.run("next; pause")
    village.wait(5)
    village.run("resume; eliminate Pia")
    assert village.minutes_left == 20


def test_catching_up_keeps_an_extension():
    village = at("11T10:00")
    village.pilot("extend", minutes=480, fit="catch_up")
    assert coming(village) == ["morning 11T20:00", "vote 11T23:00"]


@pytest.mark.parametrize("was_catching_up", [False, True])
@pytest.mark.parametrize(("back", "step"), [("14:00", "vote"), ("16:00", "morning")])
def test_full_time_moves_the_whole_day_to_tomorrow(was_catching_up, back, step):
    village = at("11T08:15", "pause")
    village.pilot("resume", fit="catch_up" if was_catching_up else "full_time")
    if was_catching_up:
        village.pilot("extend", minutes=1, fit="full_time")
    assert coming(village) == ["hunt 12T09:00", "morning 12T12:00", "vote 12T23:00"]
    village.run(f"outage 2027-05-12T{back}; expect step {step}")


def test_an_election_that_is_called_by_day_takes_one_morning_of_the_outlook():
    village = at("11T13:00")
    village.pilot("call_election")
    steps = [step.name for _, step in islice(coming_steps(village.game), 7)]
    assert steps == ["evening", "hunt", "election", "vote", "evening", "hunt", "morning"]


@pytest.mark.parametrize("state", ["manual", "table", "paused"])
def test_an_alternative_changes_nothing_unless_a_daily_clock_runs(state):
    village = at("11T10:00", *["pause"] * (state == "paused"))
    closes = {"manual": None, "table": village.now + 2 * MINUTE, "paused": village.play.step.deadline}[state]
    settings = village.game.settings.model_copy(update={"timing": Timing(pace="daily" if state == "paused" else state)})
    village.pilot("configure", settings=settings, fit="full_time" if state == "table" else "catch_up")
    assert village.play.step.deadline == closes


def test_a_table_that_returns_to_the_daily_clock_leaves_half_an_hour_to_act():
    village = at("11T10:00")
    village.configure(pace="manual")
    village.run("at 2027-05-11T11:55")
    village.configure(pace="daily")
    village.run("expect deadline 2027-05-11T12:25")


def test_a_game_at_manual_pace_resumes_without_a_deadline():
    Village(CARDS, "pause; resume; expect deadline none")


def test_the_outlook_holds_one_new_election_and_waits_for_a_pending_decision():
    village = at("11T02:00")
    village.pilot("call_election")
    assert coming(village) == ["hunt 11T09:00", "election 11T12:00", "vote 11T23:00"]

    village = at("11T08:50", "eliminate Pia; extend 480")
    assert coming(village) == ["hunt 11T09:00", "morning 12T12:00", "vote 12T23:00"]


@pytest.mark.parametrize(
    "hours",
    [
        {"hunt_closes": "09:00"},
        {"dawn": "12:00"},
        {"hunt_closes": "08:19", "dawn": "08:20"},
        {"night": "01:00", "vote_closes": "00:30"},
    ],
)
def test_the_rescue_and_the_morning_may_take_no_time_and_a_day_may_run_past_midnight(hours):
    check_timing(Timing(hours=Hours(**hours)))


@pytest.mark.parametrize("hours", [{"vote_closes": "12:00"}, {"hunt_closes": "08:20", "dawn": "08:19"}])
def test_a_vote_takes_some_time_and_minutes_count_in_the_order_of_hours(hours):
    with refused("hours_out_of_order"):
        check_timing(Timing(hours=Hours(**hours)))


def test_every_skipped_minute_means_the_first_one_after_the_gap():
    spring = date(2027, 3, 28)
    assert instant_of(spring, "02:59", PARIS) == instant_of(spring, "03:00", PARIS)


def test_an_hour_that_is_now_is_both_the_last_and_the_next():
    noon = instant_of(date(2027, 5, 11), "12:00", PARIS)
    assert last_time("12:00", PARIS, noon) == next_time("12:00", PARIS, noon) == noon
