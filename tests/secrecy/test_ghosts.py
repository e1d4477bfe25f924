"""What the dead play reaches no living phone, and tells the dead nothing but each other's points."""

import pytest

from domain import commands, events
from domain.model.afterlife import Round
from domain.model.play import Deed
from domain.model.terms import DAY, MINUTE, Card
from domain.rules import predictions
from domain.views import answers, ghosts, hindsight
from functions.service import broadcast
from tests.secrecy.comparison import Leak, require_same
from tests.secrecy.leaks import _rewrite
from tests.secrecy.world import CO_MENEUR, MENEUR, World

GHOST, OTHER_GHOST, HUNTER, PREY, ACCUSED, BYSTANDER = CO_MENEUR, 3, 4, 5, 6, 7
CARDS = [Card.KITESURFEUR, Card.PLANCHISTE, Card.KITESURFEUR, Card.PLANCHISTE, *[Card.KITESURFEUR] * 3]
TRIP = {"preset": "trip", "alibis": True}


def look_everywhere(world):
    for member, phone in world.phones.items():
        world.request(member, "hello", device=phone.device)
        for query in ("ghosts", "story", "journal"):
            world.ask(member, query)


def haunted(named, cards=CARDS, **settings):
    """A night and a day, in which a dead pilot predicts what `named` gives for each topic. Then nobody acts."""
    world = World(cards, **TRIP, **settings).flip_all()

    def predict(*topics):
        world.run_until(world.now + MINUTE)
        for about in topics:
            if about in named:
                assert world.act(GHOST, "predict", about=about, targets=named[about])["type"] == "ok"
        look_everywhere(world)

    world.act(HUNTER, "choose", power="vote", targets=[HUNTER])
    for seat in (GHOST, OTHER_GHOST):
        world.act(MENEUR, "eliminate", member=seat)
    world.next(until="hunt")
    world.act(HUNTER, "choose", power="hunt", targets=[PREY])
    predict("night", "hunch")
    world.next(until="vote")
    world.act(HUNTER, "choose", power="vote", targets=[ACCUSED])
    predict("vote")
    world.next()
    look_everywhere(world)
    world.run_until(world.now + MINUTE)
    if named:
        world.act(GHOST, "predict", about="night", targets=[])
    return world


def require_alike(one, other, members):
    for member in members:
        require_same(f"The messages to member {member}", one.messages(member), other.messages(member))
        require_same(f"The notifications to member {member}", one.notifications(member), other.notifications(member))


def compare_a_keen_ghost_with_an_idle_one():
    """The living, the overseer and the spectator, down to the moment at which the game pauses itself."""
    keen, idle = haunted({"night": [PREY], "hunch": [HUNTER], "vote": [ACCUSED]}), haunted({})
    assert ghosts.ghost_scores(keen.game)[0] == {"player": GHOST, "points": 2, "rank": 1}
    for world in (keen, idle):
        world.run_until(idle.game.active_at + 3 * DAY + MINUTE // 2)
    require_alike(keen, idle, set(keen.phones) - set(keen.play.dead))
    assert idle.game.paused_at


def compare_two_ways_to_be_wrong():
    one = haunted({"night": [BYSTANDER], "hunch": [HUNTER], "vote": []})
    other = haunted({"night": [], "hunch": [BYSTANDER], "vote": [HUNTER]})
    require_alike(one, other, set(one.phones) - {GHOST})


def compare_a_ghosts_screens_with_other_cards():
    """Where deaths reveal nothing, a dead Planchiste and a dead Kitesurfeur are sent the same."""
    swapped = [CARDS[0], CARDS[2], CARDS[1], *CARDS[3:]]
    named, hidden = {"night": [PREY], "hunch": [HUNTER], "vote": []}, {"house_rules": {"hidden_cards": True}}
    require_alike(haunted(named, **hidden), haunted(named, swapped, **hidden), (GHOST, OTHER_GHOST))


def test_nothing_that_the_dead_play_reaches_the_living():
    compare_a_keen_ghost_with_an_idle_one()


def test_the_dead_learn_each_others_points_and_nothing_else():
    compare_two_ways_to_be_wrong()


def test_every_dead_player_is_sent_the_same_whatever_their_card():
    compare_a_ghosts_screens_with_other_cards()


def the_living_see_how_many_ghosts_have_played(patch):
    _rewrite(patch, broadcast, "own_view", lambda own, game, _: {**own, "haunted": len(game.afterlife.predictions)})


def a_prediction_keeps_the_game_awake(patch):
    def predict(tx, command, player):
        predictions.predict(tx, command, player)
        tx.emit(events.Acted())

    patch.setitem(commands.HANDLERS, commands.Predict, predict)


def the_overseer_reads_the_hunches_of_the_dead(patch):
    def as_they_come(_, game):
        named = game.afterlife.predicted(GHOST, Round(1, "hunch"))
        return [Deed(1, OTHER_GHOST, "hunch", named)] if named else []

    _rewrite(patch, hindsight, "ghost_hunches", as_they_come)


def the_ranking_gives_what_was_predicted(patch):
    _rewrite(patch, answers, "ghosts", lambda told, game, _: {**told, "history": list(ghosts._scored(game, GHOST))})


def a_dead_planchiste_is_asked_for_no_hunch(patch):
    def spare(own, game, member):
        hunts = member in game.play.dead and game.play.hands[member].hunts
        return {**own, "predictions": [one for one in own["predictions"] if not hunts or one["about"] != "hunch"]}

    _rewrite(patch, broadcast, "own_view", spare)


CATCHES = {
    the_living_see_how_many_ghosts_have_played: compare_a_keen_ghost_with_an_idle_one,
    a_prediction_keeps_the_game_awake: compare_a_keen_ghost_with_an_idle_one,
    the_overseer_reads_the_hunches_of_the_dead: compare_a_keen_ghost_with_an_idle_one,
    the_ranking_gives_what_was_predicted: compare_two_ways_to_be_wrong,
    a_dead_planchiste_is_asked_for_no_hunch: compare_a_ghosts_screens_with_other_cards,
}


@pytest.mark.parametrize("plant", CATCHES, ids=lambda plant: plant.__name__)
def test_a_planted_leak_is_caught(plant, monkeypatch):
    plant(monkeypatch)

    with pytest.raises(Leak):
        CATCHES[plant]()
