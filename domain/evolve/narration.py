"""Gives a journal entry its line.

The draw reads the journal, the game's code and the pilots' lines, and so can't depend on a secret. It takes no event:
a game from before narration has its lines too, and one with nothing else new stays in release 1.0.0's format.
"""

import hashlib

from domain.model.game import Game
from domain.model.journal import Entry
from domain.model.narration import BUILT_IN_LINES, Line, Telling, Topic
from domain.model.terms import Cause
from domain.model.values import replace


def narrated(game: Game) -> Game:
    """The game once its newest entry has a line, if it takes one."""
    newest = len(game.journal) - 1
    entry = game.journal[newest]
    if entry.get("cause") is Cause.NIGHT:
        game = _after_a_rough_night(game)
    topic = _topic(entry)
    return _told(game, newest, topic) if topic else game


def _topic(entry: Entry) -> Topic | None:
    match entry["kind"], entry.get("cause"):
        case "elected", _:
            return "election"
        case "dawn", _:
            return "calm"
        case "died", Cause.VOTE:
            return "verdict"
        case "died", cause if cause is not Cause.REMOVED:  # Whoever has to go home gets no joke.
            return "death"
        case _:
            return None


def _after_a_rough_night(game: Game) -> Game:
    """A dawn is written just before its victims. Nobody has read its calm line, which is kept for another."""
    place = next(place for place in reversed(range(len(game.journal))) if game.journal[place]["kind"] == "dawn")
    dawn = game.journal[place]
    if dawn.get("topic") == "rough":
        return game
    told = tuple(telling for telling in game.roster.narration.told if telling.entry != dawn["id"])
    return _told(_remembering(game, told), place, "rough")


def _told(game: Game, place: int, topic: Topic) -> Game:
    journal, told = game.journal, game.roster.narration.told
    entry, occasion = journal[place], _occasion(game, place, topic)
    telling = next((one for one in reversed(told) if (one.topic, one.occasion) == (topic, occasion)), None)
    if telling is None or _was_removed(game, telling):
        telling = Telling(topic, occasion, _next_line(game, topic), entry["id"])
        game = _remembering(game, (*told, telling))
    with_line: Entry = {**entry, "topic": topic, "line": telling.line}
    return replace(game, journal=(*journal[:place], with_line, *journal[place + 1 :]))


def _was_removed(game: Game, telling: Telling) -> bool:
    return isinstance(telling.line, str) and telling.line not in _pilots_lines(game, telling.topic)


def _pilots_lines(game: Game, topic: Topic) -> list[Line]:
    return [line.text for line in game.roster.narration.lines if line.topic == topic]


def _occasion(game: Game, place: int, topic: Topic) -> str:
    """The day, the player, and how often the same has befallen them: one who is revived can die twice in a day."""
    entry = game.journal[place]
    players = entry.get("players")
    times = sum(earlier.get("topic") == topic and earlier.get("players") == players for earlier in game.journal[:place])
    return f"{entry['day']}/{players}/{times}"


def _next_line(game: Game, topic: Topic) -> Line:
    """One that was never told, a pilot's if there is one. After them all, the one told longest ago."""
    told, from_pilots = game.roster.narration.told, _pilots_lines(game, topic)
    last_told = {telling.line: turn for turn, telling in enumerate(told) if telling.topic == topic}
    built_in: list[Line] = list(range(BUILT_IN_LINES[topic]))
    for lines in (from_pilots, built_in):
        if untold := [line for line in lines if line not in last_told]:
            lot = hashlib.blake2b(f"{game.code}/{topic}/{len(last_told)}".encode(), digest_size=8).digest()
            return untold[int.from_bytes(lot) % len(untold)]
    return min(from_pilots + built_in, key=last_told.__getitem__)


def _remembering(game: Game, told: tuple[Telling, ...]) -> Game:
    return replace(game, roster=replace(game.roster, narration=replace(game.roster.narration, told=told)))
