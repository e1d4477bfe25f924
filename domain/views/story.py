"""Every secret of a game: live for an overseer, and for everyone once it is over. Decoys are left out."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from domain.cards import CARD_OF_POWER, DECK, POWERS
from domain.cards.powers import HUNCH, Scene
from domain.model.game import Game
from domain.model.learned import Finding
from domain.model.play import Deed, Hand, HandChange
from domain.model.refusals import Reason, require
from domain.model.roster import Member
from domain.model.terms import Camp, Card, Cause, Seat, StepName
from domain.model.times_of_day import Period, TimeOfDay, time_of
from domain.views.hindsight import hand_at, hunches
from domain.views.pack import SignalView, signal_view

DEEDS_PER_PAGE = 600


class HandView(TypedDict):
    player: Seat
    card: Card
    camp: Camp | None
    flipped: bool
    spent: list[str]


class DeedView(TypedDict):
    player: Seat
    power: str
    targets: list[Seat]
    card: NotRequired[Card]
    true_card: NotRequired[Card]
    """The target's own, if it passed for `card`."""
    time: NotRequired[TimeOfDay]
    """Left out of what is still `standing`."""
    drawn: NotRequired[bool]
    """Chance chose, and not the player."""
    before_undo: NotRequired[bool]
    """The play has since gone back to before it. What it taught, or bound, holds all the same."""


class ChangeView(TypedDict):
    """The camp that a convert drew, or the card that an overseer gave."""

    player: Seat
    time: TimeOfDay
    converted: bool
    card: Card
    camp: Camp | None


class EscapeView(TypedDict):
    """A target of the hunt whom it didn't take at dawn."""

    player: Seat
    card: Card
    powers: list[str]
    """Those that protected them. With none, their own card did."""


class DayView(TypedDict):
    """A day's secret deeds and those of the night that follows it."""

    day: int
    deeds: list[DeedView]
    prey: list[Seat] | None
    prey_drawn: bool
    """Whether chance settled a tie among the pack's votes."""
    hunt_called_off: bool
    escapes: list[EscapeView]
    changes: list[ChangeView]
    signals: list[SignalView]
    """The pack's, in the order that they were sent."""


class HunchScore(TypedDict):
    player: Seat
    right: int
    named: int


class Story(TypedDict):
    type: Literal["story"]
    hands: list[HandView]
    days: list[DayView]
    next_day: int | None
    """Where the next page begins."""
    standing: list[DeedView]
    """Open ballots, and the choices left in advance."""
    done: list[Seat]
    hunches: list[HunchScore]
    """Best first. Those of the Planchistes' camp don't count."""


def story(game: Game, member: Member, from_day: int) -> Story:
    play = game.play
    require(play.step.name is not StepName.LOBBY, Reason.WRONG_STEP)
    if not play.outcome:
        require(member.is_pilot, Reason.NOT_A_PILOT)
        require(member.is_overseer, Reason.NOT_WHILE_PLAYING)
    pending = _open_choices(game, remembered=True)
    # A choice that could still be changed when the game ended never acted.
    deeds = [*play.deeds, *(deed for deed in pending if not play.outcome or POWERS[deed.power].final)]
    days = _page(game, [deed for deed in deeds if deed.power != HUNCH.name], max(from_day, 1))
    return {
        "type": "story",
        "hands": [_hand(game, seat, hand) for seat, hand in play.hands.items()],
        "days": days,
        "next_day": days[-1]["day"] + 1 if days and days[-1]["day"] < play.day else None,
        "standing": _in_order(_deed(deed) for deed in _open_choices(game, remembered=False)),
        "done": [seat for seat in play.living if seat in play.done],
        "hunches": _hunch_scores(game),
    }


def _open_choices(game: Game, *, remembered: bool) -> Iterator[Deed]:
    for name, choices in game.play.choices.items():
        if remembered == (POWERS[name].remembered and not POWERS[name].standing):
            yield from (Deed(game.play.day, seat, name, c.targets) for seat, c in choices.items() if c.real)


