"""A flip that names no look, as release 1.0.0's page sends it, in a game with a card which that page can't draw."""

import pytest

from domain.cards import VARIANT_CARDS
from tests.support.rig import Rig

FACE = {"type": "card"}


def flip_plainly(phone):
    message = phone.command("flip", then=FACE)
    message["command"] = {"type": "flip"}
    return phone.send(message)


def deal(rig, cards):
    meneur, players = rig.lobby(6)
    meneur.act("configure", settings={"preset": "trip"})
    meneur.act("compose", cards={"planchiste": 1, **cards})
    meneur.act("deal")
    return meneur, players


@pytest.mark.parametrize("card", VARIANT_CARDS)
def test_it_is_refused_to_every_player_alike_and_leaves_no_trace(card):
    rig = Rig()
    meneur, players = deal(rig, {card: 1})
    log, heard = rig.store.read(meneur.game, after=0), len(meneur.received)

    replies = [flip_plainly(player) | {"id": None} for player in players]

    assert replies == [replies[0]] * len(players)
    assert replies[0]["reason"] == "unsupported_version"
    assert (rig.store.read(meneur.game, after=0), len(meneur.received)) == (log, heard)
    assert card in [player.act("flip", look="card", then=FACE)["answer"]["card"] for player in players]


def test_it_turns_the_card_until_an_overseer_brings_such_a_card_in():
    meneur, (first, second, *_) = deal(Rig(), {})
    assert flip_plainly(first)["answer"]["type"] == "card"
    meneur.act("change_card", member=first.id, card="local")
    assert [flip_plainly(player)["reason"] for player in (first, second)] == ["unsupported_version"] * 2
