"""Who isn't playing, going by public facts."""

from collections.abc import Sequence

from domain.model.game import Game
from domain.model.terms import Seat

VOTES_MISSED = 2
_ENTRANCES = ("admitted", "arrived", "revived")


def never_flipped(game: Game) -> list[Seat]:
    """The living whose dealt card still waits for its first look.

    Only the `trip` preset makes this public. In release 1.0.0 a flip changes its player's view and nobody else's.
    """
    if not game.settings.is_trip:
        return []
    play = game.play
    return [seat for seat in play.living if seat not in game.learned.looks and play.needs_first_look(seat)]


def fit_for_mayor(game: Game, candidates: Sequence[Seat]) -> Sequence[Seat]:
    """Those among whom chance picks a Maire."""
    absent = never_flipped(game)
    return [seat for seat in candidates if seat not in absent] or candidates


def missed_last_votes(game: Game) -> list[Seat]:
    """The living who could have voted in each of the village's last two votes, and did in neither."""
    excused: set[Seat] = set()
    votes = 0
    for entry in reversed(game.journal):
        if entry["kind"] in _ENTRANCES:
            excused.update(entry["players"])
        elif entry["kind"] == "vote_closed" and entry["amount"]:
            excused.update((voter for voter, _ in entry["ballots"]), entry.get("blank", ()))
            votes += 1
            if votes == VOTES_MISSED:
                return [seat for seat in game.play.living if seat not in excused]
    return []
