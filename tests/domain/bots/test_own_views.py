"""Bots choose from what their phone shows, and from nothing else."""

import ast
from pathlib import Path
from random import Random

import pytest

import domain.bots
from domain.balance.setup import Setup
from domain.bots import play_bots
from domain.bots.phone import Phone
from domain.commands import Next
from domain.decide import Sent, decide
from domain.model.terms import Camp, Card
from domain.model.values import replace
from domain.rules.looks import has_card_to_see
from domain.views.screen import screen
from infra.balance.simulation import deal_to_bots
from tests.domain.bots.puppets import play_turns

SETUP = Setup.filled(len(Card) + 4, {**dict.fromkeys(Card, 1), Card.PLANCHISTE: 3})


def openings(seed):
    """A game between bots, as each of its steps opens."""
    game = play_bots(deal_to_bots(SETUP, seed), 0).game
    while not game.play.outcome:
        game = decide(game, Sent(1, Next(step=game.play.step.id)), 0).game
        if not game.play.outcome and not game.play.decision:
            yield game
        game = play_bots(game, 0).game


def with_secrets_shuffled(game, seat, chance):
    """The same game, but that the cards which this player can't see have changed hands."""
    play, looks = game.play, game.learned.looks
    known = {seat, *play.revealed, *(play.pack if play.hands[seat].camp is Camp.PLANCHISTES else ())}
    hidden = [other for other in play.living if other not in known]
    swap = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
    hands = {other: play.hands[swap.get(other, other)] for other in play.hands}
    learned = replace(game.learned, looks={other: looks[swap.get(other, other)] for other in looks})
    return replace(game, play=replace(play, hands=hands), learned=learned)


def betrayals(seed):
    """For each turn, whether the bot played differently in a game that looked the same to it."""
    chance = Random(seed)
    for game in openings(seed):
        for seat in game.play.living:
            twin = with_secrets_shuffled(game, seat, chance)
            if not has_card_to_see(game, seat):  # A convert has no screen until he has flipped.
                assert screen(twin, seat, None, 0) == screen(game, seat, None, 0)
            yield play_turns(twin, [seat])[1] != play_turns(game, [seat])[1]


@pytest.mark.parametrize("seed", ["a", "b", "c"])
def test_a_bot_plays_the_same_whoever_holds_the_cards_it_can_t_see(seed):
    differed = list(betrayals(seed))
    assert len(differed) > 50
    assert not any(differed)


def test_a_bot_that_peeks_is_caught(monkeypatch):
    honest = Phone.screen

    def peeking(phone, claimed):
        shown = honest(phone, claimed)
        culprits = phone.decided.game.play.living_in(Camp.PLANCHISTES)
        shown["role"]["facts"] += [{"kind": "answer", "players": [s], "card": Card.PLANCHISTE} for s in culprits]
        return shown

    monkeypatch.setattr(Phone, "screen", peeking)
    assert any(betrayals("a"))


def test_only_the_phone_and_the_loop_can_reach_the_game():
    modules = [
        path for path in Path(domain.bots.__file__).parent.glob("*.py") if path.stem not in ("__init__", "phone")
    ]
    nodes = [node for path in modules for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))]
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    assert "domain.views.public" in imported
    assert not imported & {
        "domain.model.game",
        "domain.transaction",
        "domain.model.play",
        "domain.model.learned",
        "domain.draws",
    }
    assert not {node.attr for node in nodes if isinstance(node, ast.Attribute)} & {"decided", "game", "play"}
