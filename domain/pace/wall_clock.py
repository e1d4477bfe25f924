"""Hours on the wall in a time zone, through its clock changes."""

from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache

from domain.model.refusals import Reason, require
from domain.model.settings import Timing
from domain.model.terms import DAY, HOUR, MINUTE, SECOND, Instant
from domain.model.zones import is_real_zone, zone_named


def check_timing(timing: Timing, *, zone_in_use: str | None = None) -> None:
    """For new settings. A game may keep the zone that it has, even one that can no longer be chosen."""
    require(timing.zone == zone_in_use or is_real_zone(timing.zone), Reason.UNKNOWN_ZONE)
    hours = timing.hours
    hunt, dawn, opens, closes = (
        (_since_midnight(hour) - _since_midnight(hours.night)) % DAY or DAY
        for hour in (hours.hunt_closes, hours.dawn, hours.vote_opens, hours.vote_closes)
    )
    require(hunt <= dawn <= opens < closes, Reason.HOURS_OUT_OF_ORDER)


@lru_cache(maxsize=1024)
def instant_of(day: date, hour: str, zone: str) -> Instant:
    """A skipped hour means the first instant after it, and one that comes twice means the first."""
    wall = datetime.combine(day, time.fromisoformat(hour), zone_named(zone))
    while wall.astimezone(UTC).astimezone(wall.tzinfo) != wall:
        wall += timedelta(minutes=1)
    return int(wall.timestamp()) * SECOND


def date_of(instant: Instant, zone: str) -> date:
    return datetime.fromtimestamp(instant // SECOND, zone_named(zone)).date()


@lru_cache(maxsize=1024)
def next_time(hour: str, zone: str, anchor: Instant) -> Instant:
    today = date_of(anchor, zone)
    candidates = (instant_of(today + timedelta(days), hour, zone) for days in range(-1, 3))
    return next(instant for instant in candidates if instant >= anchor)


def last_time(hour: str, zone: str, anchor: Instant) -> Instant:
    today = date_of(anchor, zone)
    candidates = (instant_of(today - timedelta(days), hour, zone) for days in range(-1, 3))
    return next(instant for instant in candidates if instant <= anchor)


def _since_midnight(hour: str) -> int:
    return int(hour[:2]) * HOUR + int(hour[3:]) * MINUTE
