"""What one member is told. One change makes one notification, and no card plays a part in it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from pydantic_core import to_json

from domain.cards.powers import PREFER, VOTE, Holder
from domain.model.game import Game
from domain.model.journal import Entry
from domain.model.terms import HOUR, NIGHT, RUNNING, SECOND, Instant, MemberId, Seat, StepName
from domain.views.letters import letters_to
from functions.ports.jobs import Bulletin
from functions.push.bulletins import HEADLINES
from functions.push.reminders import BALLOT_STEPS, bedtime
from functions.push.staged import staged_headline
from functions.push.wording import Wording, clip

NEWS_LIFETIME = 12 * HOUR
MAX_BODY_LENGTH = 800
"""At four bytes a character, it still fits a push message's 4 KB."""
MAX_QUOTE_LENGTH = 140
TURN = "turn"
"""The topic of all that asks a player to act, so that a lock screen shows only the latest."""
_BEFORE_NIGHTFALL = ("election", "verdict", "news")
_NAMING_A_MAYOR = frozenset({"elected", "new_mayor"})


@dataclass(frozen=True)
class Notice:
    title: str
    lines: list[str]
    topic: str
    expires_at: Instant

    def as_json(self, game: str) -> str:
        body = clip("\n".join(self.lines), MAX_BODY_LENGTH)
        return to_json({"title": self.title, "body": body, "tag": f"{game}/{self.topic}", "game": game}).decode()

    def seconds_left(self, now: Instant) -> int:
        return max((self.expires_at - now) // SECOND, 1)


def notice_of_bulletin(game: Game, bulletin: Bulletin, member: MemberId, words: Wording) -> Notice | None:
    """What happened, then what to do now."""
    play, decision, stale_at = game.play, game.play.decision, bulletin.at + NEWS_LIFETIME
    entries = [entry for entry in game.journal if entry["id"] in bulletin.entries and _still_holds(game, entry)]
    if any(entry["kind"] == "deal_failed" for entry in entries):
        return _notice_of_failed_deal(game, member, words, stale_at)
    staged = staged_headline(game, entries)
    facts = [words.say(f"invite.{staged}")] if staged else list(_facts(entries, words))
    facts += _quotations(entries, words)
    must_choose_again = game.reopened and play.step.name in RUNNING and member in play.living
    if must_choose_again and any(entry.get("choose_again") for entry in entries):
        facts.append(words.say("choose_again"))
    has_letter = member in bulletin.letters and play.step.name not in NIGHT and letters_to(game, member)
    letter = [words.say("letter")] if has_letter else []
    # Whoever has just died would learn it from being left out.
    is_in_suspense = staged and any(entry["kind"] == "died" and member in entry["players"] for entry in entries)
    is_called = bulletin.step == play.step.id and (member in play.living or is_in_suspense) and _may_play(game, member)
    call = [words.say_until(f"call.{play.step.name}", play.step.deadline)] if is_called else []
    if call and play.step.name is StepName.ELECTION and bedtime(game):
        call.append(words.say("call.first_night"))
    if decision and (decision.id, decision.seat) == (bulletin.decision, member):
        # The news must outlast the decision's few minutes, or a phone that was off would miss its own death.
        lines = [words.say_until(f"decide.{'staged' if staged else decision.kind}", decision.deadline), *facts, *letter]
        return Notice(words.say("title.decision"), lines, TURN, stale_at if facts else decision.deadline)
    if facts:
        headline = staged or _headline(entries)
        title = words.say(f"title.{headline}")
        if call and play.step.name in NIGHT and headline in _BEFORE_NIGHTFALL:
            title = words.say("title.then_night", title=title)
        return Notice(title, [*facts, *call, *letter], headline, stale_at)
    if bulletin.resumes and game.paused_at is None and play.step.name in RUNNING:
        return Notice(words.say("title.resume"), call or [words.say("resumed")], "pause", stale_at)
    if call:
        return Notice(words.say(f"title.call.{play.step.name}"), [*call, *letter], TURN, play.step.deadline or stale_at)
    return Notice(words.say("title.letter"), letter, "letter", stale_at) if letter else None


def notice_of_reminder(game: Game, member: MemberId, words: Wording) -> Notice | None:
    """The invitation to leave one's night goes to all the living, whatever they hold or have left."""
    play, step = game.play, game.play.step
    if member not in play.living or step.deadline is None:
        return None
    times: dict[str, Instant] = {}
    if step.name in NIGHT:
        times["dawn"] = step.deadline
    if step.name in BALLOT_STEPS and _may_play(game, member) and not play.choice(VOTE.name, member):
        times["ballot"] = step.deadline
    if nightfall := bedtime(game):
        times["night"] = nightfall
    if not times:
        return None
    lines = [words.say(f"remind.{kind}", time=words.time(at)) for kind, at in times.items()]
    if game.settings.is_trip and member == play.mayor and PREFER.status(game, Holder(member)) == "open":
        lines.append(words.say("remind.ranking"))
    return Notice(words.say(f"title.remind.{next(iter(times))}"), lines, TURN, max(times.values()))


def _still_holds(game: Game, entry: Entry) -> bool:
    """An undo removes most of what it takes back from the journal, but a hint stays there, and so does a past pause."""
    return game.paused_at is not None if entry["kind"] == "dozed_off" else not entry.get("taken_back")


def _may_play(game: Game, member: MemberId) -> bool:
    """Nobody plays in a pause, or in a vote that is called off. A night is the same with or without a hunt."""
    return game.paused_at is None and (game.play.step.name in NIGHT or VOTE.is_ready(game, Holder(member)))


def _notice_of_failed_deal(game: Game, member: MemberId, words: Wording, stale_at: Instant) -> Notice | None:
    obstacle = game.roster.deal_failure
    if obstacle is None or not game.roster.members[member].is_pilot:
        return None
    lines = [words.say(f"no_deal.{obstacle}"), words.say("fact.deal_failed")]
    return Notice(words.say("title.no_deal"), lines, "deal", stale_at)


def _headline(entries: list[Entry]) -> str:
    kinds = {entry["kind"] for entry in entries}
    return next(headline for kind, headline in HEADLINES.items() if kind in kinds)


def _facts(entries: list[Entry], words: Wording) -> Iterator[str]:
    """Entries of one kind make one line."""
    named: dict[str, list[Seat]] = defaultdict(list)
    for entry in entries:
        kind = entry["kind"]
        if kind == "died":
            named[f"died.{entry['cause']}"] += entry["players"]
        elif entry.get("with_nobody"):
            named[f"{kind}.with_nobody"] += entry["players"]
        elif kind not in ("vote_closed", "announcement"):
            named[kind] += entry.get("players", [])
    if "died.night" in named:
        named.pop("dawn", None)
    if any(entry.get("timed_out") for entry in entries):
        yield words.say("timed_out")
    by_chance = {entry["kind"] for entry in entries if entry.get("drawn")} & _NAMING_A_MAYOR
    for key, seats in named.items():
        yield words.say(f"fact.{key}.drawn" if key in by_chance else f"fact.{key}", names=words.names(seats))


def _quotations(entries: list[Entry], words: Wording) -> Iterator[str]:
    """They follow the facts, since a long body is cut at its end."""
    for entry in entries:
        if entry["kind"] == "announcement":
            yield words.say("fact.announcement", name=entry["by"], text=clip(entry["text"], MAX_QUOTE_LENGTH))
