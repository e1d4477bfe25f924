"""The public facts that an invention must agree with."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import takewhile

from domain.model.game import Game
from domain.model.journal import Entry
from domain.model.play import Play
from domain.model.terms import Cause, Seat


def known_planchistes(play: Play) -> set[Seat]:
    """Those, dead or alive, whom everyone knows to be of the pack."""
    return {seat for seat in play.revealed - secret_converts(play) if play.hands[seat].hunts}


def secret_converts(play: Play) -> set[Seat]:
    """Those who joined a camp in front of everyone, with nobody told which."""
    return {seat for seat in play.revealed - play.revealed_camps if play.hands[seat].converted_on is not None}


def since_the_deal(game: Game) -> Iterator[Entry]:
    """Latest first, down to the deal. A seat that was removed or revived before its player came was never alive."""
    away = set(game.play.away)
    for entry in reversed(game.journal):
        if entry["kind"] == "arrived":
            away.update(entry["players"])
        if entry["kind"] not in ("died", "revived") or away.isdisjoint(entry["players"]):
            yield entry
        if entry["kind"] == "dealt":
            return


def most_places(game: Game) -> int:
    """No hunt so far has had more."""
    was_doubled = any(entry["kind"] == "places" and entry["amount"] > 1 for entry in game.journal)
    return 2 if was_doubled or game.settings.double_above is not None else 1


def a_hunt_may_have_failed(game: Game) -> bool:
    """Whether some dawn had fewer victims than its hunt could take."""
    victims = Counter(entry["day"] for entry in game.journal if entry.get("cause") is Cause.NIGHT)
    first_night, places = 2 if game.play.house_rules.quiet_first_night else 1, most_places(game)
    return any(victims[night + 1] < places for night in range(first_night, game.play.day))


def died_during_the_vote(before_its_verdict: Iterable[Entry]) -> set[Seat]:
    """Given the entries latest first. What they had played for good still counts."""
    entries = takewhile(lambda entry: entry["kind"] != "vote_opened", before_its_verdict)
    return {seat for entry in entries if entry["kind"] == "died" for seat in entry["players"]}


def nightfall_roll(game: Game) -> tuple[set[Seat], set[Seat]]:
    """Who was alive when this night fell, and who has died since."""
    alive, died = set(game.play.living), set[Seat]()
    for entry in takewhile(lambda entry: entry["kind"] != "nightfall", since_the_deal(game)):
        if entry["kind"] == "died":
            alive.update(entry["players"])
            died.update(entry["players"])
        elif entry["kind"] in ("revived", "admitted", "arrived"):
            alive.difference_update(entry["players"])
    return alive, died
