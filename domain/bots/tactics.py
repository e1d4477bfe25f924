"""How a bot votes and decides, whatever its card. A tactic gives its targets, or none to hold back."""

from collections.abc import Callable, Sequence
from functools import partial

from domain.bots.mind import Mind
from domain.cards import DECK, LAST_ACTS, POWERS
from domain.cards.powers import HUNCH, NAMES_FOR_TONIGHT, VOTE, ForTonight, Power
from domain.model.terms import DecisionKind, Seat, StepName

Tactic = Callable[[Mind, Sequence[Seat]], Sequence[Seat]]

SELLS_AN_ACCOMPLICE = 0.2
WAITS_FOR_A_CLUE = 0.3


def vote(mind: Mind, targets: Sequence[Seat]) -> Sequence[Seat]:
    village = mind.village
    if village.step is StepName.ELECTION:
        return mind.one_of_the_first(mind.trusted(targets))
    if mind.camp is None:
        # With no camp yet, it wants to be designated: it courts suspicion by accusing those whom everyone trusts.
        return mind.one_of_the_first(mind.suspects(targets)[::-1])
    if _votes_blank(mind, targets):
        return []
    if mind.is_planchiste:
        if 3 * (len(mind.accomplices) + 1) >= len(village.living):
            return worst(mind, targets)
        accused = village.debate[0]
        if accused in mind.accomplices - mind.dear and mind.lot("sell") < SELLS_AN_ACCOMPLICE:
            return [accused]
    return mind.accuse(targets)


def _votes_blank(mind: Mind, targets: Sequence[Seat]) -> bool:
    """With no ballot to go by yet, and time to spare. Planchistes do it as often, or it would clear whoever does."""
    village = mind.village
    if not village.public["settings"].house_rules.blank_ballot or village.votes or village.is_tight:
        return False
    return not mind.unmasked(targets) and mind.lot("blank") < WAITS_FOR_A_CLUE


def worst(mind: Mind, targets: Sequence[Seat]) -> Sequence[Seat]:
    return mind.suspects(targets)[:1]


def bequeath(mind: Mind, targets: Sequence[Seat]) -> Sequence[Seat]:
    """The dead have no secret screen, so a Planchiste takes the village's suspect for an accomplice."""
    return worst(mind, targets) if mind.is_planchiste else mind.trusted(targets)[:1]


def before_bed(power: Power, mind: Mind, targets: Sequence[Seat]) -> Sequence[Seat]:
    """Whom it would pick at night, then whom it would pick failing them."""
    names: list[Seat] = []
    for _ in range(NAMES_FOR_TONIGHT):
        names += POWER_TACTICS[power.name](mind, [seat for seat in targets if seat not in names])
    return names


POWER_TACTICS: dict[str, Tactic] = {
    VOTE.name: vote,
    HUNCH.name: Mind.accuse,
    **{power.name: tactic for rules in DECK.values() for power, tactic in rules.tactics},
}
BEDTIME_TACTICS: dict[str, Tactic] = {
    name: partial(before_bed, power.stands_for)
    for name, power in POWERS.items()
    if isinstance(power, ForTonight) and power.stands_for.name in POWER_TACTICS
}
"""Where a choice for tonight has spare names, bots leave theirs, as a person in their pack would expect."""
DECISION_TACTICS: dict[DecisionKind, Tactic] = {
    DecisionKind.TIEBREAK: worst,
    DecisionKind.SUCCESSION: bequeath,
    **{kind: act.tactic for kind, act in LAST_ACTS.items()},
}
