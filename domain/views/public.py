"""What everyone sees, spectators included. Every list is in seat order, so its order tells nothing."""

from collections import Counter
from typing import NotRequired

from typing_extensions import TypedDict

from domain.balance import Forecast, forecast
from domain.cards import DECK
from domain.cards.powers import VOTE
from domain.model.absence import never_flipped
from domain.model.game import Game
from domain.model.journal import Entry
from domain.model.limits import GAME_LIFETIME
from domain.model.places import places
from domain.model.play import Play
from domain.model.refusals import Reason
from domain.model.roster import DealObstacle, Member
from domain.model.settings import Settings
from domain.model.terms import (
    RUNNING,
    Camp,
    Card,
    Cause,
    Contest,
    DecisionKind,
    Instant,
    MemberId,
    Rank,
    Result,
    Seat,
    StepName,
)
from domain.model.zones import Offset, offsets
from domain.pace import instant_of, plan_following_step
from domain.rules.decisions import may_decline, options
from domain.rules.lobby import cards_to_deal, obstacle_in_lobby
from domain.rules.shuffle import Shuffle
from domain.views.finale import Finale, finale
from domain.views.journal import news

EVENING_BEGINS = "18:00"


class Person(TypedDict):
    id: MemberId
    name: str
    rank: NotRequired[Rank]
    """Left out for a guest."""
    bot: NotRequired[bool]
    wants_seat: NotRequired[bool]
    away: NotRequired[bool]
    """A reserved seat that nobody has claimed, or that nobody had when the game ended."""
    dead: NotRequired[Cause]
    gone: NotRequired[bool]
    """Removed after their death."""
    card: NotRequired[Card]
    camp: NotRequired[Camp]
    emoji: NotRequired[str]
    epitaph: NotRequired[str]
    """Once they have died."""


class StepView(TypedDict):
    id: int
    name: StepName
    deadline: Instant | None


class DecisionView(TypedDict):
    id: int
    kind: DecisionKind
    player: Seat
    options: list[Seat]
    may_decline: bool
    """Whether its answer may be nobody."""
    deadline: Instant


class LobbyView(TypedDict):
    proposed: bool
    pinned: list[Card]
    obstacle: Reason | None
    forecast: Forecast | None
    deal_at: Instant | None
    election_until: Instant | None
    """When the election would close after a deal at that time."""
    deal_failure: DealObstacle | None
    away_never_planchiste: bool
    """Whether everyone can tell that no reserved seat will hold a Planchiste."""


class OutcomeView(TypedDict):
    result: Result
    winners: list[Seat]
    finale: Finale


class PublicView(TypedDict):
    code: str
    expires_at: Instant
    settings: Settings
    offsets: list[Offset]
    """Of the game's zone, over the game's life. A phone's own zone data may be older or newer."""
    last_evening_at: Instant | None
    locked: bool
    trial: bool
    players: list[Person]
    spectators: list[Person]
    composition: dict[Card, int]
    lobby: LobbyView | None
    day: int
    step: StepView
    decision: DecisionView | None
    paused: bool
    mayor: Seat | None
    voted: list[Seat]
    never_flipped: list[Seat]
    """The living who have never looked at their dealt card."""
    places: dict[Contest, int]
    election_called: bool
    claimable: list[Card]
    """With alibis on, the cards that « Révèle ton rôle » offers."""
    news: list[Entry]
    outcome: OutcomeView | None
    rematch: str | None


def public_view(game: Game) -> PublicView:
    play, roster, settings = game.play, game.roster, game.settings
    ballots, last_evening = play.choices.get(VOTE.name, {}), settings.last_evening
    composition = _composition(game)
    return {
        "code": game.code,
        "expires_at": game.expires_at,
        "settings": settings,
        "offsets": offsets(game.timing.zone, game.expires_at - GAME_LIFETIME, game.expires_at),
        "last_evening_at": instant_of(last_evening, EVENING_BEGINS, game.timing.zone) if last_evening else None,
        "locked": roster.locked,
        "trial": roster.is_trial,
        "players": [_person(play, roster.members[seat]) for seat in play.hands or roster.seats],
        "spectators": [_person(play, member) for member in roster.members.values() if not member.seated],
        "composition": composition,
        "lobby": _lobby(game, composition) if play.step.name is StepName.LOBBY else None,
        "day": play.day,
        "step": {"id": play.step.id, "name": play.step.name, "deadline": play.step.deadline},
        "decision": _decision(play),
        "paused": game.paused_at is not None,
        "mayor": play.mayor,
        "voted": [seat for seat in play.living if seat in ballots],
        "never_flipped": never_flipped(game),
        "places": {contest: places(game, contest) for contest in Contest},
        "election_called": play.election_called,
        "claimable": claimable(game),
        "news": news(game),
        "outcome": _outcome(game),
        "rematch": roster.rematch,
    }


def claimable(game: Game) -> list[Card]:
    if not game.settings.alibis or game.play.step.name not in RUNNING:
        return []
    return [card for card, rules in DECK.items() if rules.is_in_play(game)]


def _person(play: Play, member: Member) -> Person:
    person: Person = {"id": member.id, "name": member.name}
    if member.is_pilot:
        person["rank"] = member.rank
    if member.is_bot:
        person["bot"] = True
    if member.wants_seat:
        person["wants_seat"] = True
    if member.away or member.id in play.away:
        person["away"] = True
    if member.id in play.dead:
        person["dead"] = play.dead[member.id]
    if member.id in play.gone:
        person["gone"] = True
    if member.emoji:
        person["emoji"] = member.emoji
    if member.epitaph and play.dead.get(member.id) not in (None, Cause.REMOVED):
        person["epitaph"] = member.epitaph
    if member.seated and (member.id in play.revealed or play.outcome):
        _show_card(play, person)
    return person


def _show_card(play: Play, person: Person) -> None:
    hand = play.hands[person["id"]]
    person["card"] = hand.card
    if hand.camp and (hand.converted_on is None or person["id"] in play.revealed_camps or play.outcome):
        person["camp"] = hand.camp


def _composition(game: Game) -> dict[Card, int]:
    if not game.play.hands:
        return cards_to_deal(game)
    counts = Counter(hand.card for hand in game.play.hands.values())
    return {card: counts[card] for card in DECK if card in counts}


def _lobby(game: Game, cards: dict[Card, int]) -> LobbyView:
    roster, obstacle = game.roster, obstacle_in_lobby(game)
    has_reserved_seats = bool(roster.reserved) and not obstacle
    election = None if roster.deal_at is None else plan_following_step(game.timing, game.play, 0, roster.deal_at)
    return {
        "proposed": roster.chosen_cards is None and not roster.pinned_cards,
        "pinned": sorted(roster.pinned_cards),
        "obstacle": obstacle,
        "forecast": None if obstacle else forecast(cards, game.settings.double_above, game.settings.house_rules),
        "deal_at": roster.deal_at,
        "election_until": election.deadline if election else None,
        "deal_failure": roster.deal_failure,
        "away_never_planchiste": has_reserved_seats and not Shuffle(game, cards).may_reserve(Card.PLANCHISTE),
    }


def _outcome(game: Game) -> OutcomeView | None:
    if (outcome := game.play.outcome) is None:
        return None
    return {"result": outcome.result, "winners": list(outcome.winners), "finale": finale(game)}


def _decision(play: Play) -> DecisionView | None:
    if (decision := play.decision) is None:
        return None
    return {
        "id": decision.id,
        "kind": decision.kind,
        "player": decision.seat,
        "options": list(options(play, decision)),
        "may_decline": may_decline(play, decision),
        "deadline": decision.deadline,
    }
