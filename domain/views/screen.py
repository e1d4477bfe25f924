"""What a flip shows, and the secret screen: real or decoy, one function makes both."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from domain.cards import DECK
from domain.cards.base import CardRules, Fact
from domain.cards.powers import PERSONAL_POWERS, Holder
from domain.model.game import Game
from domain.model.refusals import Reason, Refusal, require
from domain.model.terms import RUNNING, Camp, Card, Instant, Seat
from domain.rules.looks import require_card_seen
from domain.views.offers import Offers, offers
from domain.views.pack import PackView, pack_shown
from domain.views.public import claimable


class CardFace(TypedDict):
    type: Literal["card"]
    card: Card
    camp: Camp | None
    until: Instant


class LoversFace(TypedDict):
    type: Literal["lovers"]
    players: list[Seat]
    until: Instant


class Panel(Offers):
    true: bool
    """Whether it is sure to be true. If not, it may be a decoy's."""
    facts: list[Fact]
    pack: NotRequired[PackView]


class Screen(TypedDict):
    type: Literal["screen"]
    step: int
    role: Panel
    """Invented, if the card that was claimed is not the player's."""
    personal: Panel
    """True whatever is claimed. Without the preset, it names the player's lovers."""


class Screens(TypedDict):
    type: Literal["screens"]
    step: int
    roles: dict[Card, Panel]
    """What claiming each card would show. Without alibis there is none to claim."""
    personal: Panel


def card_face(game: Game, seat: Seat, now: Instant) -> CardFace:
    _require_living(game, seat)
    if (look := game.learned.looks.get(seat)) is None:
        raise Refusal(Reason.CARD_NOT_SEEN)
    return {"type": "card", "card": look.card, "camp": look.camp, "until": _still_showing(look.showing_until, now)}


def lovers_face(game: Game, seat: Seat, now: Instant) -> LoversFace:
    _require_living(game, seat)
    if (look := game.learned.lover_looks.get(seat)) is None:
        raise Refusal(Reason.CARD_NOT_SEEN)
    return {"type": "lovers", "players": list(look.lovers), "until": _still_showing(look.showing_until, now)}


def _still_showing(until: Instant | None, now: Instant) -> Instant:
    if until is None or now >= until:
        raise Refusal(Reason.CARD_ALREADY_SEEN)
    return until


def screen(game: Game, seat: Seat, claimed: Card | None, now: Instant) -> Screen:
    _require_living(game, seat)
    require_card_seen(game, seat)
    cards, personal = _cards_shown(game, seat, claimed), _personal(game, seat)
    role = _role(game, seat, cards, personal["facts"], now)
    return {"type": "screen", "step": game.play.step.id, "role": role, "personal": personal}


def screens(game: Game, seat: Seat, now: Instant) -> Screens:
    _require_living(game, seat)
    require_card_seen(game, seat)
    personal = _personal(game, seat)
    roles = {card: _role(game, seat, [DECK[card]], personal["facts"], now) for card in claimable(game)}
    return {"type": "screens", "step": game.play.step.id, "roles": roles, "personal": personal}


def _role(game: Game, seat: Seat, shown: list[CardRules], true_facts: list[Fact], now: Instant) -> Panel:
    cards = [(rules, rules.holder(game, seat)) for rules in shown]
    facts = [fact for rules, holder in cards for fact in rules.facts(game, holder, now) if fact not in true_facts]
    powers = [(power, holder) for rules, holder in cards for power in rules.powers]
    role = _panel(offers(game, powers), facts, true=not game.settings.alibis)
    if pack := pack_shown(game, cards, now):
        role["pack"] = pack
    return role


def _personal(game: Game, seat: Seat) -> Panel:
    facts = [fact for rules in DECK.values() for fact in rules.facts_for_anyone(game, seat)]
    return _panel(offers(game, [(power, Holder(seat)) for power in PERSONAL_POWERS]), facts, true=True)


def _panel(offered: Offers, facts: list[Fact], *, true: bool) -> Panel:
    return {"true": true, "offers": offered["offers"], "more_offers": offered["more_offers"], "facts": facts}


def _cards_shown(game: Game, seat: Seat, claimed: Card | None) -> list[CardRules]:
    if not game.settings.alibis:
        require(claimed is None, Reason.NO_SUCH_CARD)
        return [rules for rules in DECK.values() if rules.is_held(game.play.hands[seat])]
    if claimed is None or claimed not in claimable(game):
        raise Refusal(Reason.NO_SUCH_CARD)
    return [DECK[claimed]]


def _require_living(game: Game, seat: Seat) -> None:
    require(game.roster.members[seat].seated, Reason.NOT_A_PLAYER)
    require(game.play.step.name in RUNNING, Reason.WRONG_STEP)
    require(seat not in game.play.dead, Reason.YOU_ARE_DEAD)
