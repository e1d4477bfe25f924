"""The real service in this process, with a clock that tests move and phones that speak the wire protocol."""

import itertools
import json
from collections import defaultdict
from datetime import datetime
from zoneinfo import ZoneInfo

from domain.commands import COMMANDS
from functions.ports import Environment, Ports, SettleTimer
from functions.service.rate_limits import Policy
from functions.service.requests import Service
from infra.local.database import Database
from infra.local.store import SqliteStore
from tests.support.parts import whole_messages

NO_RATE_LIMIT = Policy(message_burst=10**9)


def paris(time):
    return int(datetime.fromisoformat(time).replace(tzinfo=ZoneInfo("Europe/Paris")).timestamp()) * 1000


class SetClock(Environment):
    def __init__(self, time=None, seed="seed"):
        self.time = time or paris("2027-07-03T19:00")
        self._seeds = (f"{seed}/{number}" for number in itertools.count())

    def now(self):
        return self.time

    def back_off(self, at_most):
        pass

    def new_seed(self):
        return next(self._seeds)


class KeptTimers:
    def __init__(self):
        self.armed: list[SettleTimer] = []

    def arm(self, settle_timer):
        self.armed.append(settle_timer)


class KeptOutbox:
    def __init__(self):
        self.sent = defaultdict(list)
        self.gone = set()

    def send(self, messages):
        messages = list(messages)
        for connection, text in whole_messages(messages):
            if connection not in self.gone:
                self.sent[connection].append(text)
        return self.gone & {connection for connection, _ in messages}


class Refused(AssertionError):
    def __init__(self, reason):
        super().__init__(reason)
        self.reason = reason


class Rig:
    def __init__(self, store=None, policy=NO_RATE_LIMIT, seed="seed", push=None):
        self.store = store or SqliteStore(Database(":memory:"))
        self.clock, self.timers, self.outbox = SetClock(seed=seed), KeptTimers(), KeptOutbox()
        self.policy, self.push = policy, push
        self._phones = itertools.count(1)
        self.restart()

    def restart(self):
        self.service = Service(Ports(self.store, self.timers, self.outbox, self.clock, self.push), self.policy)

    def phone(self, address="192.0.2.1"):
        return Phone(self, next(self._phones), address)

    def lobby(self, players, *, meneur_plays=False):
        """The meneur's phone, and the phones of the players, who are named P1, P2…"""
        meneur = self.phone().create("P1" if meneur_plays else "Meneur", play=meneur_plays)
        guests = [self.phone().join(meneur.game, f"P{n}") for n in range(1 + meneur_plays, players + 1)]
        return meneur, [meneur] * meneur_plays + guests

    def dealt(self, players, cards=None, *, meneur_plays=False, **settings):
        """As `lobby`, once everyone has seen their card, which each phone keeps as `card`."""
        meneur, phones = self.lobby(players, meneur_plays=meneur_plays)
        meneur.act("configure", settings=settings)
        meneur.act("compose", cards=cards)
        meneur.act("deal")
        for phone in phones:
            phone.card = phone.act("flip", then={"type": "card"})["answer"]["card"]
            phone.act("put_away")
        return meneur, phones

    def run_until(self, time):
        """Moves the clock, firing each timer at its own time."""
        while due := sorted(
            (settle_timer for settle_timer in self.timers.armed if settle_timer.at <= time),
            key=lambda settle_timer: settle_timer.at,
        ):
            self.timers.armed.remove(due[0])
            self.clock.time = max(self.clock.time, due[0].at)
            self.service.settle_timer(due[0])
        self.clock.time = time

    def game(self, code):
        return self.service.committer.repository.replay(code, self.clock.time).game


class Phone:
    def __init__(self, rig, number, address):
        self.rig, self.address = rig, address
        self.connection, self.device = f"socket-{number}", f"device-{number}"
        self.token = f"token-{number:0>22}"
        self.game = self.card = None
        self._view, self._read = None, 0
        self._numbers = itertools.count(1)

    @property
    def received(self):
        """Every message sent to this phone, as text."""
        return self.rig.outbox.sent[self.connection]

    @property
    def view(self):
        for text in self.received[self._read :]:
            self._view = json.loads(text).get("view", self._view)
        self._read = len(self.received)
        return self._view

    @property
    def public(self):
        return self.view["public"]

    @property
    def own(self):
        return self.view["own"]

    @property
    def id(self):
        return self.own["id"]

    def reconnect(self, connection):
        """Takes a new socket, on which nothing has been said."""
        self._view, self.connection, self._read = self.view, connection, 0

    def send(self, message):
        """The reply, be it a refusal."""
        text = message if isinstance(message, str) else json.dumps(message)
        self.rig.service.receive(text, self.connection, self.address)
        return json.loads(self.received[-1])

    def message(self, kind, **fields):
        seat = {} if kind in ("peek", "create") else {"game": self.game, "token": self.token}
        return {"v": 1, "type": kind, "id": f"m{next(self._numbers)}", **seat, **fields}

    def command(self, kind, /, then=None, **fields):
        """An `act` message, which names the open step, or the card that waits to be flipped, unless told otherwise."""
        if kind in COMMANDS and "step" in COMMANDS[kind].model_fields:
            fields.setdefault("step", self.public["step"]["id"])
        if kind == "flip" and "look" not in fields and "card" in self.own.get("looks", ()):
            fields["look"] = "card"
        command = {"type": kind, **fields}
        return self.message("act", device=self.device, seq=next(self._numbers), command=command, then=then)

    def request(self, message):
        reply = self.send(message)
        if reply["type"] == "refused":
            raise Refused(reply["reason"])
        return reply

    def create(self, name, **fields):
        self.request(self.message("create", token=self.token, device=self.device, name=name, **fields))
        self.game = self.public["code"]
        return self

    def join(self, game, name, **fields):
        self.request(self.message("join", game=game, device=self.device, name=name, **fields))
        self.game = self.public["code"]
        return self

    def reclaim(self, game, code):
        self.request(self.message("reclaim", game=game, device=self.device, code=code))
        self.game = self.public["code"]
        return self

    def act(self, kind, /, **fields):
        return self.request(self.command(kind, **fields))

    def ask(self, kind, /, **fields):
        return self.request(self.message("ask", query={"type": kind, **fields}))["answer"]

    def ping(self):
        return self.request(self.message("ping", revisions=self.view["revisions"]))

    def choose(self, power, *targets):
        return self.act("choose", power=power, targets=[target.id for target in targets])

    def next(self):
        decision = self.public["decision"]
        return self.act("next", decision=decision and decision["id"])

    def undo(self):
        return self.act("undo", move=self.own["desk"]["last_move"]["id"])
