"""Nothing tells a real screen from a decoy, and a decoy changes nothing.

Both pass the same checks against the public view, and answer each action alike. A bluff changes no onlooker's
message, no real screen and nothing in the story.
"""

from collections import Counter

import pytest

from domain.cards import CARD_OF_POWER, DECK
from domain.model.terms import Card
from tests.secrecy.comparison import require_same
from tests.secrecy.deals import ALL_RULES, EACH_RULE, any_settings, deal, rules_of_seed
from tests.secrecy.director import Director, any_signal, open_powers
from tests.secrecy.sceptic import Sceptic, all_offers
from tests.secrecy.world import MENEUR, World
from tests.support.floors import run_until_met

SCEPTICS_SEEDS, BLUFFERS_SEEDS, SPARE_SEEDS = range(3), range(2), 20
FACTS = [kind for rules in DECK.values() for kind in rules.fact_kinds]
LEAST_SEEN = {
    **{f"decoy {kind}": 1 for kind in FACTS},
    **{f"real {kind}": 1 for kind in ("accomplice", "accomplice_vote", "answer", "customer")},
    "decoy moniteur's past on a later day": 3,
    **EACH_RULE,
}


def question_every_phone(seeds):
    def seen(seed):
        sceptic = Sceptic(seed, World(deal(seed), seed, **any_settings(seed, alibis=True))).play(days=3)
        return sceptic.seen + rules_of_seed(seed)

    run_until_met(LEAST_SEEN, seen, seeds, spare=SPARE_SEEDS)


@pytest.mark.parametrize("seeds", [SCEPTICS_SEEDS, pytest.param(range(3, 80), marks=pytest.mark.full)], ids=str)
def test_no_screen_contradicts_the_public_view_or_its_own_past(seeds):
    question_every_phone(seeds)


class Bluffers(Director):
    """In the second world alone, players make choices on their decoy screens."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.bluffs = Counter()

    def beats(self):
        return self.someone_chooses, self.someone_chooses, self._bluff, self._bluff, self.let_time_pass

    def _bluff(self):
        world = self.worlds[1]
        decoys = [option for seat in world.play.living for option in open_powers(world, seat) if not option[1].real]
        name = self.chance.choice(sorted({power.name for power, _ in decoys}) or [None])
        for power, holder in [option for option in decoys if option[0].name == name][:2]:
            targets = self.chance.sample(world.play.living, max(power.least, 1))
            self.bluffs[name] += world.act(holder.seat, "choose", power=name, targets=targets)["type"] == "ok"
        seat = self.chance.choice([seat for seat in world.play.living if seat not in world.play.pack])
        self.bluffs["signal"] += world.act(seat, "signal", **any_signal(self.chance, world.play))["type"] == "ok"


def compare_with_and_without_bluffs(seed):
    def compare():
        for member in (worlds[0].spectator, worlds[0].overseer):
            require_same("What an onlooker is sent", *(world.messages(member) for world in worlds))

    settings = any_settings(seed, alibis=True) | {"preset": "trip" if seed % 2 else None}
    worlds = [World(deal(seed), seed, **settings) for _ in range(2)]
    director = Bluffers(seed, *worlds, watch=compare)
    for day in range(1, 4):
        director.play(days=day)
        director.all_request(worlds[0].overseer, "ask", query={"type": "story"})
        for seat in worlds[0].play.living:
            query = {"type": "screen", "card": worlds[0].play.hands[seat].card}
            require_same("Real screens", *([w.request(seat, "ask", query=query).get("answer")] for w in worlds))
    director.all(MENEUR, "stop")
    director.all_request(worlds[0].spectator, "ask", query={"type": "story"})
    return director.bluffs


def bluff_with_every_power(seeds):
    def bluffs(seed):
        by_power = compare_with_and_without_bluffs(seed)
        return {**by_power, **rules_of_seed(seed), "games full of bluffs": int(by_power.total() > 30)}

    floors = dict.fromkeys([*CARD_OF_POWER, "signal"], 1) | EACH_RULE | {"games full of bluffs": len(seeds)}
    run_until_met(floors, bluffs, seeds, spare=SPARE_SEEDS)


@pytest.mark.parametrize("seeds", [BLUFFERS_SEEDS, pytest.param(range(2, 30), marks=pytest.mark.full)], ids=str)
def test_decoys_change_neither_the_game_nor_its_story_nor_a_real_screen(seeds):
    bluff_with_every_power(seeds)


def outline(reply):
    """A reply without the seats and cards of its role panel, which are all that a decoy invents."""
    if reply["type"] == "refused":
        return reply["reason"]
    screen, view = reply["answer"], reply["view"]
    offers = [
        {
            **offer,
            "targets": len(offer["targets"]),
            "chosen": offer["chosen"] and len(offer["chosen"]),
            "played": offer["played"] and len(offer["played"]),
        }
        for offer in all_offers(screen)
    ]
    facts = [(fact["kind"].removesuffix("_vote"), *fact) for fact in screen["role"]["facts"]]
    return list(reply), list(screen), offers, facts, view["revisions"], {**view["own"], "id": 0, "offers": 0}


def try_everything(world, seat, card, victims):
    """Each power of the card: badly, well, again, withdrawn, and well again."""
    then, replies = {"type": "screen", "card": card}, []
    for offer in all_offers(world.screen(seat, card)):
        power, count = offer["power"], max(offer["least"], 1)
        legal = sorted(offer["targets"], key=lambda target: (target not in victims, -target))[:count] or victims[:count]
        for targets in ([99], None, legal, legal, None, legal):
            fields = {"targets": targets} if targets else {}
            replies.append(world.act(seat, "choose" if targets else "withdraw", power=power, then=then, **fields))
    return [outline(reply) for reply in replies]


def play_alike(card, preset=None):
    """Seat 3 holds the card, and seat 4 claims it. The preset's game also has every house rule."""
    cards = [Card.PLANCHISTE, Card.SECOURISTE, card, *[Card.KITESURFEUR] * 11]
    settings = {"preset": preset, "timing": {"pace": "manual"}, "house_rules": ALL_RULES if preset else {}}
    world, answered = World(cards, 1, alibis=True, **settings).flip_all(), set()
    while world.play.day < 3:
        victims = [seat for seat in world.play.living if seat > 4]
        world.act(1, "choose", power="hunt", targets=victims[-2:-1])
        real, decoy = (try_everything(world, seat, card, victims) for seat in (3, 4))
        require_same(f"A real {card} and a decoy", real, decoy)
        answered |= {reply if isinstance(reply, str) else "ok" for reply in real}
        world.next()
        for seat in (1, 3, 4):
            world.act(seat, "flip")
    return answered


@pytest.mark.parametrize("preset", [None, "trip"])
@pytest.mark.parametrize("card", sorted({rules.card for rules in CARD_OF_POWER.values()}))
def test_a_decoy_answers_every_action_as_the_real_screen_does(card, preset):
    assert play_alike(card, preset) >= {"ok", "illegal_target", "nothing_to_withdraw"}
