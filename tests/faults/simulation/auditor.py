"""What must hold after every step. The auditor sees each write that reaches the store, and replays it by itself."""

from collections import Counter, deque
from typing import NamedTuple

from domain.model.terms import MINUTE
from domain.pace import due_at
from functions.service.committing import GRACE
from functions.storage import snapshots
from functions.storage.records import Record, StoredGame
from tests.faults.simulation.choices import Choices
from tests.faults.simulation.predictions import Predictions
from tests.faults.simulation.repeats import was_already_so
from tests.faults.simulation.spending import Spending
from tests.faults.simulation.violation import check


class Sent(NamedTuple):
    command: dict
    records: int
    """The length of the log at the time."""


class History:
    """One game, as its log alone tells it."""

    def __init__(self, tally):
        self.stored, self.stored_games = [], []
        self.choices, self.sent, self.last_seqs = Choices(tally), {}, {}
        self.commands, self.tokens, self.spending = Counter(), Counter(), Spending()
        self.predictions = Predictions(tally)
        self.written_at, self.deleted = 0, False

    @property
    def stored_game(self):
        return self.stored_games[-1]

    def add(self, stored, now):
        record = Record.model_validate_json(stored.body)
        check(stored.number == len(self.stored) + 1, "the log has no gap", stored.number)
        before = self.stored_game if self.stored_games else StoredGame.opened_by(record)
        self.stored_games.append(before.replayed(record))
        self.stored.append(stored)
        self.written_at, self.deleted = now, record.is_tombstone
        if stamp := record.stamp:
            self.commands[stamp.id] += 1
            check(self.commands[stamp.id] == 1, "no action is in the log twice", stamp.id)
            check(stamp.seq > self.last_seqs.get(stamp.device, -1), "no action overtakes a later one", stamp.id)
            self.last_seqs[stamp.device] = stamp.seq
        for event in record.events:
            self.spending.follow(event)
            if token_hash := getattr(event, "token_hash", None):
                use = token_hash, event.type if event.type.startswith("claim_") else "seat"
                self.tokens[use] += 1
                check(self.tokens[use] == 1, "no action is in the log twice", event.type)
        sender, command = (stamp.member, self.sent[stamp.id].command) if stamp else (None, None)
        self.choices.follow(sender, command, record.events, before.game, self.stored_game.game)
        self.predictions.follow(sender, command, self.stored_game.game)
        return record


class Auditor:
    """Stands between the services and the real store."""

    def __init__(self, sim, store):
        self._sim, self._store = sim, store
        self._to_check = deque()
        self.games: dict[str, History] = {}

    def __getattr__(self, name):
        return getattr(self._store, name)

    def append(self, game, record):
        self._store.append(game, record)
        self._to_check.append((self._check_record, game, record))

    def save_snapshot(self, game, snapshot, expires_at):
        self._store.save_snapshot(game, snapshot, expires_at)
        self._to_check.append((self._check_snapshot, game, snapshot))

    def listeners(self, game):
        """Stores promise no order, and a seed must tell one story on all of them."""
        return sorted(self._store.listeners(game))

    def timer_spent(self, game):
        self._to_check.append((self._check_timer, game))

    def check_step(self):
        while self._to_check:
            run_check, *arguments = self._to_check.popleft()
            run_check(*arguments)

    def note_sent(self, request):
        history = self.games[request["game"]]
        history.sent[request["id"]] = Sent(request["command"], len(history.stored))

    def check_acknowledged(self, request, now):
        history = self.games[request["game"]]
        if history.deleted or history.commands[request["id"]]:
            return
        meanwhile = history.stored_games[history.sent[request["id"]].records - 1 :]
        is_repeat = any(was_already_so(request, stored_game.game, now) for stored_game in meanwhile)
        check(is_repeat, "an acknowledged action is in the log", request["id"])
        self._sim.tally["choice", "repeated"] += 1

    def check_store(self):
        """Once all is quiet."""
        for game, history in self.games.items():
            kept = history.stored[-1:] if history.deleted else history.stored
            check(self._store.read(game, after=0) == kept, "the store holds the log, or a tombstone alone", game)
            if history.deleted:
                left = self._store.snapshot(game), self._store.listeners(game), self._sim.push_store.subscribers(game)
                check(not any(left), "deletion leaves nothing", game)

    def _check_record(self, game, stored):
        history = self.games.setdefault(game, History(self._sim.tally))
        # A write that was under way may land in a purged log; `check_store` sees that it doesn't stay.
        if not history.deleted:
            self._sim.note("stored", stored.number, stored.body)
            record = history.add(stored, self._sim.agenda.now)
            self._sim.inspector.follow(history, record)
            for event in record.events:
                self._sim.tally["event", event.type] += 1
                if power := getattr(getattr(event, "finding", event), "power", None):
                    self._sim.tally["power", power] += 1
            self._check_timer(game)

    def _check_snapshot(self, game, snapshot):
        history, stored_game = self.games[game], snapshots.unpack(snapshot)
        is_faithful = stored_game and (history.deleted or stored_game == history.stored_games[stored_game.length - 1])
        check(is_faithful, "a snapshot equals the replay of its log", game)

    def _check_timer(self, game):
        history = self.games.get(game)
        if history and not history.deleted and (due := due_at(history.stored_game.game)) is not None:
            earliest, latest = due + GRACE, max(due, history.written_at) + MINUTE
            armed = [settle_timer.at for settle_timer in self._sim.timers.armed if settle_timer.game == game]
            check(any(earliest <= at <= latest for at in armed), "a deadline has a timer", due, armed)
