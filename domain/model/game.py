"""A whole game at one moment."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from domain.model.afterlife import Afterlife
from domain.model.journal import Entry
from domain.model.learned import Learned
from domain.model.lulls import Lull
from domain.model.play import Play
from domain.model.roster import Roster
from domain.model.settings import Settings, Timing
from domain.model.signals import SentSignal
from domain.model.terms import DecisionKind, Instant, MoveKind, Seat, StepName
from domain.model.values import replace


@dataclass(frozen=True)
class Checkpoint:
    play: Play
    timing: Timing
    paused: bool
    at: Instant


@dataclass(frozen=True)
class Move:
    id: int
    kind: MoveKind
    step: StepName
    after_entry: int = 0
    """The journal's last entry when it began."""
    act: str | None = None
    """The pilot's command, unless the move is a closing or a decision."""
    decision: DecisionKind | None = None
    subject: Seat | None = None
    """Whom the command was aimed at if the journal says so, or who owed the decision."""
    timed_out: bool = False
    """Whether it is a decision taken by default, at its deadline or at a pilot's button."""
    before: Checkpoint | None = field(default=None, compare=False)
    """Kept by a replay of the whole log, and left out of snapshots."""


class HistoryNeeded(Exception):
    """An undo reaches behind the snapshot that this game was read from: replay its whole log."""


@dataclass(frozen=True)
class Game:
    code: str
    seed: str
    expires_at: Instant
    roster: Roster
    play: Play
    learned: Learned = field(default_factory=Learned)
    journal: tuple[Entry, ...] = ()
    entries_written: int = 0
    moves: tuple[Move, ...] = ()
    deals: int = 0
    last_id: int = 0
    """Steps, decisions, moves and letters share this counter, which undo never winds back."""
    paused_at: Instant | None = None
    active_at: Instant = 0
    reopened: bool = False
    """Whether an undo that dropped later choices brought back the open step."""
    signals: tuple[SentSignal, ...] = ()
    first_flips: Mapping[Seat, Instant] = field(default_factory=dict)
    lulls: tuple[Lull, ...] = ()
    afterlife: Afterlife = field(default_factory=Afterlife)

    @property
    def settings(self) -> Settings:
        return self.roster.settings

    @property
    def timing(self) -> Timing:
        return self.roster.settings.timing

    @property
    def last_move_id(self) -> int:
        return self.moves[-1].id if self.moves else 0

    def without_history(self) -> "Game":
        return replace(self, moves=tuple(replace(move, before=None) for move in self.moves))
