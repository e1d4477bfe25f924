"""The news that the app stages, and that a notification therefore invites to see without telling them."""

from collections.abc import Sequence

from domain.model.game import Game
from domain.model.journal import Entry
from domain.model.terms import SECOND, Cause, Result

LONGEST_STAGING = 30 * SECOND
_TIE_BREAKS = frozenset({"tie_broken", "tie_unbroken", "nobody_picked"})


def staged_headline(game: Game, entries: Sequence[Entry]) -> str | None:
    """The same whatever the result, the game's end included. A game without the preset is told its results."""
    if not game.settings.is_trip:
        return None
    if any(entry["kind"] == "dawn" for entry in entries):
        return "dawn"
    if any(_is_a_count(entry) for entry in entries):
        return "verdict"
    if any(entry["kind"] == "elected" for entry in entries):
        return "election"
    return "news" if any(_is_staged(entry) or _betrays_a_staging(game, entry) for entry in entries) else None


def _is_a_count(entry: Entry) -> bool:
    return entry["kind"] == "vote_closed" and entry["amount"] > 0


def _is_staged(entry: Entry) -> bool:
    kind = entry["kind"]
    if kind == "ended":
        return entry["result"] != Result.STOPPED
    if kind == "nobody_designated":
        return "timed_out" in entry
    return kind == "dawn" or kind in _TIE_BREAKS or _is_a_count(entry) or entry.get("cause") == Cause.SHOT


def _betrays_a_staging(game: Game, entry: Entry) -> bool:
    """A quick succession would tell that the Maire is out."""
    since = entry["at"] - LONGEST_STAGING
    return entry["kind"] == "new_mayor" and any(other["at"] > since and _is_staged(other) for other in game.journal)
