"""After its single showing, nothing names a living player's card to them.

No reload, second tab, seat move, resent message or undo gives a second look.
"""

import json
from collections import Counter

import pytest

from domain.cards import DECK
from domain.model.terms import SECOND, Card
from tests.secrecy.comparison import require_same, suspect
from tests.secrecy.deals import ALL_RULES, EACH_RULE, PLAYERS, SPECIAL, any_settings, deal, rules_of_seed
from tests.secrecy.director import Director
from tests.secrecy.examples import query
from tests.secrecy.world import MENEUR, World
from tests.support.floors import run_until_met
from tests.support.protocol import QUERIES

FACE = {"type": "card"}
FORGETFUL_SEEDS = range(2)


def second_tab(world, seat):
    tab = world.rig.phone()
    tab.game, tab.token = world.code, world.phones[seat].token
    tab.request(tab.message("hello", device=tab.device))
    return tab


def another_phone(world, seat):
    """By the player's own code, or by a pilot's if one is waiting."""
    assert world.act(seat, "move_seat").get("reason") in (None, "code_pending")
    issued = world.ask(world.game.roster.passes[seat].issuer, "codes")["answer"]["seats"]
    (code,) = [one["code"] for one in issued if one["member"] == seat]
    return world.rig.phone().reclaim(world.code, code)


def reloaded(world, seat):
    world.rig.restart()
    world.request(seat, "hello", device=world.phones[seat].device)
    return world.phones[seat]


class Forgetful(Director):
    """Players try for another look all game long. Only a new card or camp, or a pilot, may give one."""

    def __init__(self, seed, world):
        super().__init__(seed, world)
        self.tries, self._shown = Counter(), {}

    def beats(self):
        return self.someone_chooses, self._try_again

    def flip_new_cards(self):
        for seat in self.world.play.living:
            self._try(seat)

    def all(self, sender, kind, /, **fields):
        super().all(sender, kind, **fields)
        if kind == "reopen_card":
            self._shown.pop(fields["member"], None)

    def _try_again(self):
        seat, way = (
            self.chance.choice(self.world.play.living),
            self.chance.choice((second_tab, another_phone, reloaded)),
        )
        self.world.phones[seat] = way(self.world, seat)
        self._try(seat)

    def _try(self, seat):
        world, hand = self.world, self.world.play.hands[seat]
        suspect(world.ask(seat, "card")["type"] == "ok", "the card still shows")
        flip = world.phones[seat].command("flip", then=FACE)
        face = world.phones[seat].send(flip).get("answer")
        self.tries["shown" if face else "refused"] += 1
        if face:
            last = self._shown.get(seat, (None, None))
            suspect(last[0] is hand.card and hand.camp in (None, last[1]), "the card shows again")
            assert (face["card"], face["camp"]) == (hand.card, hand.camp)
            self._shown[seat] = hand.card, hand.camp
            world.act(seat, "put_away")
            suspect("answer" in world.phones[seat].send(flip), "the flip's message shows the card again")


def try_for_second_looks(seeds):
    def tries(seed):
        game = Forgetful(seed, World(deal(seed), seed, **any_settings(seed, alibis=seed % 2 == 0))).play(days=3)
        assert game.tries["shown"] >= PLAYERS
        is_full = game.tries["refused"] > 50
        return {"games full of tries": int(is_full), "undos": game.accepted["undo"], **rules_of_seed(seed)}

    run_until_met({"games full of tries": len(seeds), "undos": 1, **EACH_RULE}, tries, seeds, spare=20)


@pytest.mark.parametrize("seeds", [FORGETFUL_SEEDS, pytest.param(range(2, 40), marks=pytest.mark.full)], ids=str)
def test_no_reload_tab_seat_move_or_undo_gives_a_second_look(seeds):
    try_for_second_looks(seeds)


def all_that_a_phone_is_sent(cards, card, alibis):
    """Seat 3's messages over a night and a day, but for the panels that hang on its holding `card` or not.

    With alibis the game also has every house rule, and seat 3 ends up among the dead, with its card hidden.
    """
    world = World(cards, alibis=alibis, house_rules=ALL_RULES if alibis else {}).flip_all()
    phones = [world.phones[3]]
    for way in (reloaded, second_tab, another_phone, reloaded, second_tab):
        world.next()
        for seat in (3, 4):  # A couple that was drawn would hang on Cupidon's seat.
            tab = second_tab(world, seat)
            tab.send(tab.command("choose", power="link", targets=[1, 2]))
        world.act(MENEUR, "undo", move=world.game.last_move_id)
        world.next()
        phones.append(way(world, 3))
        world.phones[3] = phones[-1]
        for kind in ("card", "journal", "letters", "story", "codes"):
            world.ask(3, kind)
        for claim in [None, *Card]:
            reply = world.ask(3, "screen", card=claim)
            if reply["type"] == "ok" and claim in (None, card):
                phones[-1].received[-1] = json.dumps({**reply, "answer": {**reply["answer"], "role": None}})
    if alibis:
        assert world.act(MENEUR, "remove" if DECK[card].last_act else "eliminate", member=3)["type"] == "ok"
        for kind in QUERIES:
            world.request(3, "ask", query=query(kind))
    return [text for phone in dict.fromkeys(phones) for text in phone.received]


def compare_a_phone_with_and_without(card, alibis):
    others = [Card.KITESURFEUR, Card.PLANCHISTE, Card.SECOURISTE, Card.MONITEUR]
    deals = [[*others[:2], *pair, *others[2:]] for pair in ((card, Card.KITESURFEUR), (Card.KITESURFEUR, card))]
    holding, not_holding = (all_that_a_phone_is_sent(cards, card, alibis) for cards in deals)
    require_same(f"The messages to a {card} and to a Kitesurfeur", holding, not_holding)
    return holding


@pytest.mark.parametrize("alibis", [False, True])
@pytest.mark.parametrize("card", SPECIAL)
def test_outside_the_panel_of_its_powers_a_phone_is_sent_the_same_whatever_its_card(card, alibis):
    assert sum('"screen"' in text for text in compare_a_phone_with_and_without(card, alibis)) >= 5


@pytest.fixture
def flipped():
    world = World([Card.KITESURFEUR, Card.KITESURFEUR, Card.PLANCHISTE, Card.MONITEUR])
    assert world.act(3, "flip", then=FACE)["answer"]["card"] == "planchiste"
    return world


def test_a_lost_reply_does_not_cost_the_card_but_a_minute_does(flipped):
    flipped.run_until(flipped.now + 60 * SECOND - 1)
    assert flipped.ask(3, "card")["answer"]["card"] == "planchiste"

    flipped.run_until(flipped.now + 1)
    assert flipped.ask(3, "card")["reason"] == "card_already_seen"


def test_a_card_that_is_showing_does_not_follow_the_seat_to_another_phone(flipped):
    flipped.phones[3] = another_phone(flipped, 3)

    assert flipped.ask(3, "card")["reason"] == "card_already_seen"


def test_reopening_a_card_is_public_and_gives_one_look(flipped):
    flipped.act(3, "put_away")
    flipped.act(MENEUR, "reopen_card", member=3)

    line = flipped.phones[flipped.spectator].public["news"][-1]
    assert (line["act"], line["by"], line["subject"]) == ("reopen_card", "P1", "P3")
    assert [flipped.act(3, "flip")["type"] for _ in range(2)] == ["ok", "refused"]
