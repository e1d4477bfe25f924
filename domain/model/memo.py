"""Spares the work that every member's view would repeat on the same game."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

State = TypeVar("State")
Result = TypeVar("Result")


def remembering_last(compute: Callable[[State], Result]) -> Callable[[State], Result]:
    """For a pure function of an immutable state. Callers share the result, so none may alter it."""
    last: tuple[State, Result] | None = None

    @wraps(compute)
    def remembered(state: State) -> Result:
        nonlocal last
        known = last  # Read once, since another thread may replace it.
        if known is None or known[0] is not state:
            last = known = state, compute(state)
        return known[1]

    return remembered
