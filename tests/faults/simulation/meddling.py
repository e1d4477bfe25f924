"""Games with no network and a pilot who can't leave them alone, which try the model of choices far harder."""

from collections import Counter
from contextlib import suppress
from random import Random

from pydantic_core import to_json

from domain.cards import CARD_OF_POWER, POWERS
from domain.cards.powers import Holder
from domain.commands import COMMANDS, Arrive, CreateGame, ReclaimSeat, Settle
from domain.decide import NO_GAME, Sent, decide, decide_all
from domain.model.refusals import Refusal
from domain.model.settings import HouseRules, Pace, Preset, Settings, Timing
from domain.model.terms import MINUTE, Card, Contest
from domain.rules.looks import has_card_to_see
from domain.rules.reservations import reservation_code
from domain.views.offers import offer
from tests.faults.simulation.choices import Choices
from tests.faults.simulation.intents import how_many
from tests.support.rig import paris

PILOT, PLAYERS, TURNS = 1, len(Card) + 2, 250
NOW = paris("2027-07-03T19:00")

_KEENNESS = {
    "choose": 50,
    "undo": 12,
    "next": 6,
    "done": 5,
    "withdraw": 4,
    "cast_ballot": 6,
    "eliminate": 3,
    "remove": 3,
    "revive": 3,
    "set_places": 3,
    "change_card": 2,
    "arrive": 1,
} | dict.fromkeys(("restore_powers", "name_mayor", "call_election", "draw_comeback", "give_hint"), 1)


def meddle(seed):
    """Returns a tally of what became of the choices."""
    game = _MeddledGame(seed)
    try:
        game.play()
    except Exception as failure:
        failure.add_note(f"Seed {seed} of `meddle`")
        raise
    return game.tally


class _MeddledGame:
    def __init__(self, seed):
        self.chance, self.tally, self.now = Random(seed), Counter(), NOW
        self.choices = Choices(self.tally)
        settings = Settings(
            timing=Timing(pace=Pace.TABLE),
            alibis=seed % 2 == 0,
            preset=None if seed % 3 else Preset.TRIP,
            house_rules=HouseRules(**{rule: self.chance.random() < 0.4 for rule in HouseRules.model_fields}),
        )
        creation = CreateGame("AAAAAA", f"seed {seed}", settings, Arrive("Meneur", "meneur", to_play=False))
        players = [Arrive(f"P{number}", f"token {number}", to_play=True) for number in range(PLAYERS)]
        self.game = decide_all(NO_GAME, [creation, *players], NOW).game

    def play(self):
        self.send(PILOT, "compose", cards=dict.fromkeys(Card, 1) | {Card.PLANCHISTE: 3})
        self.deal_on_time() if self.game.settings.is_trip else self.send(PILOT, "deal")
        for kind in self.chance.choices(list(_KEENNESS), list(_KEENNESS.values()), k=TURNS):
            self.take_a_turn("undo" if self.game.play.outcome else kind)

    def deal_on_time(self):
        for name in ("Yan", "Zoé"):
            self.send(PILOT, "reserve_seat", name=name)
        self.send(PILOT, "schedule_deal", at=NOW + MINUTE)
        self.now += MINUTE
        self.follow(None, None, Settle(self.now))

    def take_a_turn(self, kind):
        play, pick = self.game.play, self.chance.choice
        if kind == "arrive":
            for code in [reservation_code(self.game, seat) for seat in self.game.roster.reserved[:1]]:
                self.follow(None, None, ReclaimSeat(code, f"token for {code}"))
        elif kind == "undo":
            self.send(PILOT, kind, move=self.game.last_move_id)
        elif kind == "next":
            self.send(PILOT, kind, decision=play.decision and play.decision.id)
        elif play.living and kind in ("choose", "withdraw", "done"):
            self.act(pick(play.living), kind)
        elif play.living:
            self.send(
                PILOT,
                kind,
                member=pick(list(play.dead if kind == "revive" and play.dead else play.living[:5])),
                target=pick((*play.living, None, None)),
                card=pick(list(Card)),
                contest=pick(list(Contest)),
                places=pick((0, 1, 2)),
            )

    def act(self, seat, kind):
        if has_card_to_see(self.game, seat):
            self.send(seat, "flip")
        held = [(power, holder) for power, holder in self.powers(seat) if power.status(self.game, holder) == "open"]
        shown = offer(self.game, *self.chance.choices(held, [1 if power.standing else 8 for power, _ in held])[0])
        legal = shown["targets"][:4]
        count = how_many(shown, self.chance)
        self.send(seat, kind, power=shown["power"], targets=self.chance.sample(legal, min(count, len(legal))))

    def powers(self, seat):
        for name, power in POWERS.items():
            holder = CARD_OF_POWER[name].holder(self.game, seat) if name in CARD_OF_POWER else Holder(seat)
            if (holder.real or self.game.settings.alibis) and power.is_offered(self.game, holder):
                yield power, holder

    def send(self, sender, kind, **fields):
        """Of the fields, the command takes those that it has."""
        fields = {"type": kind, "step": self.game.play.step.id, **fields}
        command = {name: value for name, value in fields.items() if name in COMMANDS[kind].model_fields}
        self.follow(sender, command, Sent(sender, COMMANDS[kind].model_validate_json(to_json(command))))

    def follow(self, sender, command, intent):
        with suppress(Refusal):
            decided = decide(self.game, intent, self.now)
            self.choices.follow(sender, command, decided.events, self.game, decided.game)
            self.game = decided.game
