"""Twin games. Witnesses hold the same card and send the same messages in both; the others differ all they can."""

from domain.cards import DECK, POWERS
from domain.model.terms import NIGHT, Camp, Card
from tests.secrecy.comparison import Comparison, require_same
from tests.secrecy.deals import any_settings, twin_deals, with_reserved_seats
from tests.secrecy.director import Director, any_signal, any_targets, open_powers
from tests.secrecy.knowledge import lovers_of
from tests.secrecy.rehearsal import rehearse
from tests.secrecy.steering import agree_on_ballots, agree_on_the_night
from tests.secrecy.world import CO_MENEUR, MENEUR, World

_FIRST_TO_FALL = (Card.PLANCHISTE, Card.SECOURISTE)
"""A count or the rescue would hang on them."""
_AIMED_ANYWHERE = (
    *("vote", "hunt", "hunt_tonight", "save", "poison", "poison_tonight", "order"),
    *("hunch", "hunch_tonight", "prefer", "testament", "aim", "inspect", "inspect_tonight"),
)
"""Steering makes up for the first row, and the second shows nothing. Any other power is aimed at masks, whom the game
spares, so that one which protects has no public effect."""


class Twins(Director):
    def __init__(self, seed, *, alibis, trip=False):
        """A `trip` has the preset, and two reserved seats."""
        *deals, self._masks = with_reserved_seats(*twin_deals(seed)) if trip else twin_deals(seed)
        settings = any_settings(seed, alibis) | ({"preset": "trip", "reserved": 2} if trip else {})
        camps = list(Camp) if seed % 3 else [Camp.PLANCHISTES] * 2
        worlds = [World(cards, seed, camp, **settings) for cards, camp in zip(deals, camps, strict=True)]
        self.comparison = Comparison(worlds, left_out={*self._masks, worlds[0].overseer})
        super().__init__(seed, *worlds, watch=self.comparison.check)
        # What a Cupidon who is no witness binds: a lover whose lover's card differs, or else other masks in each twin.
        self._couple = [self.anyone_exposed(), min(self._masks)] if seed % 4 < 2 else None

    def goes_on(self):
        return bool(self.comparison.witnesses) and super().goes_on()

    def in_step(self):
        return self.comparison.witnesses or [self.world.spectator]

    def dealt_apart(self):
        one, other = (world.play.hands for world in self.worlds)
        return {seat for seat in one if one[seat] != other[seat]}

    def exposed(self):
        sheltered = self._masks | self.dealt_apart()
        sheltered |= {lover for seat in sheltered for lover in lovers_of(self.world.game, seat)}
        return [seat for seat in self.world.play.living if seat not in sheltered]

    def free(self):
        return [seat for seat in self.world.play.living if seat in self.comparison.left_out]

    def beats(self):
        apart = (self._act_apart, self._live_apart, *[self._signal_apart] * self.world.game.settings.is_trip)
        return *super().beats(), self._act_apart, self.chance.choice(apart)

    def use_control(self, kind):
        packs = [world.play.pack for world in self.worlds]
        if kind == "change_card" and self._masks.isdisjoint(self.world.play.dead) and self.chance.random() < 0.5:
            self._change_a_masks_card()
        elif kind != "give_hint" or packs[0] == packs[1]:
            super().use_control(kind)

    def before_anything_shows(self, *, closing):
        agree_on_ballots(self)
        if closing and self.world.play.step.name in NIGHT:
            for world in self.worlds:
                for power, holder in [option for seat in self.free() for option in open_powers(world, seat)]:
                    if holder.real and power.name == "link":
                        self._use(world, power, holder)
            agree_on_the_night(self)
            self.all_request(MENEUR, "ping", revisions={"public": 0, "own": 0})
        self.watch()

    def move_on(self):
        if self.world.game.settings.is_trip:
            self._prepare_the_night_apart()
        if self.world.game.settings.house_rules.hidden_cards and self.world.play.step.name != "rescue":
            self._a_mask_falls()
        if self.world.game.settings.house_rules.blank_ballot and self.world.play.step.name == "vote":
            self._vote_blank_apart()
        self._witnesses_open_their_screens()
        self._a_pilot_tries_every_control()
        super().move_on()

    def _a_mask_falls(self):
        """With hidden cards, so that the dead differ too."""
        living = [seat for seat in self.world.play.living if seat in self._masks]
        cards = {seat: {world.play.hands[seat].card for world in self.worlds} for seat in living}
        hunters = [set(world.play.pack) for world in self.worlds]
        spare = [seat for seat in living if seat != self.world.play.mayor and all(pack - {seat} for pack in hunters)]
        fallen = len(self._masks.intersection(self.world.play.dead))
        if fallen >= len(_FIRST_TO_FALL) or not spare:
            return
        seat = max(spare, key=lambda s: (cards[s] > {_FIRST_TO_FALL[fallen]}, self.chance.random()))
        is_loved = any(lovers_of(world.game, seat) for world in self.worlds)
        would_tell = is_loved or any(DECK[card].last_act for card in cards[seat])
        self.all(MENEUR, "remove" if would_tell else "eliminate", member=seat)

    def _vote_blank_apart(self):
        for seat in self.free()[:1]:
            for world, targets in zip(self.worlds, ([self.anyone_exposed()], []), strict=True):
                world.act(seat, "choose", power="vote", targets=targets)
        self.watch()

    def _witnesses_open_their_screens(self):
        for seat in [seat for seat in self.comparison.witnesses if seat in self.world.play.living]:
            claim = self.world.play.hands[seat].card if self.world.game.settings.alibis else None
            self.all_request(seat, "ask", query={"type": "screen", "card": claim})
            if self.world.play.step.name == "hunt":
                self.all(seat, "choose", power=self.chance.choice(list(POWERS)), targets=[seat] * 2)

    def _a_pilot_tries_every_control(self):
        for pilot in [pilot for pilot in (MENEUR, CO_MENEUR) if pilot in self.comparison.witnesses][:1]:
            answers = [rehearse(world, pilot, sorted(self._masks)) for world in self.worlds]
            require_same(f"The answers to pilot {pilot}", *answers)
            self.comparison.ground["rehearsals"] += 1
            game = self.world.game
            closing = {
                "type": "next",
                "step": game.play.step.id,
                "decision": game.play.decision and game.play.decision.id,
            }
            for command in (closing, {"type": "undo", "move": game.last_move_id}):
                self.all_request(pilot, "ask", query={"type": "preview", "command": command})

    def _act_apart(self):
        """Any secret action, by any of the free. That someone has voted is public, so a ballot is only changed."""
        for world in self.chance.choices(self.worlds, k=2):  # Even the number of actions differs.
            options = [
                (power, holder)
                for seat in self.free()
                for power, holder in open_powers(world, seat)
                if (power.name != "vote" or world.play.choice("vote", seat))
                and (power.name, holder.real) != ("link", True)
            ]
            names = sorted({(power.name, holder.real) for power, holder in options})
            for name in self.chance.choices(names, [3 if real else 1 for _, real in names]) if names else ():
                self._use(world, *self.chance.choice([(p, h) for p, h in options if (p.name, h.real) == name]))
        self.watch()

    def _use(self, world, power, holder):
        among = power.targets(world.game, holder)
        if holder.real and power.name.startswith("link"):
            among = self._couple or sorted(self._masks)[self.worlds.index(world) :][:2]
        elif holder.real and power.name not in _AIMED_ANYWHERE:
            among = [seat for seat in among if seat in self._masks] or among
        targets = any_targets(self.chance, world.game, power, among)
        world.act(holder.seat, "choose", power=power.name, targets=targets)

    def _prepare_the_night_apart(self):
        """What the preset adds, which chance alone would take many games to bring about."""
        play = self.world.play
        if play.step.name == "vote" and self.free():
            self.all(MENEUR, "name_mayor", member=self.chance.choice(self.free()))
            self.someone_arrives(odds=1)
        for world in self.worlds:
            for power, holder in [option for seat in self.free() for option in open_powers(world, seat)]:
                if holder.real and (power.in_advance or power.ranked) and self.chance.random() < 0.7:
                    self._use(world, power, holder)
        self._signal_apart()

    def _signal_apart(self):
        world = self.chance.choice(self.worlds)
        hunters = [seat for seat in self.free() if seat in world.play.pack]
        world.act(self.chance.choice(self.free() + 3 * hunters), "signal", **any_signal(self.chance, world.play))
        self.watch()

    def _live_apart(self):
        """Presence, private letters, and who is done at night, of which pilots may know the number."""
        kind = self.chance.choice(("hello", "move_seat", "announce", "done", "done", "vote"))
        if kind == "vote":
            self.all(self.chance.choice(self.free()), "choose", power="vote", targets=[self.anyone_exposed()])
            return
        for world in self.worlds:
            seat = self.chance.choice([seat for seat in self.free() if seat not in world.play.done] or self.free())
            if kind == "announce":
                world.act(world.overseer, kind, text=f"For {seat} alone", to=seat)
            elif kind == "hello":
                world.request(seat, kind, device=world.phones[seat].device)
            elif kind == "move_seat" or world.play.step.name in NIGHT:
                world.act(seat, kind)
        self.watch()

    def _change_a_masks_card(self):
        old, new = self.world.play.hands[min(self._masks)].card, self.chance.choice(list(Card))
        for world in self.worlds:
            seat = next(seat for seat in self._masks if world.play.hands[seat].card is old)
            reply = world.act(world.overseer, "change_card", member=seat, card=new)
        self.accepted["change_card"] += reply["type"] == "ok"
        self.watch()
