"""One whole game between bots, through the real rules."""

from functools import cache
from typing import NamedTuple

from domain.balance.setup import Setup
from domain.bots import play_turn, turns
from domain.commands import Arrive, Compose, CreateGame, Deal, Next
from domain.decide import NO_GAME, Sent, decide, decide_all
from domain.model.game import Game
from domain.model.settings import HouseRules, Pace, Settings, Timing
from domain.model.terms import Result
from domain.model.values import replace
from domain.pace.deadlines import ACTING_STEPS
from infra.balance.shortcut import play_step

_MENEUR = 1


class Ending(NamedTuple):
    result: Result
    day: int
    """The deal is day 1."""


def simulate(setup: Setup, seed: str) -> Ending:
    play = played_out(setup, seed).play
    assert play.outcome
    return Ending(play.outcome.result, play.day)


def played_out(setup: Setup, seed: str) -> Game:
    game = deal_to_bots(setup, seed)
    while not (play := game.play).outcome:
        if play.decision:
            ((seat, turn),) = turns(game, {play.decision.seat})
            game = play_turn(game, seat, turn, 0).game
        else:
            if play.step.name in ACTING_STEPS:
                game = play_step(game)
            game = decide(game, Sent(_MENEUR, Next(step=play.step.id)), 0).game
    return game


def deal_to_bots(setup: Setup, seed: str) -> Game:
    """At manual pace, under a meneur who has no seat."""
    lobby = replace(lobby_of(setup), seed=seed)
    return decide(lobby, Sent(_MENEUR, Deal(step=lobby.play.step.id)), 0).game


def lobby_of(setup: Setup) -> Game:
    lobby = _lobby(setup.players, setup.double_above, setup.house_rules)
    return decide(lobby, Sent(_MENEUR, Compose(cards=setup.cards)), 0).game


@cache
def _lobby(players: int, double_above: int | None, house_rules: HouseRules) -> Game:
    settings = Settings(timing=Timing(pace=Pace.MANUAL), double_above=double_above, house_rules=house_rules)
    creation = CreateGame("", "", settings, Arrive("Meneur", "no token", to_play=False))
    bots = [Arrive(f"Bot {number + 1}", None, to_play=True) for number in range(players)]
    return decide_all(NO_GAME, [creation, *bots], 0).game
