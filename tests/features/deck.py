"""A recorded game that deals every card of the deck, and uses each power that they have without the preset."""

from domain.cards import CARD_OF_POWER, POWERS
from domain.model.terms import Card

_CARDS = dict.fromkeys(map(str, Card), 1) | {"kitesurfeur": 5}
_MOST_STEPS = 20


def _use_every_power(rig):
    meneur, players = rig.dealt(sum(_CARDS.values()), _CARDS, timing={"pace": "manual"})
    victims = [player.id for player in players if player.card == "kitesurfeur"]
    unused = {power: rules.card for power, rules in CARD_OF_POWER.items() if not POWERS[power].trip_only}
    for _ in range(_MOST_STEPS):
        for player in (player for player in players if player.card in unused.values()):
            for offer in _open_offers(player):
                legal = sorted(offer["targets"], key=lambda seat: seat not in victims)
                choice = player.command("choose", power=offer["power"], targets=legal[: max(offer["least"], 1)])
                if player.send(choice)["type"] == "ok":
                    unused.pop(offer["power"], None)
        if not unused or meneur.public["outcome"]:
            break
        meneur.next()
    assert not unused, f"No holder could use {sorted(unused)}"
    meneur.next()
    meneur.ask("story")


def _open_offers(player):
    reply = player.send(player.message("ask", query={"type": "screen"}))
    role = reply["answer"]["role"] if reply["type"] == "ok" else {}
    offers = role.get("offers", []) + role.get("more_offers", [])
    return [offer for offer in offers if offer["status"] == "open"]


RECORDED_GAMES = {"every-card": _use_every_power}
