"""The public journal's entries. Nothing in one is secret."""

from collections.abc import Mapping
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from domain.model.memo import remembering_last
from domain.model.narration import Line, Topic
from domain.model.terms import Camp, Card, Cause, Contest, DecisionKind, Instant, MoveKind, Result, Seat, StepName

NoteKind = Literal[
    "dealt",
    "deal_failed",
    "election_opened",
    "elected",  # players: the Maire; ballots; drawn
    "nightfall",
    "dawn",
    "vote_opened",
    "vote_closed",  # ballots; blank; actor: the Maire, whose ballot counted two; amount: the places
    "tie",  # players: the tied; with_nobody
    "tie_broken",  # actor: the Maire; players: the one picked
    "nobody_picked",  # actor: the Maire, who sided with the blank ballots; players: the tied, who stay
    "tie_unbroken",  # actor: the Maire; players: the tied, whose place stays empty
    "nobody_designated",  # after a tie, actor: the Maire; players: the tied
    "spared",  # players; card: the card whose power saved them
    "died",  # players; card; camp, for a convert; cause; actor, for a shot
    "no_shot",  # players: the one who didn't fire
    "new_mayor",  # players; actor: the late Maire, in a succession; drawn
    "revived",  # players; drawn
    "admitted",  # players
    "arrived",  # players: a reserved seat; subject: its name
    "places",  # contest; amount
    "election_called",
    "hint",  # players: one at least is a Planchiste; taken_back
    "announcement",  # by; text
    "undone",  # move; step: the one that reopens; choose_again; `MoveName`'s keys, with undone_act for act
    "seat_moved",  # subject; recovered
    "dozed_off",
    "ended",  # result
    "piloted",  # by; act: the command's type; subject; amount; text: the new name, for a rename
]


class MoveName(TypedDict):
    """What the village knows of a move, besides its kind and its step."""

    act: NotRequired[str]
    subject: NotRequired[str]
    decision: NotRequired[DecisionKind]
    contest: NotRequired[Contest]
    amount: NotRequired[int]


class Note(MoveName):
    kind: NoteKind
    players: NotRequired[list[Seat]]
    actor: NotRequired[Seat]
    ballots: NotRequired[list[tuple[Seat, Seat]]]
    blank: NotRequired[list[Seat]]
    """Who voted for nobody."""
    with_nobody: NotRequired[bool]
    """The blank ballots are in the tie."""
    drawn: NotRequired[bool]
    timed_out: NotRequired[bool]
    """The decision that it tells of was taken by default."""
    card: NotRequired[Card]
    camp: NotRequired[Camp]
    cause: NotRequired[Cause]
    move: NotRequired[MoveKind]
    step: NotRequired[StepName]
    undone_act: NotRequired[str]
    choose_again: NotRequired[bool]
    taken_back: NotRequired[bool]
    recovered: NotRequired[bool]
    """The meneur's seat was taken with the recovery code, which an operator can also read."""
    result: NotRequired[Result]
    text: NotRequired[str]
    # A name, as `subject` is: a pilot and whoever they acted on may have left since.
    by: NotRequired[str]


class Entry(Note):
    id: int
    at: Instant
    day: int
    caused_by: int | None
    """The move whose undoing removes this entry; 0 is the deal."""
    topic: NotRequired[Topic]
    line: NotRequired[Line]


@remembering_last
def latest_deaths(journal: tuple[Entry, ...]) -> Mapping[Seat, Entry]:
    """A player who came back may have died more than once."""
    return {seat: entry for entry in journal if entry["kind"] == "died" for seat in entry["players"]}
