"""One bot's turn, as the commands that its phone would send. Each must be applied before the next is asked for."""

from collections.abc import Iterator

from domain.bots.mind import Mind
from domain.bots.phone import Phone
from domain.bots.tactics import BEDTIME_TACTICS, DECISION_TACTICS, POWER_TACTICS
from domain.bots.village import Village, hunts
from domain.cards import DECK
from domain.commands import Choose, Command, Decide, Done, Flip, PutAway
from domain.model.terms import Camp, Card, DecisionKind, Seat
from domain.views.offers import Offer
from domain.views.own import OwnView
from domain.views.public import DecisionView


def whole_turn(village: Village, phone: Phone) -> Iterator[Command]:
    """All that an attentive player does in a step."""
    own, step = phone.own(), village.public["step"]["id"]
    yield from _flip(own)
    mind, secret_offers = _look_at_screen(village, phone)
    for power, targets in choices(mind, own["offers"] + secret_offers):
        yield Choose(step=step, power=power, targets=targets)
    if not own["done"]:
        yield Done(step=step)


def decision(village: Village, phone: Phone, pending: DecisionView) -> Iterator[Command]:
    if phone.seat in village.living:
        yield from _flip(phone.own())
        mind, _ = _look_at_screen(village, phone)
    else:
        mind = Mind(village, phone.seat, village.camps.get(phone.seat) or _camp_as_flipped(phone), ())
    options = pending["options"]
    if pending["kind"] is DecisionKind.TIEBREAK and pending["may_decline"]:
        options = [seat for seat in options if seat not in mind.allies]
    targets = DECISION_TACTICS[pending["kind"]](mind, options)
    yield Decide(decision=pending["id"], target=next(iter(targets), None))


def choices(mind: Mind, offers: list[Offer]) -> Iterator[tuple[str, tuple[Seat, ...]]]:
    """Each power that it uses, and on whom. It thinks again about what was played for it at nightfall."""
    played = [offer["played"] for offer in offers]
    for offer in offers:
        tactic = (BEDTIME_TACTICS if offer["ranked"] else POWER_TACTICS).get(offer["power"])
        if tactic and offer["targets"] and offer["chosen"] in (None, *played):
            targets = tuple(tactic(mind, offer["targets"]))
            if len(targets) >= offer["least"] and list(targets) != offer["chosen"]:
                yield offer["power"], targets


def role(card: Card, camp: Camp | None) -> Card:
    """The card whose powers it has."""
    return Card.PLANCHISTE if hunts(card, camp) else card


def _flip(own: OwnView) -> list[Command]:
    return [command for look in own["looks"] for command in (Flip(look=look), PutAway(look=look))]


def _look_at_screen(village: Village, phone: Phone) -> tuple[Mind, list[Offer]]:
    card, camp = _identity(village, phone)
    screen = phone.screen(role(card, camp) if village.public["claimable"] else None)
    facts = screen["role"]["facts"] + screen["personal"]["facts"]
    mind = Mind(village, phone.seat, camp, facts)
    mind.dear.update(phone.lovers_as_seen())
    return mind, screen["role"]["offers"] + screen["role"]["more_offers"]


def _camp_as_flipped(phone: Phone) -> Camp | None:
    flipped = phone.card_as_flipped()
    return flipped[1] if flipped else None


def _identity(village: Village, phone: Phone) -> tuple[Card, Camp | None]:
    """Its card and camp. One who never flipped was revealed, and a camp drawn in a move since undone is void."""
    card, camp = phone.card_as_flipped() or (village.cards[phone.seat], village.camps.get(phone.seat))
    return card, camp if phone.seat in village.cards else DECK[card].camp
