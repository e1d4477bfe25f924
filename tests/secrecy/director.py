"""Plays a seeded random game, in one world or in several at once. The choices are made from the first."""

from collections import Counter
from random import Random

from domain.cards import CARD_OF_POWER, POWERS
from domain.cards.powers import Holder
from domain.commands import COMMANDS
from domain.model.signals import Phrase
from domain.model.terms import MINUTE, Card
from domain.pace import deadline
from functions.service.committing import GRACE
from tests.secrecy.controls import CONTROLS, is_timely, use_control
from tests.secrecy.examples import example, query
from tests.secrecy.world import CO_MENEUR, MENEUR
from tests.support.protocol import QUERIES

BEATS_PER_STEP = 5
_SHOW_NOTHING = ("vote", "hunch", "hunch_tonight", "testament", "order")
_HARMLESS_TO_TRY = sorted(set(COMMANDS) - {"leave", "sit", "decide", "flip"})


def open_powers(world, seat):
    """Each power that a player may use now, decoys included, with its holder."""
    for name, power in POWERS.items():
        holder = CARD_OF_POWER[name].holder(world.game, seat) if name in CARD_OF_POWER else Holder(seat)
        is_held = (holder.real or world.game.settings.alibis) and power.is_offered(world.game, holder)
        if is_held and power.status(world.game, holder) == "open":
            yield power, holder


def any_targets(chance, game, power, among):
    """As many as the power needs, and spare names if it takes them. Some ballots are blank, where they may be."""
    if power.name == "vote" and game.settings.house_rules.blank_ballot and chance.random() < 0.3:
        return []
    count = chance.randint(1, min(power.most_in(game), 3)) if power.ranked else max(power.least, 1)
    return chance.sample(among, min(count, len(among)))


def any_signal(chance, play):
    phrase = chance.choice(list(Phrase))
    return {"phrase": phrase, "target": chance.choice(play.living) if phrase.takes_a_name else None}


