"""What the meneur sets, in the lobby or in mid-game."""

from collections.abc import Iterable
from datetime import date
from enum import StrEnum
from typing import Annotated, TypeVar

from pydantic import Field

from domain.model.limits import MAX_PLAYERS, MIN_PLAYERS
from domain.model.refusals import Reason, Refusal
from domain.model.text import clean_game_name
from domain.model.values import Model

WallTime = Annotated[str, Field(pattern=r"^([01][0-9]|2[0-3]):[0-5][0-9]$")]
MinutesToAct = Annotated[int, Field(ge=2, le=120)]
MinutesToRead = Annotated[int, Field(ge=1, le=120)]


class Pace(StrEnum):
    DAILY = "daily"
    TABLE = "table"
    MANUAL = "manual"


class Fit(StrEnum):
    """How a step that is out of its hours returns to the daily clock. Catching up runs the late steps in turn, half an
    hour each, to save the day's vote. Full time gives a short step until its hour comes again."""

    CATCH_UP = "catch_up"
    FULL_TIME = "full_time"


class Preset(StrEnum):
    """A set of rules that came after release 1.0.0. A game without one keeps that release's."""

    TRIP = "trip"


class Hours(Model):
    """The daily clock, in the order that its hours come."""

    night: WallTime = "23:00"
    hunt_closes: WallTime = "08:00"
    dawn: WallTime = "09:00"
    vote_opens: WallTime = "12:00"
    vote_closes: WallTime = "23:00"


class TableMinutes(Model):
    election: MinutesToAct = 3
    hunt: MinutesToAct = 3
    rescue: MinutesToAct = 2
    morning: MinutesToRead = 2
    vote: MinutesToAct = 6
    evening: MinutesToRead = 1
    decision: MinutesToAct = 2


class Timing(Model):
    pace: Pace = Pace.DAILY
    zone: Annotated[str, Field(max_length=64)] = "Europe/Paris"
    hours: Hours = Field(default_factory=Hours)
    table_minutes: TableMinutes = Field(default_factory=TableMinutes)
    decision_minutes: Annotated[int, Field(ge=2, le=720)] = 30


class HouseRules(Model):
    """Variants that a group may choose before the deal. See docs/rules.md."""

    quiet_first_night: bool = False
    blank_ballot: bool = False
    parity: bool = False
    hidden_cards: bool = False


HOUSE_RULE_FIELDS = {field.replace("_", "-"): field for field in HouseRules.model_fields}
"""By the rule's name in scripts and on the command line."""


class Settings(Model):
    timing: Timing = Field(default_factory=Timing)
    alibis: bool = False
    last_evening: Annotated[date, Field(ge=date(2000, 1, 1), le=date(2999, 12, 31))] | None = None
    double_above: Annotated[int, Field(ge=MIN_PLAYERS, le=MAX_PLAYERS)] | None = None
    """Hunts and votes have two places while more players than this are alive."""
    preset: Preset | None = None
    name: str | None = None
    """What the group calls this game."""
    house_rules: HouseRules = Field(default_factory=HouseRules)

    @classmethod
    def of(cls, preset: Preset | None, timing: Timing | None = None) -> "Settings":
        """What a new game starts with."""
        return cls(timing=timing or Timing(), preset=preset, alibis=preset is Preset.TRIP)

    def named(self, typed: str | None) -> "Settings":
        return self.model_copy(update={"name": clean_game_name(typed or "")})

    @property
    def is_trip(self) -> bool:
        return self.preset is Preset.TRIP


WHOLE_FORM = (
    *(f"timing.hours.{hour}" for hour in ("night", "hunt_closes", "dawn", "vote_opens", "vote_closes")),
    *(
        f"timing.table_minutes.{step}"
        for step in ("election", "hunt", "rescue", "morning", "vote", "evening", "decision")
    ),
    *("timing.pace", "timing.zone", "timing.decision_minutes", "alibis", "last_evening", "double_above"),
)
"""The settings of release 1.0.0, whose clients reset one by leaving it out. A newer setting never joins this list."""

M = TypeVar("M", bound=Model)


def merged(current: Settings, sent: Settings, only: Iterable[str] | None) -> Settings:
    """Takes from `sent` the settings at these paths, or else all that its sender is sure to know of."""
    settings = current
    for path in (*WHOLE_FORM, *_paths_given(sent)) if only is None else only:
        settings = _with_setting(settings, sent, path)
    return settings if settings.name == current.name else settings.named(settings.name)


def _paths_given(sent: Model) -> Iterable[str]:
    for name in sent.model_fields_set:
        value = getattr(sent, name)
        yield from (f"{name}.{path}" for path in _paths_given(value)) if isinstance(value, Model) else (name,)


def _with_setting(current: M, sent: M, path: str) -> M:
    name, dot, rest = path.partition(".")
    if name not in type(current).model_fields or (dot and not isinstance(getattr(current, name), Model)):
        raise Refusal(Reason.MALFORMED, "command.configure.only: no such setting")
    value = getattr(sent, name)
    return current.model_copy(update={name: _with_setting(getattr(current, name), value, rest) if dot else value})
