"""A power: anything that a living player may choose to do to others."""

from collections.abc import Sequence
from enum import IntEnum, auto
from typing import ClassVar, Literal, NamedTuple

from domain.events import Chose, Found, PlayedAtNightfall
from domain.model.game import Game
from domain.model.learned import Finding
from domain.model.limits import MAX_PLAYERS
from domain.model.places import places
from domain.model.play import Deed
from domain.model.terms import NIGHT, RUNNING, Card, Contest, Seat, StepName
from domain.transaction import Transaction

Status = Literal["open", "later", "played", "spent"]

NAMES_FOR_TONIGHT = 3


class Holder(NamedTuple):
    """Someone who uses a card's powers: for real, or on a decoy screen."""

    seat: Seat
    real: bool = True


class Scene(IntEnum):
    """Where the story tells of a power, within its day."""

    VERDICT = auto()
    NIGHTFALL = auto()
    WATCH = auto()
    HUNT = auto()
    """The votes that name the prey."""
    DAWN = auto()


class Power:
    name: ClassVar[str]
    """Stored, sent to phones, and its verb in a game script."""
    steps: ClassVar[frozenset[StepName]]
    least: ClassVar[int] = 1
    most: ClassVar[int] = 1
    ranked: ClassVar[bool] = False
    """Whether its targets are in order of preference."""
    trip_only: ClassVar[bool] = False
    """Whether it exists only in the `trip` preset."""
    final: ClassVar[bool] = False
    """Whether a choice can be neither changed nor withdrawn."""
    standing: ClassVar[bool] = False
    """Whether a choice stays, whatever happens, until its holder changes it."""
    in_advance: ClassVar[bool] = False
    """Whether a choice is only checked when its time comes, so that a death meanwhile doesn't drop it."""
    kept_into: ClassVar[StepName | None] = None
    """The step into which a choice carries over; otherwise it lapses with its own."""
    remembered: ClassVar[bool] = True
    """Whether the story tells of it."""
    scene: ClassVar[Scene] = Scene.DAWN
    protects: ClassVar[bool] = False
    """Whether it keeps the hunt from its target, for the story to say so."""
    contest: ClassVar[Contest | None] = None
    """It is called off when this has no place to fill."""
    skips_quiet_night: ClassVar[bool] = False
    """Whether a quiet first night closes it, along with the choice that is left for it before bed."""

    @property
    def is_provisional(self) -> bool:
        """Whether a choice is for the present step, and can be taken back until that closes."""
        return not (self.final or self.standing or self.in_advance)

    def is_offered(self, game: Game, holder: Holder) -> bool:
        """Whether the holder has it at all in this game, open or not."""
        return game.settings.is_trip or not self.trip_only

    def least_in(self, game: Game) -> int:
        return self.least

    def most_in(self, game: Game) -> int:
        return self.most

    def status(self, game: Game, holder: Holder) -> Status:
        if self.final and self.chosen(game, holder) is not None:
            return "played"
        if self.is_spent(game, holder):
            return "spent"
        if self.skips_quiet_night and game.play.is_quiet_night:
            return "later"
        return "open" if game.play.step.name in self.steps and self.is_ready(game, holder) else "later"

    def is_spent(self, game: Game, holder: Holder) -> bool:
        return (holder.seat, self.name) in game.play.spent

    def is_ready(self, game: Game, holder: Holder) -> bool:
        return self.contest is None or places(game, self.contest) > 0

    def has_acted(self, game: Game) -> bool:
        """Whether the choices that are still held have had their effect, and wait only to go into the story."""
        return False

    def targets(self, game: Game, holder: Holder) -> Sequence[Seat]:
        return game.play.living_but(holder.seat)

    def implied_targets(self, game: Game) -> tuple[Seat, ...] | None:
        """What a game script means by the bare verb. None if it must name its targets."""
        return None

    def past_deeds(self, game: Game, holder: Holder) -> list[Deed]:
        """The holder's choices that stood when their time ran out, oldest first. A decoy has its own."""
        deeds = game.play.deeds if holder.real else game.play.decoy_deeds
        return [deed for deed in deeds if (deed.seat, deed.power) == (holder.seat, self.name)]

    def chosen(self, game: Game, holder: Holder) -> tuple[Seat, ...] | None:
        choice = game.play.choice(self.name, holder.seat)
        return choice.targets if choice else None

    def played(self, game: Game, holder: Holder) -> tuple[Seat, ...] | None:
        """At night, which of the names left before bed were played."""
        return game.play.played_at_nightfall.get(self.name, {}).get(holder.seat)

    def allows(self, game: Game, holder: Holder, targets: Sequence[Seat]) -> bool:
        distinct = set(targets)
        well_counted = self.least_in(game) <= len(targets) == len(distinct) <= self.most_in(game)
        return well_counted and distinct.issubset(self.targets(game, holder))

    def use(self, tx: Transaction, holder: Holder, targets: tuple[Seat, ...]) -> None:
        tx.emit(Chose(seat=holder.seat, power=self.name, targets=targets, real=holder.real))