class Director:
    def __init__(self, seed, *worlds, watch=lambda: None):
        self.chance, self.worlds, self.world, self.watch = Random(seed), worlds, worlds[0], watch
        self.accepted = Counter()
        self._controls = []

    def play(self, days):
        while self.world.play.day <= days and self.goes_on():
            self.flip_new_cards()
            for beat in [beat for _ in range(BEATS_PER_STEP) for beat in self.beats()]:
                if self.goes_on():
                    beat()
            for beat in (self.pilot_steps_in, self.pilot_steps_in, self.move_on):
                if self.goes_on():
                    beat()
        return self

    def beats(self):
        sometimes = (self.someone_looks, self.someone_pries, self.someone_is_done, self.let_time_pass)
        on_a_trip = (self.someone_signals, self.someone_arrives) if self.world.game.settings.is_trip else ()
        return self.someone_chooses, self.chance.choice((*sometimes, *on_a_trip))

    def goes_on(self):
        return not self.world.play.outcome and len(self.exposed()) > 1

    def exposed(self):
        """The players whom the game may kill, inspect or bind."""
        return list(self.world.play.living)

    def in_step(self):
        """The members who do the same in every world."""
        return list(self.world.phones)

    def before_anything_shows(self, *, closing):
        pass

    def anyone_exposed(self):
        return self.chance.choice(self.exposed())

    def anyone_sheltered(self):
        """For what shows no card: where there is one, a player whom the game must not expose."""
        living, exposed = self.world.play.living, self.exposed()
        return self.chance.choice([seat for seat in living if seat not in exposed] or living)

    def all(self, sender, kind, /, **fields):
        replies = [world.act(sender, kind, **fields) for world in self.worlds]
        self.accepted[kind] += replies[0]["type"] == "ok"
        self.watch()

    def all_request(self, sender, kind, /, **fields):
        for world in self.worlds:
            world.request(sender, kind, **fields)
        self.watch()

    def flip_new_cards(self):
        for seat in self.world.play.living:
            for look in sorted({look for world in self.worlds for look in world.phones[seat].own["looks"]}):
                self.all(seat, "flip", look=look, then={"type": "card", "look": look})
                if self.chance.random() < 0.5:
                    self.all(seat, "put_away", look=look)

    def someone_chooses(self):
        players = [seat for seat in self.in_step() if seat in self.world.play.living]
        options = [option for seat in players for option in open_powers(self.world, seat)]
        if not options:
            return
        weights = [1 if power.standing or not holder.real else 8 for power, holder in options]
        ((power, holder),) = self.chance.choices(options, weights)
        then = {"type": "screen", "card": self.claim_for(power)}
        if self.chance.random() < 0.1:
            self.all(holder.seat, "withdraw", power=power.name, then=then)
            return
        among = self.exposed() if holder.real and power.name not in _SHOW_NOTHING else self.world.play.living
        targets = any_targets(self.chance, self.world.game, power, among)
        self.all(holder.seat, "choose", power=power.name, targets=targets, then=then)

    def someone_signals(self):
        then = {"type": "screen", "card": Card.PLANCHISTE if self.world.game.settings.alibis else None}
        self.all(self.chance.choice(self.in_step()), "signal", **any_signal(self.chance, self.world.play), then=then)

    def someone_arrives(self, odds=0.4):
        if (away := sorted(self.world.play.away)) and self.chance.random() < odds:
            seat = self.chance.choice(away)
            for world in self.worlds:
                world.claim_reserved(seat)
            self.watch()
            self.flip_new_cards()

    def claim_for(self, power):
        rules = CARD_OF_POWER.get(power.name)
        return rules.card if rules and self.world.game.settings.alibis else None

    def someone_looks(self):
        member = self.chance.choice(self.in_step())
        for claim in list(Card) if self.world.game.settings.alibis else [None, Card.PLANCHISTE]:
            self.all_request(member, "ask", query={"type": "screen", "card": claim})
        self.all_request(member, "ping", revisions={"public": 0, "own": 0})

    def someone_pries(self):
        """Asks for anything, tries any power on anyone, and tries a pilot's command without being one."""
        member, anyone = self.chance.choice(self.in_step()), self.chance.choice(list(self.world.phones))
        self.all_request(member, "ask", query=query(self.chance.choice(list(QUERIES))))
        self.all(member, "choose", power=self.chance.choice(list(POWERS)), targets=[anyone] * 2)
        if member not in (MENEUR, CO_MENEUR, self.world.overseer):
            kind = self.chance.choice(_HARMLESS_TO_TRY)
            self.all(member, kind, **example(kind, self.world.game, anyone, self.anyone_exposed()))

    def someone_is_done(self):
        self.all(self.chance.choice(self.in_step()), "done")

    def let_time_pass(self):
        now, end = self.world.now, deadline(self.world.play)
        self.run_until(now + int(self.chance.random() * ((end - now) / 2 if end else MINUTE)))

    def run_until(self, time):
        for world in self.worlds:
            world.run_until(time)
        self.watch()

    def pilot_steps_in(self):
        if not any(is_timely(kind, self.world.game) for kind in self._controls):
            self._controls += self.chance.sample(CONTROLS, len(CONTROLS))
        kind = next(kind for kind in self._controls if is_timely(kind, self.world.game))
        self._controls.remove(kind)
        self.before_anything_shows(closing=False)
        self.use_control(kind)
        self.flip_new_cards()

    def use_control(self, kind):
        use_control(self, kind)

    def move_on(self):
        """By the decider, the clock or the button."""
        play, way = self.world.play, self.chance.random()
        if play.step.name == "vote" and not play.decision:
            self.the_village_agrees()
        self.before_anything_shows(closing=not play.decision)
        if play.decision and play.decision.kind == "tiebreak" and play.tie.with_nobody and way < 0.7:
            self.all(play.decision.seat, "decide", decision=play.decision.id, target=None)
        elif play.decision and way < 0.5:
            target = self.chance.choice(play.tie.tied) if play.decision.kind == "tiebreak" else self.anyone_exposed()
            self.all(play.decision.seat, "decide", decision=play.decision.id, target=target)
        elif way < 0.75 and (end := deadline(play)):
            self.run_until(end + GRACE)
        else:
            self.all(MENEUR, "next", decision=play.decision and play.decision.id)

    def the_village_agrees(self):
        """Often on a Wingfoiler, or on someone who has a Croissant, which chance alone would seldom do."""
        play, exposed = self.world.play, self.exposed()
        lucky = [seat for seat in exposed if not play.hands[seat].camp or seat in play.targets_of("croissant").values()]
        suspect = self.chance.choice(lucky or exposed)
        for voter in self.chance.sample(play.living, min(3, len(play.living))):
            self.all(voter, "choose", power="vote", targets=[suspect])
