"""A random game of the `trip` preset, in which some players show a judge all their screens after each event.

It is played on the rules and their views, without the service, since it opens thousands of screens.
"""

from collections import Counter
from contextlib import suppress
from itertools import cycle
from random import Random

from pydantic_core import to_json

from domain.cards import VARIANT_CARDS
from domain.commands import COMMANDS, Arrive, CreateGame, ReclaimSeat, Settle
from domain.decide import NO_GAME, Sent, decide, decide_all
from domain.model.refusals import Refusal
from domain.model.settings import HouseRules, Pace, Preset, Settings, Timing
from domain.model.signals import Phrase
from domain.model.terms import MINUTE, Card
from domain.pace import deadline
from domain.queries import AskScreen
from domain.rules.looks import looks_due
from domain.rules.reservations import reservation_code
from domain.views.answers import answer
from domain.views.public import public_view
from tests.secrecy.deals import house_rules
from tests.secrecy.judge.judge import EXCLUDED, STANDS, Judge
from tests.secrecy.judge.pack import members
from tests.secrecy.judge.record import Record
from tests.secrecy.knowledge import lovers_of
from tests.support.rig import paris

PILOT, PRESENT, RESERVED, DAYS, MOST_HINTS = 1, 10, 2, 4, 4
_TWISTS = ("hint", "hint", "arrival", "arrival", "revival", "elimination", "admission", "pause", "undo")
_MISHAPS = ("no hunt", "no hunt from nightfall", "closing undone")


def _composition(seed):
    """One game in three has the first eight cards. The others add the variants, and drop what there is no seat for."""
    cards = dict.fromkeys(Card, 1) | {Card.PLANCHISTE: 2 + seed % 3 % 2}
    if seed % 3 == 0:
        return cards | dict.fromkeys(VARIANT_CARDS, 0)
    spare = [Card.CUPIDON, Card.CROISSANT, Card.DEHOOKE, Card.SECOURISTE]
    dropped = Random(f"cards {seed}").sample(spare, sum(cards.values()) - PRESENT - RESERVED)
    return cards | dict.fromkeys(dropped, 0)


