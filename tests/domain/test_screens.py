"""`screens` answers what `screen` would for each card, so what is proved of one holds for the other."""

import pytest

from domain.model.refusals import Refusal
from domain.queries import AskScreen, AskScreens
from domain.views.answers import answer
from domain.views.public import claimable
from tests.domain.random_games import RandomGame


class GameWithAlibis(RandomGame):
    def _settings(self, alibis):
        return super()._settings(alibis=True)


class GameWithoutAlibis(RandomGame):
    def _settings(self, alibis):
        return super()._settings(alibis=False)


def asked(run, seat, query):
    try:
        return answer(run.game, seat, query, run.now)
    except Refusal as refusal:
        return refusal.reason


@pytest.mark.parametrize("seed", range(2))
def test_each_panel_and_refusal_is_that_of_the_cards_own_screen(seed):
    run, answered, refused = GameWithAlibis(seed), 0, 0
    for _ in range(10):
        run.let_players_act()
        cards = claimable(run.game)
        for seat in run.chance.sample(list(run.game.roster.members), 4):
            screens = asked(run, seat, AskScreens())
            each = {card: asked(run, seat, AskScreen(card=card)) for card in cards}
            if isinstance(screens, dict):
                answered += 1
                shared = {"type": "screen", "step": screens["step"], "personal": screens["personal"]}
                assert {card: {**shared, "role": role} for card, role in screens["roles"].items()} == each
            else:
                refused += 1
                assert set(each.values()) <= {screens}
        run.send(*run.any_move())
    assert answered > 10
    assert refused


def test_without_alibis_it_holds_no_cards_panel():
    run = GameWithoutAlibis(0)
    seat = run.game.play.living[0]
    screens = asked(run, seat, AskScreens())
    assert (screens["roles"], screens["personal"]) == ({}, asked(run, seat, AskScreen())["personal"])
