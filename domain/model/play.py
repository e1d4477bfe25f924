"""The play: the part of a game that undo takes back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from domain.model.settings import HouseRules
from domain.model.terms import Camp, Card, Cause, Contest, DecisionKind, Instant, Result, Seat, StepName

Ballots = tuple[tuple[Seat, Seat], ...]
"""Pairs of voter and target."""

DropCause = Literal["died", "removed", "undone"]
"""What became of a choice's target, or else that an undo made the choice illegal."""

DONE = "done"
"""Stands for "done" where choices are listed by their power."""


@dataclass(frozen=True)
class Hand:
    card: Card
    camp: Camp | None
    converted_on: int | None = None
    """The day on which its holder won an objective of their own and joined that camp."""

    @property
    def hunts(self) -> bool:
        """A Planchiste does, and a convert to their camp. Any other card of that camp only wins with them."""
        return self.camp is Camp.PLANCHISTES and (self.card is Card.PLANCHISTE or self.converted_on is not None)


@dataclass(frozen=True)
class Step:
    id: int
    name: StepName
    opened_at: Instant = 0
    planned_end: Instant | None = None
    deadline: Instant | None = None
    catching_up: bool = False
    """Whether the next step keeps its usual hour, however late this one ends."""

    @property
    def is_fleeting(self) -> bool:
        """Whether it lasts only as long as its decisions."""
        return self.deadline is not None and self.deadline <= self.opened_at


@dataclass(frozen=True)
class HandChange:
    """A conversion, or a card that an overseer changed."""

    day: int
    step: StepName
    seat: Seat
    before: Hand
    after: Hand


@dataclass(frozen=True)
class Decision:
    id: int
    kind: DecisionKind
    seat: Seat
    deadline: Instant


@dataclass(frozen=True)
class Proxy:
    """How a ballot came to be cast in a player's place."""

    by: str
    replaced: Seat | None
    """Whom the player had voted for."""
    replaced_blank: bool = False
    """Whether they had voted for nobody."""


@dataclass(frozen=True)
class Choice:
    targets: tuple[Seat, ...]
    real: bool = True
    """False on a decoy screen, where it is kept alike and has no effect."""
    proxy: Proxy | None = None


@dataclass(frozen=True)
class Drop:
    """A choice that the rules took away, kept to be shown to its author."""

    targets: tuple[Seat, ...]
    why: DropCause


@dataclass(frozen=True)
class Deed:
    """A choice that stood when its time ran out."""

    day: int
    seat: Seat
    power: str
    targets: tuple[Seat, ...]


@dataclass(frozen=True)
class Tie:
    """A verdict that waits for the Maire."""

    designated: tuple[Seat, ...]
    tied: tuple[Seat, ...]
    places: int
    ballots: Ballots
    blank: tuple[Seat, ...] = ()
    """Who voted for nobody."""
    with_nobody: bool = False
    """Whether the blank ballots weigh as much as each of the tied, so that the Maire may pick nobody."""


@dataclass(frozen=True)
class Outcome:
    result: Result
    winners: tuple[Seat, ...]