class Hearing:
    def __init__(self, seed):
        self.chance, self.now, self.met = Random(seed), paris("2027-07-03T15:00"), Counter()
        settings = Settings.of(Preset.TRIP, Timing(pace=(Pace.DAILY, Pace.TABLE)[seed % 2]))
        settings = settings.model_copy(update={"house_rules": HouseRules(**house_rules(seed))})
        creation = CreateGame("AAAAAA", f"seed {seed}", settings, Arrive("Meneur", "meneur", to_play=False))
        players = [Arrive(f"P{number}", f"token {number}", to_play=True) for number in range(PRESENT - 1)]
        self.game = decide_all(NO_GAME, [creation, *players], self.now).game
        self.send(PILOT, "reserve_seat", name="Just in time")
        self.claim(max(self.game.roster.members))
        for number in range(RESERVED):
            self.send(PILOT, "reserve_seat", name=f"Late {number}")
        self.send(PILOT, "compose", cards=_composition(seed))
        self.send(PILOT, "deal")
        self.couple = self.chance.sample(self.play.living, 2)
        (self.dozer,) = self.chance.sample([seat for seat in self.play.living if seat not in self.couple], 1)
        followed = {self.couple[0], self.chance.choice(self.play.pack), *self.play.away, *self.holders(Card.WINGFOILER)}
        followed.update(self.holders(Card.LOUEUR))
        self.sides, self.twists = {}, cycle(self.chance.sample(_TWISTS, len(_TWISTS)))
        self.judges = {seat: Judge(seat) for seat in sorted(followed)}
        # Drawn apart and added to the twists, which they would otherwise make rarer.
        self.luck, self.has_a_no_show = Random(f"mishaps {seed}"), seed % 3 == 2
        self.mishaps = dict(zip(self.luck.sample(range(1, DAYS + 1), 3), _MISHAPS, strict=True))

    @property
    def play(self):
        return self.game.play

    def holders(self, card):
        return [seat for seat in self.play.living if self.play.hands[seat].card is card]

    def expendable(self):
        """The last of the pack is kept, so that the game lasts."""
        return [seat for seat in self.play.living if [seat] != self.play.pack]

    def hold(self):
        """Returns a tally of what the judges met."""
        self.show()
        while self.play.day <= DAYS and not self.play.outcome:
            for beat in (self.mishap, self.everyone_plays, self.let_time_pass, self.twist, self.move_on):
                if not self.play.outcome:
                    beat()
        return self.met

    def send(self, sender, kind, **fields):
        fields = {"type": kind, "step": self.play.step.id, **fields}
        command = {name: value for name, value in fields.items() if name in COMMANDS[kind].model_fields}
        with suppress(Refusal):
            self.game = decide(
                self.game, Sent(sender, COMMANDS[kind].model_validate_json(to_json(command))), self.now
            ).game

    def claim(self, seat):
        code = reservation_code(self.game, seat)
        self.game = decide(self.game, ReclaimSeat(code, f"token for {code}"), self.now).game

    def screen(self, seat, card):
        return answer(self.game, seat, AskScreen(card=card), self.now)

    def awake(self):
        """They flip what is due. The dozer leaves their card until the third day."""
        seats = [seat for seat in self.play.living if seat != self.dozer or self.play.day > 2]
        for seat in seats:
            for look in looks_due(self.game, seat):
                self.send(seat, "flip", look=look)
        return seats

    def show(self, *, acted=False):
        if self.play.outcome:
            return
        awake, public = self.awake(), public_view(self.game)
        record = Record(public, self.game.journal, self.now)
        for seat in [seat for seat in self.judges if seat in awake]:
            screens = {card: self.screen(seat, card) for card in public["claimable"]}
            for card, verdict in self.judges[seat].examine(record, screens, acted=acted).items():
                self.count(record, seat, card, screens[card]["role"], verdict)

    def count(self, record, seat, card, panel, verdict):
        hand = self.play.hands[seat]
        side = "real" if card is hand.card or (card is Card.PLANCHISTE and hand.hunts) else "decoy"
        # The truth is never belied, which checks the judge. A convert's earlier decoy may be.
        was, self.sides[seat, card] = self.sides.get((seat, card), side), side
        assert verdict == STANDS or "decoy" in (side, was), f"The judge disbelieves seat {seat}'s true {card}"
        self.met[f"{side} {card} {verdict}"] += 1
        if verdict == EXCLUDED:
            return
        self.met.update(f"{kind} as {side} {card}" for kind in self.kinds(record, seat))
        self.met.update(f"{kind} shows a {side} screen" for kind in self.kinds(record, seat))
        self.met[f"{side} {card} on day {record.day}"] += 1
        self.met[f"{side} {card} after a change of card"] += record.changes
        self.met[f"{side} {card} after a seat never came"] += not self.play.away.isdisjoint(self.play.dead)
        unknown_dead = [person for person in record.people.values() if "dead" in person and "card" not in person]
        self.met[f"{side} {card} with hidden dead"] += bool(unknown_dead)
        self.met[f"{side} {card} near parity"] += record.nears_parity
        self.met[f"{side} {card} on a quiet night"] += record.rules.quiet_first_night and record.day == 1
        for fact in panel["facts"]:
            about = fact["kind"].removesuffix("_vote")
            self.met[f"{side} {about}"] += 1
            self.met.update(f"{kind} as a {side}'s {about}" for kind in self.kinds(record, *fact["players"][:1]))
        for other, member in members(panel).items():
            if other != seat:
                self.met[f"{side} signal"] += len(member["signals"])
                self.met[f"{side} choice for {panel['pack']['choosing']}"] += bool(member["choice"])

    def kinds(self, record, seat=None):
        is_late, is_known = seat in record.came_on, "card" in record.people.get(seat, ())
        kinds = {
            "lover": lovers_of(self.game, seat),
            "convert": seat in record.converts,
            "transfuge": seat in self.holders(Card.TRANSFUGE),
            "revived": seat in record.revived,
            "reserved": is_late and not is_known,
            "just in time": seat == PILOT + PRESENT,
            "unforeseen": is_late and seat > PILOT + PRESENT + RESERVED,
        }
        return [kind for kind, is_so in kinds.items() if is_so]

    def everyone_plays(self):
        """The followed use every screen, and the others their own."""
        claimable = public_view(self.game)["claimable"]
        for seat in self.awake():
            hand = self.play.hands[seat]
            for card in claimable if seat in self.judges else [Card.PLANCHISTE if hand.hunts else hand.card]:
                self.use(seat, self.screen(seat, card)["role"])
        self.show(acted=True)
        for cupidon in self.holders(Card.CUPIDON):
            self.send(cupidon, "choose", power="link", targets=self.couple)
        if self.play.day == 1:
            self.show()

    def use(self, seat, panel):
        chance = self.chance
        for offer in [offer for offer in (*panel["offers"], *panel["more_offers"]) if offer["status"] == "open"]:
            power, legal = offer["power"], offer["targets"]
            is_rash = power.startswith(("poison", "save", "order", "croissant"))
            is_cupidons = power.startswith("link") and seat in self.holders(Card.CUPIDON)
            if is_cupidons or chance.random() > (0.12 if is_rash else 0.8):
                continue
            # Lovers, converts, the revived and late arrivals are named most.
            legal = sorted(legal, key=lambda other: chance.random() * (1 if other in self.judges else 4))
            if power == "hunt" and seat == self.couple[0] and self.play.day == 1:
                legal.sort(key=lambda other: other != self.couple[1])
            elif power.startswith("hunt"):
                legal.reverse()
            elif power.startswith("inspect") and chance.random() < 0.3:
                legal.sort(reverse=True)
            self.send(
                seat, "choose", power=power, targets=legal[: chance.randint(offer["least"], min(offer["most"], 3))]
            )
        if "pack" in panel and chance.random() < 0.4:
            phrase = chance.choice(list(Phrase))
            self.send(
                seat, "signal", phrase=phrase, target=chance.choice(self.play.living) if phrase.takes_a_name else None
            )

    def let_time_pass(self):
        self.now += int(self.chance.random() * max(0, (deadline(self.play) or 0) - self.now) * 0.8)
        self.show()

    def mishap(self):
        """As a step opens."""
        play, due = self.play, self.mishaps.get(self.play.day)
        awaited, after_a_closing = (
            play.away.difference(play.dead),
            any(m.kind == "closing" for m in self.game.moves[-1:]),
        )
        if play.decision:
            return
        if due == "no hunt from nightfall" and play.step.name in ("election", "vote"):
            self.send(PILOT, "set_places", contest="hunt", places=0)
        elif due in ("no hunt", "no hunt from nightfall") and play.step.name == "hunt":
            self.restore_a_hunt(self.mishaps.pop(play.day))
        elif due == "closing undone" and after_a_closing and self.luck.random() < 0.5:
            self.let_time_pass()
            self.send(PILOT, "undo", move=self.game.last_move_id)
            self.met[self.mishaps.pop(play.day)] += 1
        elif awaited and self.has_a_no_show and play.step.name == "rescue":
            self.has_a_no_show = False
            # All at once: removing one of two can give a decoy away, as test_judge.py says.
            for seat in sorted(awaited):
                self.send(PILOT, "remove", member=seat)
        elif (play.day, play.step.name) == (DAYS, "vote"):
            self.send(PILOT, "change_card", member=self.luck.choice(play.living), card=self.luck.choice(list(Card)))
        else:
            return
        self.show()

    def restore_a_hunt(self, mishap):
        self.now += 1
        self.show()
        self.send(PILOT, "set_places", contest="hunt", places=0)
        self.let_time_pass()
        if mishap == "no hunt" and self.luck.random() < 0.5:
            self.send(PILOT, "undo", move=self.game.last_move_id)
        else:
            self.send(PILOT, "set_places", contest="hunt", places=1)
        self.met[mishap] += 1

    def twist(self):
        play, pick = self.play, self.chance.choice
        match next(self.twists):
            case "hint" if sum(entry["kind"] == "hint" for entry in self.game.journal) < MOST_HINTS:
                self.send(PILOT, "give_hint")
            case "arrival" if awaited := play.away.difference(play.dead):
                self.claim(min(awaited))
            case "revival" if play.dead:
                self.send(
                    PILOT,
                    "revive",
                    member=(seat := pick([s for s in play.dead if play.hands[s].hunts] or [*play.dead])),
                )
                self.judges.setdefault(seat, Judge(seat))
            case "elimination":
                self.send(PILOT, "eliminate", member=pick(self.expendable()))
            case "admission" if len(play.hands) == PRESENT + RESERVED:
                self.game = decide(self.game, Arrive("Unforeseen", "unforeseen", to_play=True), self.now).game
                self.send(PILOT, "admit", member=(seat := max(self.game.roster.members)))
                self.judges[seat] = Judge(seat)
            case "pause":
                self.send(PILOT, "pause")
                self.show()
                self.now += 90 * MINUTE
                self.show()
                self.send(PILOT, "resume")
            case "undo":
                self.send(PILOT, "eliminate", member=pick(self.expendable()))
                self.show()
                self.let_time_pass()
                self.send(PILOT, "undo", move=self.game.last_move_id)
            case _:
                return
        self.show()

    def move_on(self):
        play = self.play
        if play.step.name == "vote" and not play.decision:
            lucky = [s for s in play.living if not play.hands[s].camp or s in play.targets_of("croissant").values()]
            designated = self.chance.choice(lucky or self.expendable())
            for voter in self.awake():
                self.send(voter, "choose", power="vote", targets=[designated])
            self.send(designated, "choose", power="vote", targets=[])
        if (end := deadline(play)) and self.chance.random() < 0.5:
            if "closing undone" in (self.mishaps.get(play.day), self.mishaps.get(play.day + 1)):
                self.now = max(self.now, end - 1)
                self.show()  # The undo will bring back what was done until then.
            self.now = max(self.now, end)
            self.game = decide(self.game, Settle(self.now), self.now).game
        else:
            self.send(PILOT, "next", decision=play.decision and play.decision.id)
        self.show()