def _page(game: Game, deeds: list[Deed], from_day: int) -> list[DayView]:
    play = game.play
    findings = [found for kind in game.learned.findings.values() for found in kind if found.real]
    days: list[DayView] = []
    size = 0
    for day in range(from_day, play.day + 1):
        # An undo may have taken back a finding's whole day.
        told = [_finding(game, found) for found in findings if min(found.day, play.day) == day]
        told += [{**_deed(deed), "time": time_of(POWERS[deed.power].steps)} for deed in deeds if deed.day == day]
        changes = [_change(change) for change in play.hand_changes if change.day == day]
        signals = [signal_view(s.signal) for s in game.signals if s.hand.hunts and s.signal.period.day == day]
        prey = play.hunted.get(day)
        days.append(
            {
                "day": day,
                "deeds": _in_order(told),
                "prey": None if prey is None else list(prey),
                "prey_drawn": _was_drawn(prey or (), told),
                "hunt_called_off": day in play.hunts_called_off,
                "escapes": list(_escapes(game, day, told)),
                "changes": changes,
                "signals": signals,
            }
        )
        size += len(told) + len(changes) + len(signals) + 1
        if size >= DEEDS_PER_PAGE:
            break
    return days


def _finding(game: Game, found: Finding) -> DeedView:
    """If its night was undone and has not fallen again, it comes last in the day."""
    view = _deed(Deed(found.day, found.seat, found.power, found.targets), found.card)
    view["time"] = "night"
    if found.card:
        held = hand_at(game.play, found.targets[0], Period(found.day, "night")).card
        if held != found.card == DECK[held].inspected_as:
            view["true_card"] = held
    if found.drawn:
        view["drawn"] = True
    if all(move.id != found.after_move for move in game.moves):
        view["before_undo"] = True
        if not any((entry["kind"], entry["day"]) == ("nightfall", found.day) for entry in game.journal):
            view["time"] = "evening"
    return view


def _change(change: HandChange) -> ChangeView:
    hand = change.after
    return {
        "player": change.seat,
        "time": time_of({change.step}),
        "converted": hand.converted_on is not None,
        "card": hand.card,
        "camp": hand.camp,
    }


def _was_drawn(prey: Collection[Seat], deeds: list[DeedView]) -> bool:
    votes = Counter(deed["targets"][0] for deed in deeds if POWERS[deed["power"]].scene is Scene.HUNT)
    return any(votes[spared] == votes[taken] for taken in prey for spared in votes if spared not in prey)


def _escapes(game: Game, night: int, deeds: list[DeedView]) -> Iterator[EscapeView]:
    play = game.play
    if night == play.day:
        return  # Its dawn has not come.
    at_dawn = (entry for entry in game.journal if (entry.get("cause"), entry["day"]) == (Cause.NIGHT, night + 1))
    victims = {seat for entry in at_dawn for seat in entry["players"]}
    for seat in play.prey.get(night, ()):
        powers = {deed["power"] for deed in deeds if POWERS[deed["power"]].protects and seat in deed["targets"]}
        if powers or seat not in victims:
            yield {"player": seat, "card": hand_at(play, seat, Period(night, "night")).card, "powers": sorted(powers)}


def _in_order(deeds: Iterable[DeedView]) -> list[DeedView]:
    """The order in which they were stored hangs on decoys too."""
    return sorted(deeds, key=lambda deed: (list(POWERS).index(deed["power"]), deed["player"]))


def _deed(deed: Deed, card: Card | None = None) -> DeedView:
    view: DeedView = {"player": deed.seat, "power": deed.power, "targets": list(deed.targets)}
    if card:
        view["card"] = card
    return view


def _hand(game: Game, seat: Seat, hand: Hand) -> HandView:
    really_spent = [power for owner, power in game.play.spent if owner == seat and _is_own(hand, power)]
    flipped = seat in game.learned.looks
    return {
        "player": seat,
        "card": hand.card,
        "camp": hand.camp,
        "flipped": flipped,
        "spent": sorted(really_spent),
    }


def _is_own(hand: Hand, power: str) -> bool:
    return power not in CARD_OF_POWER or CARD_OF_POWER[power].is_held(hand)


def _hunch_scores(game: Game) -> list[HunchScore]:
    def held(seat: Seat, hunch: Deed) -> Hand:
        return hand_at(game.play, seat, Period(hunch.day, "night"))

    honest = [hunch for hunch in hunches(game) if held(hunch.seat, hunch).camp is not Camp.PLANCHISTES]
    named = Counter(hunch.seat for hunch in honest)
    right = Counter(hunch.seat for hunch in honest if held(hunch.targets[0], hunch).hunts)
    ranked = sorted(named, key=lambda seat: (-right[seat], named[seat], seat))
    return [{"player": seat, "right": right[seat], "named": named[seat]} for seat in ranked]
