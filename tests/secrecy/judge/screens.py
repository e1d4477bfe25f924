"""What each card's screen says about the deal, and the rules that a real holder's screen can't break."""

from typing import NamedTuple

from domain.model.terms import Card
from tests.secrecy.comparison import suspect
from tests.secrecy.judge.logic import holds
from tests.secrecy.judge.record import Record

_USED_IN_PUBLIC = {"poison": Card.SECOURISTE, "croissant": Card.CROISSANT}


class Sight(NamedTuple):
    """One screen, at one moment."""

    record: Record
    seat: int
    panel: dict
    acted: bool
    """Whether its player has chosen anything since the last sight."""

    @property
    def offers(self):
        return {offer["power"]: offer for offer in (*self.panel["offers"], *self.panel["more_offers"])}

    def follows(self, before):
        """Whether `before` is of the same course of play."""
        return before is not None and before.record.undos == self.record.undos

    def shares_a_step_with(self, before):
        return self.follows(before) and before.record.public["step"]["id"] == self.record.public["step"]["id"]


def read_answers(sight, before, outdated):
    answers, earlier = sight.panel["facts"], before.panel["facts"] if before else []
    days = [answer["day"] for answer in answers]
    suspect(answers[: len(earlier)] != earlier, "an answer has changed")
    suspect(len(set(days)) < len(days), "two answers in a night")
    suspect(min(days, default=sight.record.day) < _first_day(sight), "an answer from before its player came")
    suspect(any(answer["card"] is Card.TRANSFUGE for answer in answers), "an inspection sees through a Transfuge")
    return {
        holds(answer["players"], *_taken_for(answer["card"])) for answer in answers if answer["day"] not in outdated
    }


def _taken_for(card):
    return (card, Card.TRANSFUGE) if card is Card.PLANCHISTE else (card,)


def _first_day(sight):
    return 0 if sight.record.undos else sight.record.came_on.get(sight.seat, 0)


def read_prey(sight, before):
    record, prey = sight.record, _prey(sight)
    suspect(not prey <= set(record.living), "the prey isn't among the living")
    suspect(set(sight.offers["save"]["targets"]) != prey, "the potion is for someone else")
    if sight.shares_a_step_with(before) and before.panel["facts"]:
        suspect(prey != _prey(before) & set(record.living) & _never_died(record, prey), "the prey has changed")
    return {record.does_not_hunt(seat) for seat in prey}


def _prey(sight):
    return {seat for fact in sight.panel["facts"] for seat in fact["players"]}


def _never_died(record, prey):
    return prey | (set(record.living) - record.revived)


def read_customers(sight):
    record, pack = sight.record, [fact["players"][0] for fact in sight.panel["facts"]]
    if (record.day, record.step) == (1, "election"):
        suspect(pack, "the pack is known before the first night")
        return set()
    suspect(pack != [seat for seat in record.living if seat in pack], "the pack holds someone who isn't playing")
    return {record.hunts(seat) if seat in pack else record.does_not_hunt(seat) for seat in record.living}


def read_shield(sight, shields):
    """`shields` has, by day, whom this screen was last seen to shield. It is kept up to date here."""
    record, guard = sight.record, sight.offers["guard"]
    barred = {seat for fact in sight.panel["facts"] for seat in fact["players"]}
    if record.step in ("hunt", "rescue"):
        shields[record.day] = set(guard["chosen"] or ())
    suspect(not barred <= shields.get(record.day - 1, barred), "it bars someone whom it didn't shield last night")
    if guard["status"] == "open":
        suspect(set(guard["targets"]) != set(record.living) - barred, "the shield is offered to the wrong players")
        suspect(record.rules.quiet_first_night and record.day == 1, "a shield on a quiet night")
    return set()


def read_couple(sight, before, lovers):
    """`lovers` are those whom any of the player's screens gives as true."""
    record, couple = sight.record, sight.offers["link"]["chosen"]
    came_after_it = sight.seat in record.revived or record.changes
    earlier = before and before.offers["link"]["chosen"]
    suspect(earlier and couple != earlier, "the couple has changed")
    suspect(not couple and record.day > 1 and not came_after_it, "the first night left no couple")
    missed_it = [seat for seat in couple or () if "away" in record.people[seat] or record.came_on.get(seat, 0) > 1]
    suspect(missed_it, "a lover wasn't there on the first night")
    if lovers and record.public["composition"][Card.CUPIDON] == 1:
        suspect(set(couple or ()) != {sight.seat, *lovers}, "its player's lover is of another couple")
    return set()


def check_choices(sight, before, ever_chosen):
    """What holds for every power. `ever_chosen` are those that this screen has shown a choice for."""
    record = sight.record
    for name, offer in sight.offers.items():
        suspect(not set(offer["targets"]) <= set(record.living), f"{name} offers someone who isn't playing")
        # The revived may have used a power before the judge began to follow them.
        if name in ("save", *_USED_IN_PUBLIC):
            _check_spending(record, offer, {name} if sight.seat in record.revived else ever_chosen)
        chosen = sight.shares_a_step_with(before) and not sight.acted and before.offers[name]["chosen"]
        if chosen and offer["status"] == "open" and set(chosen) <= set(offer["targets"]):
            suspect(offer["chosen"] != chosen, f"a choice of {name} is gone, and nothing public took it")


def _check_spending(record, offer, ever_chosen):
    name, is_spent = offer["power"], offer["status"] in ("spent", "played")
    card = _USED_IN_PUBLIC.get(name)
    was_seen = card in record.seen_in_use
    suspect(is_spent and not was_seen and name not in ever_chosen, f"{name} is spent, and was never used")
    if was_seen and record.public["composition"][card] == 1 and not (record.restorations or record.changes):
        suspect(not is_spent, f"{name} was seen in use, and isn't spent")
