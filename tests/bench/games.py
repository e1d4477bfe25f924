"""The game that the benchmarks play, and its ballots."""

import itertools

from domain.model.emojis import EMOJIS

PLAYERS = 20
NO_POWERS = {"planchiste": 4}
"""Cards with which a verdict kills one player, and leads to no decision."""


def dealt_trip(rig, players=PLAYERS, cards=None):
    """The phones of a game with the `trip` preset, blank ballots, emoji and epitaphs. The first is the meneur's."""
    meneur, phones = rig.lobby(players, meneur_plays=True)
    meneur.act("configure", settings={"preset": "trip", "alibis": True, "house_rules": {"blank_ballot": True}})
    meneur.act("add_line", topic="death", text="{nom} a raté la dernière navette.")
    for phone, emoji in zip(phones, itertools.cycle(EMOJIS)):
        phone.act("personalise", emoji=emoji, epitaph="Encore un dernier bord, et je rentre.")
    meneur.act("compose", cards=cards)
    meneur.act("deal")
    for phone in phones:
        phone.card = phone.act("flip", look="card", then={"type": "card"})["answer"]["card"]
        phone.act("put_away")
    return phones


def at_the_vote(rig, players=PLAYERS, cards=None):
    """The same game at its first vote, once everyone has been told of their lovers."""
    meneur, *_ = phones = dealt_trip(rig, players, cards)
    while meneur.public["step"]["name"] != "vote":
        meneur.next()
    for phone in phones:
        if "lovers" in phone.own["looks"]:
            phone.act("flip", look="lovers")
            phone.act("put_away", look="lovers")
    return phones


def plain_victim(phones):
    """Neither the meneur nor the Maire."""
    mayor = phones[0].public["mayor"]
    return next(phone for phone in phones[1:] if phone.card == "kitesurfeur" and phone.id != mayor)


def ballot(phones, voter):
    """For the voter's neighbour."""
    target = phones[phones.index(voter) - 1]
    return voter.command("choose", power="vote", targets=[target.id])


def taps(phones):
    """Without end, a phone and its message: all vote, then all withdraw, so that each tap changes every view."""
    for voting in itertools.cycle((True, False)):
        for phone in phones:
            yield phone, ballot(phones, phone) if voting else phone.command("withdraw", power="vote")
