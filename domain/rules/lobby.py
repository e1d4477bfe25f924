"""The choice of cards, the deal, and the settings."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from domain.cards import DECK
from domain.events import CardsChosen, Configured, DealCancelled, Dealt
from domain.model.game import Game
from domain.model.limits import MAX_PLAYERS, MIN_PLAYERS
from domain.model.refusals import Reason, Refusal, require
from domain.model.roster import Member
from domain.model.settings import Settings, merged
from domain.model.terms import RUNNING, Camp, Card, StepName
from domain.pace import check_timing
from domain.rules.clock import retime
from domain.rules.command import LOBBY, Control, MovesDeadline, StepControl
from domain.rules.flow import open_following_step
from domain.rules.pinned_cards import pins_after, proposal_with_pins, unlike_the_proposal
from domain.rules.shuffle import Shuffle
from domain.transaction import Transaction


def cards_to_deal(game: Game) -> dict[Card, int]:
    """Kitesurfeurs fill the seats that are left, so the meneur's choice outlives arrivals and departures."""
    players, chosen = len(game.roster.seats), game.roster.chosen_cards
    if chosen is None:
        chosen = proposal_with_pins(game)
    counts = {card: chosen.get(card, 0) for card in Card}
    counts[Card.KITESURFEUR] = max(0, players - sum(counts.values()) + counts[Card.KITESURFEUR])
    return {card: count for card, count in counts.items() if count}


def obstacle_to_deal(cards: Mapping[Card, int], players: int) -> Reason | None:
    camps = {DECK[card].camp for card, count in cards.items() if count}
    if players < MIN_PLAYERS:
        return Reason.TOO_FEW_PLAYERS
    if sum(cards.values()) > players:
        return Reason.TOO_MANY_CARDS
    if not cards.get(Card.PLANCHISTE):
        return Reason.NO_PLANCHISTE
    return None if Camp.KITESURFEURS in camps else Reason.NO_KITESURFEUR


def obstacle_in_lobby(game: Game) -> Reason | None:
    cards = cards_to_deal(game)
    if reason := obstacle_to_deal(cards, len(game.roster.seats)):
        return reason
    shuffle = Shuffle(game, cards)
    if shuffle.is_possible():
        return None
    return Reason.PARITY_AT_DEAL if shuffle.is_won_with_everyone_present() else Reason.TOO_MANY_AWAY


class Compose(Control):
    """Chooses the cards; Kitesurfeurs fill the seats that are left. None returns to the proposal."""

    steps = LOBBY
    type: Literal["compose"] = "compose"
    cards: dict[Card, Annotated[int, Field(ge=0, le=MAX_PLAYERS)]] | None
    only: tuple[Card, ...] | None = None
    """The cards whose counts to change."""
    pin: bool = False
    """Whether the other cards keep following the proposal."""
    for_players: Annotated[int, Field(ge=0, le=MAX_PLAYERS)] | None = None
    """With `pin`: the cards are a whole deck for so many players, and only those unlike its proposal are pinned."""


def compose(tx: Transaction, command: Compose, pilot: Member) -> None:
    cards = command.cards
    if command.for_players is not None:
        if cards is None or not command.pin or command.only is not None:
            raise Refusal(Reason.MALFORMED, "command.compose.for_players: needs cards and pin, without only")
        cards = unlike_the_proposal(cards, command.for_players, tx.game.settings.double_above)
    if cards is not None and command.pin:
        tx.emit(CardsChosen(cards=None, pinned=pins_after(tx.game.roster, cards, command.only)))
        return
    if cards is not None and command.only is not None:
        standing = tx.game.roster.chosen_cards
        cards = {
            **(cards_to_deal(tx.game) if standing is None else standing),
            **{card: cards.get(card, 0) for card in command.only},
        }
    tx.emit(CardsChosen(cards=cards))


class Configure(Control, MovesDeadline):
    steps = LOBBY | RUNNING
    type: Literal["configure"] = "configure"
    settings: Settings
    only: Annotated[tuple[Annotated[str, Field(max_length=64)], ...], Field(max_length=64)] | None = None
    """The paths of the settings to change, such as `timing.hours.dawn`."""


def configure(tx: Transaction, command: Configure, pilot: Member) -> None:
    earlier, in_lobby = tx.game.settings, tx.play.step.name is StepName.LOBBY
    settings = merged(earlier, command.settings, command.only)
    check_timing(settings.timing, zone_in_use=earlier.timing.zone)
    # Decoys begun in mid-game would have no past, which would mark them.
    require(in_lobby or settings.alibis == earlier.alibis, Reason.ALIBIS_FIXED)
    require(in_lobby or settings.preset is earlier.preset, Reason.WRONG_STEP)
    require(in_lobby or settings.house_rules == earlier.house_rules, Reason.WRONG_STEP)
    tx.emit(Configured(settings=settings))
    if not in_lobby:
        retime(tx, earlier.timing)


class Deal(StepControl, MovesDeadline):
    steps = LOBBY
    type: Literal["deal"] = "deal"


def deal(tx: Transaction, command: Deal, pilot: Member) -> None:
    if reason := obstacle_in_lobby(tx.game):
        raise Refusal(reason)
    deal_cards(tx)


def deal_cards(tx: Transaction) -> None:
    hands = Shuffle(tx.game, cards_to_deal(tx.game)).draw(tx)
    tx.emit(Dealt(hands=hands, away=tuple(tx.game.roster.reserved)))
    open_following_step(tx)


class Redeal(StepControl):
    """Returns to the lobby, before the first night."""

    steps = frozenset({StepName.ELECTION})
    type: Literal["redeal"] = "redeal"


def redeal(tx: Transaction, command: Redeal, pilot: Member) -> None:
    require(tx.play.day == 1, Reason.WRONG_STEP)
    tx.emit(DealCancelled(lobby=tx.new_id()))
