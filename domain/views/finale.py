"""What the ending shows besides the cards. It is secret until the game is over."""

from typing_extensions import TypedDict

from domain.cards import DECK
from domain.model.game import Game
from domain.model.journal import latest_deaths
from domain.model.terms import Camp, Seat
from domain.views.awards import Award, awards


class Fall(TypedDict):
    player: Seat
    day: int


class Finale(TypedDict):
    pack: list[Seat]
    """Dead or alive, converts included."""
    allies: list[Seat]
    """Of the pack's camp, without hunting."""
    couples: list[tuple[Seat, Seat]]
    fallen: list[Fall]
    """First out first."""
    awards: list[Award]


def finale(game: Game) -> Finale:
    play = game.play
    assert play.outcome
    came = {seat: hand for seat, hand in play.hands.items() if seat not in play.away}
    bonds = {(seat, other) for rules in DECK.values() for seat in came for other in rules.mourners(game, seat)}
    deaths = latest_deaths(game.journal)
    fallen = sorted((seat for seat in came if seat in play.dead), key=lambda seat: deaths[seat]["id"])
    return {
        "pack": [seat for seat, hand in came.items() if hand.hunts],
        "allies": [seat for seat, hand in came.items() if hand.camp is Camp.PLANCHISTES and not hand.hunts],
        "couples": sorted((seat, other) for seat, other in bonds if seat < other),
        "fallen": [{"player": seat, "day": deaths[seat]["day"]} for seat in fallen],
        "awards": awards(game),
    }
