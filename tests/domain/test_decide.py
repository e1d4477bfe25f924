"""The way into the rules, and the maps that lead from a command to its handler."""

from typing import get_args, get_type_hints

import pytest

from domain.commands import HANDLERS, INTERNAL_HANDLERS, Arrive, Command, CreateGame, InternalCommand, Lock, Next
from domain.decide import NO_GAME, Sent, decide, decide_all
from domain.evolve import evolve
from domain.model.settings import Settings
from domain.rules.actions import UseUnchecked
from tests.domain.village import CARDS, MENEUR, TO_VOTE, Village, refused


def test_every_command_has_a_handler():
    assert set(HANDLERS) == set(get_args(get_args(Command)[0]))
    assert set(INTERNAL_HANDLERS) == set(get_args(InternalCommand))


@pytest.mark.parametrize("handlers", [HANDLERS, INTERNAL_HANDLERS])
def test_each_command_is_mapped_to_the_handler_beside_it(handlers):
    for kind, handler in handlers.items():
        assert (get_type_hints(handler)["command"], handler.__module__) == (kind, kind.__module__)


def test_the_events_lead_to_the_game_that_comes_with_them():
    creation = CreateGame("AAAAAA", "seed", Settings(), Arrive("Léa", "token", to_play=True), trial=True)
    decided, replayed = decide_all(NO_GAME, [creation, Sent(1, Lock(locked=True))], 0), NO_GAME
    for event in decided.events:
        replayed = evolve(replayed, event, 0)
    assert replayed == decided.game
    assert (replayed.code, len(replayed.roster.seats), replayed.roster.locked) == ("AAAAAA", 10, True)


def test_deciding_leaves_the_game_as_it_was():
    village = Village(CARDS, TO_VOTE, "Léa vote Max")
    before, closing = repr(village.game), Sent(village.id(MENEUR), Next(step=village.play.step.id))
    assert decide(village.game, closing, village.now).game.play.dead
    with refused("step_closed"):
        decide_all(village.game, [closing, closing], village.now)
    assert repr(village.game) == before


def test_a_simulated_choice_has_the_effect_of_a_checked_one():
    checked, unchecked = Village(CARDS), Village(CARDS)
    checked.run("Léa vote Max")
    unchecked.apply(UseUnchecked(unchecked.id("Léa"), "vote", (unchecked.id("Max"),)))
    assert unchecked.play.choices == checked.play.choices
