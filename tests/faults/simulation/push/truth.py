"""When each sentence of a notification is true, going by the log and by what its reader's own screen shows."""

from typing import NamedTuple

from domain.cards.powers import VOTE, Holder
from domain.model.game import Game
from domain.model.terms import NIGHT, RUNNING, Result, StepName
from domain.pace import coming_steps
from domain.views.own import own_view
from functions.push.wording import Wording

_STAGED = tuple(
    f"fact.{fact}"
    for fact in ("elected", "died.night", "died.vote", "died.shot", "dawn", "tie", "nobody_picked", "spared")
)
_THE_END = ("title.end", "fact.ended")


class Reader(NamedTuple):
    game: Game
    member: int
    language: str
    written: range
    """The ids of the journal's entries that the change wrote. A reminder has none."""

    @property
    def play(self):
        return self.game.play

    @property
    def is_night(self):
        return self.play.step.name in NIGHT

    @property
    def is_playing(self):
        return self.member in self.play.living and self.game.paused_at is None

    @property
    def has_voted(self):
        return self.play.choice(VOTE.name, self.member) is not None

    @property
    def news(self):
        """Those that still stand."""
        return [one for one in self.game.journal if one["id"] in self.written and not one.get("taken_back")]

    @property
    def is_in_suspense(self):
        """In the preset, whoever has just died is called like the living."""
        died = (entry["players"] for entry in self.news if entry["kind"] == "died")
        return self.game.settings.is_trip and any(self.member in players for players in died)

    @property
    def may_vote(self):
        return VOTE.status(self.game, Holder(self.member)) == "open"


def falsehoods(said, reader):
    return [key for key, time in said.items() if not (_is_true(key, reader) and _is_on_time(key, time, reader))]


def spoilers(said, reader):
    """The staged results that it gives away, in the preset."""
    if not reader.game.settings.is_trip:
        return []
    results = _STAGED
    if not any(entry.get("result") is Result.STOPPED for entry in reader.news):
        results += _THE_END
    if any(key.startswith("invite.") for key in said):
        results += ("fact.died", "fact.new_mayor", "decide.shot", "decide.tiebreak", "decide.succession")
    return [key for key in said if key.startswith(results)]


def _is_true(key, reader):
    for start, holds in _TRUE_WHEN.items():
        if key.startswith(start):
            return holds(reader, key.removeprefix(start))
    raise AssertionError(f"The simulation doesn't know when {key} is true: add it to {__name__}")


def _is_called(reader, step):
    is_called = reader.is_playing or (reader.game.paused_at is None and reader.is_in_suspense)
    return is_called and reader.play.step.name == step and (reader.is_night or reader.may_vote)


def _must_decide(reader, kind):
    decision = reader.play.decision
    return decision and decision.seat == reader.member and kind in ("staged", decision.kind)


def _was_not_dealt(reader, obstacle):
    roster = reader.game.roster
    return roster.deal_failure == obstacle and roster.members[reader.member].is_pilot


def _has_died(reader, cause):
    return any(entry.get("cause") == cause for entry in reader.news)


def _has_happened(reader, fact):
    return any(entry["kind"] == fact.split(".")[0] for entry in reader.news)


_TRUE_WHEN = {
    "call.first_night": lambda reader, _: (reader.play.day, reader.play.step.name) == (1, StepName.ELECTION),
    "call.": _is_called,
    "title.call.": _is_called,
    "remind.ballot": lambda reader, _: reader.is_playing and reader.may_vote and not reader.has_voted,
    "remind.dawn": lambda reader, _: reader.is_playing and reader.is_night,
    "remind.night": lambda reader, _: reader.is_playing and not reader.is_night,
    "remind.ranking": lambda reader, _: reader.member == reader.play.mayor,
    "decide.": _must_decide,
    "letter": lambda reader, _: own_view(reader.game, reader.member)["letters"] and not reader.is_night,
    "choose_again": lambda reader, _: own_view(reader.game, reader.member)["choose_again"],
    "fact.dozed_off": lambda reader, _: reader.game.paused_at is not None,
    "title.resume": lambda reader, _: reader.game.paused_at is None and reader.play.step.name in RUNNING,
    "no_deal.": _was_not_dealt,
    "fact.deal_failed": lambda reader, _: reader.game.roster.deal_failure,
    "fact.dawn": lambda reader, _: _has_happened(reader, "dawn") and not _has_died(reader, "night"),
    "fact.died.": _has_died,
    "fact.": _has_happened,
    **dict.fromkeys(("invite.", "timed_out"), lambda reader, _: reader.news),
    **dict.fromkeys(("title.", "resumed"), lambda reader, _: True),  # Each goes with another line, which is checked.
}
"""By the start of a key. The first that matches is given the rest of it."""


def _is_on_time(key, time, reader):
    if time is None:
        return True
    game, play = reader.game, reader.game.play
    if key == "remind.night":
        at = next(at for at, step in coming_steps(game) if step.name is StepName.HUNT)
    else:
        at = play.decision.deadline if key.startswith("decide.") else play.step.deadline
    return at is not None and game.paused_at is None and time == Wording(reader.language, game, at).time(at)
