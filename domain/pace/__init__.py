"""The order of steps and when each ends. The pace changes nothing else in the rules."""

from domain.pace.deadlines import (
    SHORT_STEP,
    decision_deadline,
    fitted_step,
    hunt_before_dawn,
    plan_following_step,
    reopened_step,
    resumed_step,
    retimed_step,
)
from domain.pace.due import deadline, dozes_off_at, due_at
from domain.pace.order import following_step
from domain.pace.outlook import coming_steps, steps_until_vote
from domain.pace.wall_clock import check_timing, date_of, instant_of

__all__ = [
    "SHORT_STEP",
    "check_timing",
    "coming_steps",
    "date_of",
    "deadline",
    "decision_deadline",
    "dozes_off_at",
    "due_at",
    "fitted_step",
    "following_step",
    "hunt_before_dawn",
    "instant_of",
    "plan_following_step",
    "reopened_step",
    "resumed_step",
    "retimed_step",
    "steps_until_vote",
]
