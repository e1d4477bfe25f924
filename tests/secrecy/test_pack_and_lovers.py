"""A signal and the lovers' look show where they are asked for, and leave no other trace on any phone."""

import json

from domain.model.signals import Phrase
from domain.model.terms import Card
from tests.secrecy.comparison import require_same, suspect
from tests.secrecy.world import World

HUNTER, ACCOMPLICE, CUPIDON, CLAIMANT = 3, 4, 5, 6
CARDS = [*[Card.KITESURFEUR] * 2, *[Card.PLANCHISTE] * 2, Card.CUPIDON, *[Card.KITESURFEUR] * 4]
TRIP = {"preset": "trip", "alibis": True}


def signal_unnoticed():
    world = World(CARDS, **TRIP).flip_all().next(until="hunt")

    def traces(sender):
        others = [len(world.messages(member)) for member in world.phones if member != sender]
        return others, [len(world.notifications(member)) for member in world.phones], world.phones[sender].view

    for sender in (HUNTER, CLAIMANT):
        before = traces(sender)
        assert world.act(sender, "signal", phrase=Phrase.LIE_LOW)["type"] == "ok"
        for member, phone in world.phones.items():
            reply = world.request(member, "ping", revisions=phone.view["revisions"])
            suspect("view" in reply, f"a signal changes member {member}'s revision")
            phone.received.pop()
        suspect(traces(sender) != before, "a signal is pushed")
    return world


def test_a_signal_changes_no_revision_and_sends_no_push():
    members = signal_unnoticed().screen(ACCOMPLICE, "planchiste")["role"]["pack"]["members"]

    assert {member["player"]: len(member["signals"]) for member in members} == {HUNTER: 1, ACCOMPLICE: 0}


def morning_after(couple):
    """The look that the claimant was given, and all else that their phone was sent."""
    world = World(CARDS, **TRIP).flip_all()
    world.act(CUPIDON, "choose", power="link_tonight", targets=couple)
    world.next(until="hunt")
    for card in world.phones[CLAIMANT].public["claimable"]:
        world.screen(CLAIMANT, card)
    world.next(until="morning")
    reply = world.act(CLAIMANT, "flip", look="lovers", then={"type": "card", "look": "lovers"})
    world.messages(CLAIMANT)[-1] = json.dumps({**reply, "answer": None})
    world.act(CLAIMANT, "put_away", look="lovers")
    world.ask(CLAIMANT, "card", look="lovers")
    world.act(CLAIMANT, "flip", look="lovers", then={"type": "card", "look": "lovers"})
    for card in world.phones[CLAIMANT].public["claimable"]:
        world.ask(CLAIMANT, "screen", card=card)
    return reply.get("answer"), [*world.messages(CLAIMANT), *world.notifications(CLAIMANT)]


def compare_a_lover_with_anyone():
    (look, sent), (empty_look, sent_otherwise) = morning_after([CLAIMANT, 7]), morning_after([7, 8])
    require_same("The messages to a lover and to anyone", sent, sent_otherwise)
    return look["players"], empty_look["players"]


def test_outside_its_one_look_a_lovers_phone_is_sent_what_anyones_is():
    assert compare_a_lover_with_anyone() == ([7], [])


def compare_lovers_of_either_card():
    """Without the preset, where a screen names one's lover."""
    pairs = ((Card.LOUEUR, Card.LOCAL), (Card.LOCAL, Card.LOUEUR))
    worlds = [World([*CARDS[:CLAIMANT], *pair]).flip_all().next(until="hunt") for pair in pairs]
    for world in worlds:
        world.act(CUPIDON, "choose", power="link", targets=[CLAIMANT, CLAIMANT + 1])
        facts = world.screen(CLAIMANT, None)["personal"]["facts"]
    require_same("The messages to a lover", *(world.messages(CLAIMANT) for world in worlds))
    return facts


def test_a_lover_learns_a_name_and_no_card():
    assert compare_lovers_of_either_card() == [{"kind": "lover", "players": [CLAIMANT + 1]}]
