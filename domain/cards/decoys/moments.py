"""Who was alive at each line of the journal."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from domain.cards.base import rules_of
from domain.cards.decoys.facts import since_the_deal
from domain.model.game import Game
from domain.model.journal import Entry
from domain.model.play import Play
from domain.model.terms import Cause, Seat

_CLOSINGS = ("elected", "nightfall", "dawn", "vote_opened", "vote_closed")


class Roll(NamedTuple):
    living: frozenset[Seat]
    unconverted: frozenset[Seat]
    """The converts who were not yet."""


class Moment(NamedTuple):
    entry: Entry
    before: Roll


def latest_first(game: Game) -> Iterator[Moment]:
    """Back to the last change of card, which may have made any clue false: a decoy that fitted it would stand out."""
    living, unconverted = frozenset(game.play.living), frozenset[Seat]()
    for entry in takewhile(lambda e: "change_card" not in (e.get("act"), e.get("undone_act")), since_the_deal(game)):
        players = frozenset(entry.get("players", ()))
        if entry["kind"] == "died":
            living |= players
        elif entry["kind"] in ("revived", "admitted", "arrived"):
            living -= players
        elif entry["kind"] == "spared" and rules_of(entry["card"]).camp is None:
            unconverted |= players
        yield Moment(entry, Roll(living, unconverted))


def undecided(play: Play, moments: Sequence[Moment]) -> list[Roll]:
    """The rolls with which nobody had won: the game went on, between two moves and with no last act to wait for."""
    armed = {seat for seat in play.revealed if rules_of(play.hands[seat].card).last_act}
    rolls, owing, move = [], set[Seat](), None
    for entry, roll in reversed(moments):
        kind, players = entry["kind"], entry.get("players", [])
        if kind in _CLOSINGS:
            owing.clear()
        if not owing and (move is None or move != entry["caused_by"]):
            rolls.append(roll)
        move = entry["caused_by"]
        if kind == "died" and entry["cause"] is not Cause.REMOVED:
            owing = (owing - {entry.get("actor")}) | armed.intersection(players)
        elif kind in ("no_shot", "revived"):
            owing.difference_update(players)
    if not (owing or play.last_acts):
        rolls.append(Roll(frozenset(play.living), frozenset()))
    return list(dict.fromkeys(rolls))
