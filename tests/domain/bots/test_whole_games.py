import pytest

from domain.balance.setup import Setup
from domain.bots import play_bots, tactics
from domain.cards import POWERS
from domain.commands import Next
from domain.decide import Decided, Sent, decide
from domain.events import Chose, Found
from domain.model.terms import RUNNING, Card
from infra.balance.simulation import deal_to_bots, played_out, simulate
from tests.domain.bots.puppets import play_turns
from tests.domain.random_games import MENEUR, RandomGame

ALL_CARDS = {**dict.fromkeys(Card, 1), Card.PLANCHISTE: 3}
PLAYERS = len(Card) + 5


def press_next(game):
    return decide(game, Sent(MENEUR, Next(step=game.play.step.id)), 0)


def played_as_by_the_service(setup, seed):
    decided = play_bots(deal_to_bots(setup, seed), 0)
    while not decided.game.play.outcome:
        decided = decided.followed_by(press_next(decided.game))
        decided = decided.followed_by(play_bots(decided.game, 0))
    return decided


@pytest.fixture(scope="module", params=[range(4), pytest.param(range(4, 10), marks=pytest.mark.full)], ids=str)
def games(request):
    setups = [Setup.filled(PLAYERS, ALL_CARDS, threshold) for threshold in (None, 8)]
    setups.append(Setup.filled(2 * len(Card), dict.fromkeys(Card, 2)))
    seeds = [str(seed) for seed in request.param]
    return [(setup, seed, played_as_by_the_service(setup, seed)) for setup in setups for seed in seeds]


def test_the_simulator_s_shortcuts_change_no_ballot_death_or_ending(games):
    for setup, seed, decided in games:
        assert played_out(setup, seed).journal == decided.game.journal
        assert simulate(setup, seed) == (decided.game.play.outcome.result, decided.game.play.day)


def test_bots_use_every_power_that_is_not_for_sleepers(games):
    events = [event for _, _, decided in games for event in decided.events]
    used = {e.power for e in events if type(e) is Chose} | {e.finding.power for e in events if type(e) is Found}
    assert used == {name for name, power in POWERS.items() if not (power.standing or power.in_advance)}
    notes = [entry for _, _, decided in games for entry in decided.game.journal]
    assert {"tie_broken", "new_mayor"} <= {entry["kind"] for entry in notes}
    assert any(entry.get("cause") == "shot" for entry in notes)


@pytest.mark.parametrize("seed", range(25))
def test_no_bot_is_ever_refused_whatever_the_meneur_does(seed):
    """With alibis on or off, at every pace, and through undo, revivals and changes of card."""
    random, sent = RandomGame(seed), 0
    for _ in range(40):
        if random.game.play.step.name not in RUNNING or (random.game.moves and random.chance.random() < 0.15):
            random.undo()
        elif random.chance.random() < 0.2:
            random.send(MENEUR, random.any_other_control())
        else:
            random.send(*random.any_move())
        if random.game.play.step.name in RUNNING and random.game.paused_at is None and random.chance.random() < 0.8:
            random.game, commands = play_turns(random.game, random.game.play.hands, random.now)
            sent += len(commands)
    assert sent


def test_bots_that_have_played_have_nothing_to_add():
    game = deal_to_bots(Setup.filled(PLAYERS, ALL_CARDS), "again")
    for _ in range(8):
        game = play_bots(game, 0).game
        assert play_bots(game, 0) == Decided(game)
        game = press_next(game).game


def test_a_bot_s_mistake_costs_its_turn_and_nothing_else(monkeypatch):
    game = deal_to_bots(Setup.filled(PLAYERS, ALL_CARDS), "mistake")
    clumsy, *others = game.play.living
    monkeypatch.setitem(tactics.POWER_TACTICS, "vote", lambda mind, targets: [999] if mind.seat == clumsy else [clumsy])
    decided = play_bots(game, 0)
    assert decided.game.play.done == set(others)
    assert not any(getattr(event, "seat", None) == clumsy for event in decided.events)
