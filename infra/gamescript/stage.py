"""The game that a script plays: its clock and its names."""

from collections.abc import Sequence

from domain.commands import Arrive, Command, Compose, CreateGame, Deal, Flip, ReclaimSeat, ReserveSeat, Settle
from domain.decide import NO_GAME, Intent, Sent, decide, decide_all
from domain.model.game import Game
from domain.model.refusals import Reason, require
from domain.model.settings import Pace, Preset, Settings, Timing
from domain.model.terms import RUNNING, Card, Instant, MemberId, Seat
from domain.model.text import fold
from domain.pace import due_at
from domain.rules.looks import has_card_to_see
from domain.rules.reservations import reservation_code
from infra.gamescript.draws import SEED, FixedDraws
from infra.gamescript.words import Mismatch, written

MENEUR: MemberId = 1
DEFAULT_START: Instant = 946_728_000_000  # Noon on 1 January 2000, before any time that a script would name.


class Stage:
    def __init__(self) -> None:
        self.draws = FixedDraws()
        self.away: list[str] = []
        """The names whose seats the deal will reserve."""
        self._create(Settings(timing=Timing(pace=Pace.MANUAL)), DEFAULT_START)

    @property
    def zone(self) -> str:
        return self.game.timing.zone

    def open_lobby(self, timing: Timing, now: Instant) -> None:
        self._create(self.game.settings.model_copy(update={"timing": timing}), now)

    def take_preset(self, preset: Preset) -> None:
        rules = self.game.settings.house_rules
        self._create(Settings.of(preset, self.game.timing).model_copy(update={"house_rules": rules}), self.now)

    def take_rule(self, flag: str) -> None:
        rules = self.game.settings.house_rules.model_copy(update={flag: True})
        self._create(self.game.settings.model_copy(update={"house_rules": rules}), self.now)

    def _create(self, settings: Settings, now: Instant) -> None:
        creation = CreateGame("SCRIPT", SEED, settings, Arrive("(meneur)", "meneur", to_play=False))
        self.game: Game = decide(NO_GAME, creation, now).game
        self.now = now

    def deal(self, hands: Sequence[tuple[str, Card]]) -> None:
        self.draws.cards = [card for _, card in hands]
        away, names = set(map(fold, self.away)), [name for name, _ in hands]
        if strangers := [name for name in self.away if fold(name) not in map(fold, names)]:
            raise Mismatch("a card for each player who is away", f"`{strangers[0]}` has none")
        intents: list[Intent] = [
            *(_seating(name, away=fold(name) in away) for name in names),
            Sent(MENEUR, Compose(cards={card: self.draws.cards.count(card) for card in Card})),
            Sent(MENEUR, Deal(step=self.game.play.step.id)),
        ]
        dealt = decide_all(self.game, intents, self.now, self.draws).game
        # The rules draw again rather than give a deal that reserved seats forbid.
        require([hand.card for hand in dealt.play.hands.values()] == self.draws.cards, Reason.TOO_MANY_AWAY)
        self.game = dealt
        self.apply(*(Sent(seat, Flip()) for seat in dealt.play.living))

    def claim(self, seat: Seat) -> None:
        """The player opens their reserved seat's link, and flips their card."""
        self.apply(ReclaimSeat(reservation_code(self.game, seat), f"token/{self.name(seat)}"))
        if self.game.play.step.name in RUNNING and has_card_to_see(self.game, seat):
            self.send(seat, Flip())

    def send(self, sender: MemberId, *commands: Command) -> None:
        self.apply(*(Sent(sender, command) for command in commands), Settle(until=self.now))

    def apply(self, *intents: Intent) -> None:
        """All of them, or none if one is refused."""
        self.game = decide_all(self.game, intents, self.now, self.draws).game

    def pass_time(self, until: Instant, *, timers_fire: bool) -> None:
        if until < self.now:
            raise Mismatch("time to move forward", f"it is {written(self.now, self.zone)} already")
        while (due := due_at(self.game)) is not None and due <= until:
            self.now = max(self.now, due) if timers_fire else until
            self.send(MENEUR)
        self.now = until

    def has_player(self, name: str) -> bool:
        return any(fold(self.name(seat)) == fold(name) for seat in self.game.play.hands)

    def seat(self, name: str) -> Seat:
        for seat in self.game.play.hands:
            if fold(self.name(seat)) == fold(name):
                return seat
        raise Mismatch("a player's name", f"nobody is called `{name}`" if self.game.deals else "no cards are dealt")

    def seats_or_nobody(self, names: Sequence[str]) -> tuple[Seat, ...]:
        """The word `nobody` gives no seat, unless it is a player's name."""
        is_nobody = list(map(fold, names)) == ["nobody"] and not self.has_player(names[0])
        return () if is_nobody else tuple(map(self.seat, names))

    def name(self, seat: Seat) -> str:
        return self.game.roster.members[seat].name


def _seating(name: str, *, away: bool) -> Intent:
    return Sent(MENEUR, ReserveSeat(name=name)) if away else Arrive(name, f"token/{name}", to_play=True)
