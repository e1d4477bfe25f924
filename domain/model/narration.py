"""The lines that give the news its colour. The app holds the words of the built-in ones, which are numbered here."""

from dataclasses import dataclass
from typing import Literal

Topic = Literal["death", "verdict", "election", "calm", "rough"]
"""What a line tells: a death other than by vote, one by vote, a new Maire, and a dawn without or with victims."""

Line = int | str
"""The number of a built-in line, or a pilot's text."""

BUILT_IN_LINES: dict[Topic, int] = {"death": 48, "verdict": 16, "election": 12, "calm": 12, "rough": 12}
"""How many each language has. Another count would change the lines of games that were already played."""

ABOUT_SOMEONE: frozenset[Topic] = frozenset({"death", "verdict", "election"})
PLACEHOLDER = "{name}"


@dataclass(frozen=True)
class PilotsLine:
    id: int
    topic: Topic
    text: str


@dataclass(frozen=True)
class Telling:
    topic: Topic
    occasion: str
    """The same for an event that is undone and happens again."""
    line: Line
    entry: int
    """The journal's entry for which it was drawn."""


@dataclass(frozen=True)
class Narration:
    lines: tuple[PilotsLine, ...] = ()
    lines_added: int = 0
    told: tuple[Telling, ...] = ()
    """Oldest first, with those that were undone: the village has read them."""