class ForTonight(Power):
    """A choice left before bed, from the opening of the vote, for a power of the night.

    In the `trip` preset it is also open during the first election, and a power of one target gets spare names.
    """

    steps = frozenset({StepName.ELECTION, StepName.VOTE, StepName.EVENING})
    in_advance = True
    kept_into = StepName.EVENING
    remembered = False
    ranked = True
    """Unset it for a power of several targets, which are then played together."""
    stands_for: ClassVar[Power]

    def most_in(self, game: Game) -> int:
        return NAMES_FOR_TONIGHT if self.ranked and game.settings.is_trip else self.most

    def is_spent(self, game: Game, holder: Holder) -> bool:
        return self.stands_for.is_spent(game, holder)

    def is_ready(self, game: Game, holder: Holder) -> bool:
        if self.stands_for.skips_quiet_night and game.play.is_quiet_night:
            return False
        # A later election is followed by a vote, and not by the night.
        return game.play.step.name is not StepName.ELECTION or (game.play.day == 1 and game.settings.is_trip)

    def targets(self, game: Game, holder: Holder) -> Sequence[Seat]:
        return self.stands_for.targets(game, holder)

    def play_at_nightfall(self, tx: Transaction) -> None:
        power = self.stands_for
        for seat, choice in tx.play.choices.get(self.name, {}).items():
            if seat not in tx.play.living:
                continue
            holder = Holder(seat, choice.real)
            if played := self._first_legal(tx.game, holder, choice.targets):
                power.use(tx, holder, played)
            elif power.final and set(final := power.chosen(tx.game, holder) or ()).issubset(choice.targets):
                played = final  # At a nightfall that was then undone.
            if tx.game.settings.is_trip:
                tx.emit(PlayedAtNightfall(seat=seat, power=self.name, targets=played))

    def _first_legal(self, game: Game, holder: Holder, left: tuple[Seat, ...]) -> tuple[Seat, ...]:
        power = self.stands_for
        if power.status(game, holder) != "open":
            return ()
        attempts = [(seat,) for seat in left] if self.ranked else [left]
        return next((targets for targets in attempts if power.allows(game, holder, targets)), ())


def findings(game: Game, power: str, holder: Holder) -> list[Finding]:
    return [found for found in game.learned.findings.get(power, ()) if (found.seat, found.real) == holder]


def learn(
    tx: Transaction,
    power: str,
    holder: Holder,
    targets: Sequence[Seat],
    card: Card | None = None,
    *,
    drawn: bool = False,
) -> None:
    day, move = tx.play.day, tx.game.last_move_id
    tx.emit(Found(finding=Finding(power, holder.seat, holder.real, day, move, tuple(targets), card, drawn)))


# What every living player has, whatever their card.


class Vote(Power):
    name = "vote"
    steps = frozenset({StepName.ELECTION, StepName.VOTE})
    remembered = False  # The journal has the ballots.

    def least_in(self, game: Game) -> int:
        """A blank ballot has no target."""
        return 0 if game.play.house_rules.blank_ballot and game.play.step.name is StepName.VOTE else 1

    def is_ready(self, game: Game, holder: Holder) -> bool:
        return game.play.step.name is StepName.ELECTION or places(game, Contest.VOTE) > 0

    def targets(self, game: Game, holder: Holder) -> Sequence[Seat]:
        return game.play.living if game.play.step.name is StepName.ELECTION else super().targets(game, holder)


class Hunch(Power):
    name = "hunch"
    steps = NIGHT
    kept_into = StepName.RESCUE


class Testament(Power):
    name = "testament"
    steps = RUNNING
    standing = True


class Aim(Power):
    name = "aim"
    steps = RUNNING
    standing = True


class Prefer(Power):
    """The Maire's ranking, which breaks today's tie if they don't."""

    name = "prefer"
    steps = frozenset({StepName.VOTE, StepName.EVENING})
    most = MAX_PLAYERS
    ranked = True
    in_advance = True
    kept_into = StepName.EVENING
    remembered = False

    def is_offered(self, game: Game, holder: Holder) -> bool:
        return holder.seat == game.play.mayor

    def is_ready(self, game: Game, holder: Holder) -> bool:
        return game.play.tie is not None or VOTE.status(game, holder) == "open"


VOTE, HUNCH, TESTAMENT, AIM, PREFER = Vote(), Hunch(), Testament(), Aim(), Prefer()


class HunchTonight(ForTonight):
    name = "hunch_tonight"
    trip_only = True
    stands_for = HUNCH


OPEN_POWERS = (VOTE, HUNCH)
PERSONAL_POWERS = (TESTAMENT, AIM, PREFER, HunchTonight())
"""They are on the secret screen, and true whichever card is claimed."""