@dataclass(frozen=True)
class Play:
    step: Step
    day: int = 0
    house_rules: HouseRules = field(default_factory=HouseRules)
    """The settings' own, as the deal fixed them."""
    hands: Mapping[Seat, Hand] = field(default_factory=dict)
    """In seat order."""
    living: tuple[Seat, ...] = ()
    away: frozenset[Seat] = frozenset()
    """The reserved seats that nobody has claimed. They are not among the living, and are dead only if removed."""
    dead: Mapping[Seat, Cause] = field(default_factory=dict)
    gone: frozenset[Seat] = frozenset()
    """The dead who were removed after their death."""
    revealed: frozenset[Seat] = frozenset()
    revealed_camps: frozenset[Seat] = frozenset()
    mayor: Seat | None = None
    """A dead Maire keeps the title until succeeded."""
    choices: Mapping[str, Mapping[Seat, Choice]] = field(default_factory=dict)
    drops: Mapping[str, Mapping[Seat, Drop]] = field(default_factory=dict)
    """By power, each until its author chooses again or the step ends. The night counts as one step."""
    played_at_nightfall: Mapping[str, Mapping[Seat, tuple[Seat, ...]]] = field(default_factory=dict)
    """By power, what came of the choices left for this night."""
    touched: frozenset[tuple[Seat, str]] | None = None
    """The choices made or withdrawn since the last move. None until someone acts: the move's own don't count."""
    spent: frozenset[tuple[Seat, str]] = frozenset()
    done: frozenset[Seat] = frozenset()
    prey: Mapping[int, tuple[Seat, ...]] = field(default_factory=dict)
    """The targets of each night's hunt, by day."""
    hunted: Mapping[int, tuple[Seat, ...]] = field(default_factory=dict)
    """Those targets as the hunt left them: `prey` loses whoever dies before dawn."""
    hunts_called_off: frozenset[int] = frozenset()
    """The nights whose hunt could take nobody."""
    hunt_places: int = 0
    """How many places the last hunt had."""
    deeds: tuple[Deed, ...] = ()
    decoy_deeds: tuple[Deed, ...] = ()
    """Kept apart from the real ones, which alone go into the story."""
    hand_changes: tuple[HandChange, ...] = ()
    tie: Tie | None = None
    last_acts: tuple[tuple[DecisionKind, Seat], ...] = ()
    """The decisions that the dead still owe for their cards, in the order of their deaths."""
    decision: Decision | None = None
    places: Mapping[Contest, int] = field(default_factory=dict)
    """What the meneur has said for the next hunt or vote to close."""
    election_called: bool = False
    hints: int = 0
    outcome: Outcome | None = None

    @property
    def pack(self) -> list[Seat]:
        """The living who hunt."""
        return [seat for seat in self.living if self.hands[seat].hunts]

    @property
    def living_or_away(self) -> list[Seat]:
        return [seat for seat in self.hands if seat not in self.dead]

    @property
    def may_be_in_play(self) -> list[Seat]:
        """All but the dead whose card is public. Everyone can work out which cards they hold between them."""
        return [seat for seat in self.hands if seat not in self.dead or seat not in self.revealed]

    @property
    def is_quiet_night(self) -> bool:
        """Whether this night, or the one that the first election leads to, has no hunt."""
        return self.day == 1 and self.house_rules.quiet_first_night

    def choice(self, power: str, seat: Seat) -> Choice | None:
        return self.choices.get(power, {}).get(seat)

    def drop(self, power: str, seat: Seat) -> Drop | None:
        return self.drops.get(power, {}).get(seat)

    def needs_first_look(self, seat: Seat) -> bool:
        """A card that all have seen needs none, unless it hides the camp that a convert drew."""
        return seat not in self.revealed or self.hands[seat].converted_on is not None

    def has_left(self, seat: Seat) -> bool:
        """Whether a player was removed, alive or dead."""
        return seat in self.gone or self.dead.get(seat) is Cause.REMOVED

    def targets_of(self, power: str) -> dict[Seat, Seat]:
        """Who has chosen whom with a power that takes one target, decoys and blank ballots aside."""
        choices = self.choices.get(power, {})
        return {seat: choice.targets[0] for seat, choice in choices.items() if choice.real and choice.targets}

    def living_but(self, seat: Seat) -> list[Seat]:
        return [other for other in self.living if other != seat]

    def living_in(self, camp: Camp) -> list[Seat]:
        return [seat for seat in self.living if self.hands[seat].camp is camp]

    def hidden_cards(self) -> list[Card]:
        """The composition less the revealed cards, which everyone can work out."""
        return sorted(hand.card for seat, hand in self.hands.items() if seat not in self.revealed)
