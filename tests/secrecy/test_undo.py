"""An undo that keeps later choices, and the notice of a dropped one, tell nothing of anyone's secrets.

Around each kind of undone move, a night full of secret choices and a night with none send onlookers the same bytes.
"""

import pytest

from domain.cards.decoys.pack import invented_pack
from domain.model.terms import Camp, Card
from tests.secrecy.comparison import require_same
from tests.secrecy.deals import ALL_RULES
from tests.secrecy.world import CO_MENEUR, MENEUR, World

HUNTER, MEDIC, BLUFFER, VICTIM, OTHER, BATEAU = range(3, 9)
CARDS = [*[Card.KITESURFEUR] * 2, Card.PLANCHISTE, Card.SECOURISTE, *[Card.KITESURFEUR] * 8]
WITH_VARIANTS = [*CARDS[:4], Card.LOUEUR, Card.LOCAL, Card.TRANSFUGE, Card.BATEAU, Card.KITESURFEUR]
MOVES = {
    "remove": {"member": VICTIM},
    "eliminate": {"member": VICTIM},
    "restore_powers": {"member": MEDIC},
    "set_places": {"contest": "hunt", "places": 0},
    "give_hint": {},
    "next": {},
}


def first_night(cards=CARDS, **house_rules):
    """The first that has a hunt."""
    world = World(cards, alibis=True, house_rules=house_rules).flip_all()
    world.act(MENEUR, "choose", power="vote", targets=[MENEUR])
    world.next(until="hunt")
    return world.next(until="hunt") if world.play.is_quiet_night else world


def choose_in_secret(world, target):
    for seat, power in ((HUNTER, "hunt"), (MEDIC, "poison"), (BLUFFER, "poison"), (BLUFFER, "hunch")):
        world.act(seat, "choose", power=power, targets=[target])
    for seat in (BATEAU, BLUFFER):
        world.act(seat, "choose", power="guard", targets=[target])


def compare_a_busy_night_with_a_quiet_one(move, cards=CARDS, **house_rules):
    busy, quiet = (first_night(cards, **house_rules) for _ in range(2))
    for world in (busy, quiet):
        if world is busy:
            choose_in_secret(world, VICTIM)
        assert world.act(MENEUR, move, **MOVES[move])["type"] == "ok"
        if world is busy:
            choose_in_secret(world, OTHER)
        world.request(MENEUR, "hello", device=world.phones[MENEUR].device)
        assert world.act(MENEUR, "undo", move=world.game.last_move_id)["type"] == "ok"
    for onlooker in (MENEUR, CO_MENEUR, VICTIM, OTHER, busy.spectator):
        require_same(f"The messages to member {onlooker}", busy.messages(onlooker), quiet.messages(onlooker))
    for member in busy.phones:
        require_same(f"The notifications to member {member}", busy.notifications(member), quiet.notifications(member))


@pytest.mark.parametrize("move", MOVES)
def test_an_undo_at_night_shows_nothing_of_what_it_keeps_or_drops(move):
    compare_a_busy_night_with_a_quiet_one(move)


@pytest.mark.parametrize("move", ["eliminate", "next"])
def test_nor_does_it_under_the_house_rules_with_the_variant_cards(move):
    compare_a_busy_night_with_a_quiet_one(move, WITH_VARIANTS, **ALL_RULES)


def poison(world, seat):
    (offer,) = (offer for offer in world.screen(seat, "secouriste")["role"]["offers"] if offer["power"] == "poison")
    return offer["chosen"], offer["dropped"]


def test_a_secret_choice_is_dropped_and_returned_on_its_screen_alone_and_alike_on_a_decoy():
    world = first_night()
    for seat in (MEDIC, BLUFFER):
        world.act(seat, "choose", power="poison", targets=[VICTIM])

    world.act(MENEUR, "remove", member=VICTIM)
    assert poison(world, MEDIC) == poison(world, BLUFFER) == (None, [VICTIM])
    assert world.phones[MEDIC].own["dropped"] == []

    world.act(MENEUR, "undo", move=world.game.last_move_id)
    assert poison(world, MEDIC) == poison(world, BLUFFER) == ([VICTIM], None)


@pytest.mark.parametrize(("undos", "fits"), [(1, {True}), (2, {True, False})], ids=["alone", "with a conversion"])
def test_a_decoys_pack_fits_an_undone_hint_as_long_as_a_real_one_must(undos, fits):
    wingfoiler = len(CARDS) + 2
    cards = [*CARDS, Card.PLANCHISTE, Card.WINGFOILER]
    world = World(cards, alibis=True, converts_to=Camp.PLANCHISTES).flip_all()
    world.next(until="vote").act(MENEUR, "choose", power="vote", targets=[wingfoiler])
    world.next().act(MENEUR, "give_hint")
    (hint,) = (set(entry["players"]) for entry in world.game.journal if entry["kind"] == "hint")

    for _ in range(undos):
        world.act(MENEUR, "undo", move=world.game.last_move_id)

    packs = [invented_pack(world.game, seat) for seat in range(1, wingfoiler)]
    assert {not hint.isdisjoint(pack) for pack in packs} == fits
