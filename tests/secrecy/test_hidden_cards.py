"""With hidden cards, nothing tells whose card has left the game, and decoys fit what the village can still work out.

Whether a special card or a Kitesurfeur is hunted, poisoned, designated, removed or revived, a playing meneur who
opens every screen is sent the same bytes.
"""

import pytest

from domain.cards.decoys.pack import invented_pack
from domain.model.terms import Camp, Card
from tests.secrecy.comparison import require_same
from tests.secrecy.world import MENEUR, World

FALLEN, STAND_IN, HUNTER, MEDIC = range(3, 7)
HIDDEN = {"alibis": True, "timing": {"pace": "manual"}, "house_rules": {"hidden_cards": True}}


def play(world, sender, kind, **fields):
    reply = world.act(sender, kind, **fields)
    assert reply["type"] == "ok", reply


def designate(world, seat=FALLEN):
    play(world.next(until="vote"), MENEUR, "choose", power="vote", targets=[seat])
    world.next()


def poison(world):
    play(world, MEDIC, "choose", power="poison", targets=[FALLEN])


def hunt(world, seat=FALLEN):
    play(world, HUNTER, "choose", power="hunt", targets=[seat])


def remove(world):
    play(world, MENEUR, "remove", member=FALLEN)


def eliminate_and_revive(world):
    play(world, MENEUR, "eliminate", member=FALLEN)
    play(world, MENEUR, "draw_comeback")


def first_night(cards, **settings):
    world = World(cards, **HIDDEN | settings).flip_all()
    play(world, MENEUR, "choose", power="vote", targets=[MENEUR])
    return world.next(until="hunt")


def compare_a_fall_with_a_kitesurfeurs(card, fall):
    """A playing meneur opens every screen, from the fall to the next morning."""
    medic = Card.SECOURISTE if fall is poison else Card.KITESURFEUR
    others = [Card.PLANCHISTE, medic, *[Card.KITESURFEUR] * 2]
    pairs = ((card, Card.KITESURFEUR), (Card.KITESURFEUR, card))
    worlds = [first_night([*[Card.KITESURFEUR] * 2, *pair, *others], preset="trip") for pair in pairs]
    for world in worlds:
        fall(world)
        for step in ("morning", "hunt", "morning"):
            world.next(until=step)
            for claim in Card:
                world.ask(MENEUR, "screen", card=claim)
        world.ask(MENEUR, "journal")
    for member in (MENEUR, worlds[0].spectator):
        require_same(f"The messages to member {member}", *(world.messages(member) for world in worlds))
        require_same(f"The notifications to member {member}", *(world.notifications(member) for world in worlds))
    return worlds[0]


@pytest.mark.parametrize(
    ("card", "fall"),
    [
        (Card.PLANCHISTE, poison),
        (Card.SECOURISTE, designate),
        (Card.BATEAU, eliminate_and_revive),
        (Card.LOUEUR, hunt),
        (Card.DEHOOKE, remove),
    ],
)
def test_a_card_falls_unnoticed_until_the_end(card, fall):
    world = compare_a_fall_with_a_kitesurfeurs(card, fall)
    assert [entry["players"] for entry in world.game.journal if entry["kind"] == "died"] == [[FALLEN]]

    play(world, MENEUR, "stop")
    assert world.phones[world.spectator].public["players"][FALLEN - 1]["card"] == card


def village(*specials):
    """Its one hunter who acts is `HUNTER`."""
    cards = [*[Card.KITESURFEUR] * 4, Card.PLANCHISTE, Card.KITESURFEUR, *specials]
    return cards + [Card.KITESURFEUR] * (9 - len(cards))


def decoy_packs(world):
    return {seat: invented_pack(world.game, seat) for seat in world.play.living if seat not in world.play.pack}


def test_a_decoys_accomplice_who_is_designated_is_not_replaced():
    world = first_night(village(*[Card.PLANCHISTE] * 2))
    before = decoy_packs(world)
    designate(world)

    assert any(FALLEN in pack for seat, pack in before.items() if seat != FALLEN)
    assert decoy_packs(world) == {seat: pack for seat, pack in before.items() if seat != FALLEN}


@pytest.mark.parametrize(("last_card", "most"), [(Card.KITESURFEUR, 0), (Card.SECOURISTE, 1)])
def test_no_more_of_a_decoys_pack_fall_at_night_than_there_are_poisons(last_card, most):
    world = first_night(village(*[Card.PLANCHISTE] * 2, last_card))
    victims = {FALLEN, STAND_IN, MEDIC}
    for victim in sorted(victims):
        hunt(world, victim)
        world.next(until="hunt")

    assert max(len(pack & victims) for pack in decoy_packs(world).values()) == most


def test_under_parity_no_decoys_pack_would_have_won_already():
    world = first_night(village(*[Card.PLANCHISTE] * 2), house_rules={"hidden_cards": True, "parity": True})
    fallen = {FALLEN, 7, STAND_IN}
    for seat in (FALLEN, 7, STAND_IN):
        play(world, MENEUR, "eliminate", member=seat)

    assert len(world.play.living) == 6
    assert all(len(pack) == 3 > len(pack - fallen) for pack in decoy_packs(world).values())


def test_a_convert_who_dies_keeps_his_camp_secret():
    cards, last = village(Card.WINGFOILER), 7
    worlds = [first_night(cards, converts_to=camp) for camp in Camp]
    for world in worlds:
        designate(world, last)
        play(world, MENEUR, "eliminate", member=last)

    spectators = [world.phones[world.spectator] for world in worlds]
    require_same("The messages to a spectator", *(phone.received for phone in spectators))
    assert spectators[0].public["players"][last - 1]["card"] == "wingfoiler"


@pytest.mark.parametrize("dead", [HUNTER, FALLEN])
def test_a_hint_is_refused_whenever_a_convert_may_be_the_last_to_hunt(dead):
    world = first_night(village(Card.WINGFOILER), preset="trip", converts_to=Camp.PLANCHISTES)
    designate(world, 7)
    play(world, MENEUR, "give_hint")
    play(world, MENEUR, "eliminate", member=dead)

    assert world.act(MENEUR, "give_hint")["reason"] == "no_planchiste"
