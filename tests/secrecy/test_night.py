"""A neighbour who watches a phone all night, or its lock screen, can't tell a role from a sleeper.

Those who use each power are pushed what a sleeper is. No notification tells whether the hunt has a target, and a hunt
that a shield or the Local stops looks like none.
"""

import json

import pytest

from domain.cards import CARD_OF_POWER, POWERS
from domain.model.terms import Card
from functions.service.committing import GRACE
from tests.secrecy.comparison import require_same
from tests.secrecy.deals import ALL_RULES, SPECIAL, settings_for
from tests.secrecy.director import open_powers
from tests.secrecy.world import World

CARDS = [Card.KITESURFEUR, Card.KITESURFEUR, Card.KITESURFEUR, Card.PLANCHISTE, *SPECIAL, *[Card.KITESURFEUR] * 4]
SLEEPER, ROLES, VICTIMS = 3, range(4, 5 + len(SPECIAL)), range(len(CARDS), len(CARDS) - 4, -1)


def unasked(world, seat, since):
    """The updates pushed to a phone, less the seat that they are for."""
    messages = (json.loads(text) for text in world.messages(seat)[since:])
    updates = [message for message in messages if message["type"] == "update"]
    for own in (update["view"]["own"] for update in updates):
        own["id"] = None
        own["offers"] = [{**offer, "targets": len(offer["targets"])} for offer in own["offers"]]
    return updates


def use_every_power(world, seat):
    for power, holder in list(open_powers(world, seat)):
        if holder.real and power.name in CARD_OF_POWER:
            legal = power.targets(world.game, holder)
            targets = ([victim for victim in VICTIMS if victim in legal] or legal)[: max(power.least, 1)]
            assert world.act(seat, "choose", power=power.name, targets=targets)["type"] == "ok"
            yield power.name


def compare_roles_with_a_sleeper(seed, alibis, preset=None):
    """Half of the games have every house rule."""
    settings = settings_for(seed, alibis) | {"preset": preset, "house_rules": ALL_RULES if seed != alibis else {}}
    world, used = World(CARDS, seed, **settings).flip_all(), set()
    world.act(1, "choose", power="vote", targets=[1])
    since = {seat: len(world.messages(seat)) for seat in world.phones}
    while world.play.day < 3:
        used.update(name for seat in ROLES for name in use_every_power(world, seat))
        world.run_until(world.play.step.deadline + GRACE)
        for seat in [seat for seat in world.play.living if world.phones[seat].own["card_to_see"]]:
            world.act(seat, "flip", look="lovers")
    for seat in ROLES:
        who = f"a {CARDS[seat - 1]} and to a sleeper"
        require_same(f"The updates to {who}", *(unasked(world, one, since[one]) for one in (seat, SLEEPER)))
        require_same(f"The notifications to {who}", *map(world.notifications, (seat, SLEEPER)))
    return used, unasked(world, SLEEPER, since[SLEEPER]), world.notifications(SLEEPER)


@pytest.mark.parametrize(("alibis", "preset"), [(False, None), (True, None), (True, "trip")])
@pytest.mark.parametrize("seed", [0, 1], ids=["daily", "table"])
def test_whoever_uses_a_power_is_sent_what_a_sleeper_is(seed, alibis, preset):
    used, updates, notifications = compare_roles_with_a_sleeper(seed, alibis, preset)

    # A final choice that is left before bed takes the place of the night's.
    unused = {"link", "inspect"} if preset else {name for name, power in POWERS.items() if power.trip_only}
    assert used == set(CARD_OF_POWER) - unused
    assert min(len(updates), len(notifications)) >= 5


def compare_a_night_with_prey_and_one_without():
    hunted, calm = worlds = [World(CARDS).flip_all().next(until="hunt") for _ in range(2)]
    assert hunted.act(ROLES[0], "choose", power="hunt", targets=[VICTIMS[0]])["type"] == "ok"
    for world in worlds:
        world.run_until(world.play.step.deadline + GRACE)
        world.run_until(world.play.step.deadline - 1)
    for member in calm.phones:
        require_same(f"The notifications to member {member}", hunted.notifications(member), calm.notifications(member))
    return hunted.play.prey, calm.play.prey


def test_until_dawn_no_notification_tells_whether_the_hunt_has_a_target():
    assert compare_a_night_with_prey_and_one_without() == ({1: (VICTIMS[0],)}, {1: ()})


@pytest.mark.parametrize("target", [3, 4], ids=["the Local", "under a shield"])
def test_a_hunt_that_fails_looks_like_no_hunt_even_to_its_target(target):
    hunter, bateau = 5, 6
    cards = [Card.KITESURFEUR, Card.KITESURFEUR, Card.LOCAL, Card.TRANSFUGE, Card.PLANCHISTE, Card.BATEAU, Card.LOUEUR]
    hunted, calm = worlds = [World(cards).flip_all().next(until="hunt") for _ in range(2)]
    assert hunted.act(hunter, "choose", power="hunt", targets=[target])["type"] == "ok"
    others = [member for member in calm.phones if member != hunter]
    for world in worlds:
        world.act(bateau, "choose", power="guard", targets=[4])
        world.next(until="morning")
        for member in others:
            world.ask(member, "screen")
    for member in others:
        require_same(f"The messages to member {member}", hunted.messages(member), calm.messages(member))
        require_same(f"The notifications to member {member}", hunted.notifications(member), calm.notifications(member))
