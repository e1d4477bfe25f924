"""The client's half of the protocol: it retries until it is answered, and keeps the newest view."""

import itertools
import json
from collections import Counter

from pydantic_core import from_json

from domain.model.refusals import Reason
from domain.model.terms import SECOND
from tests.faults.simulation.violation import check

PATIENCE = 6 * SECOND
RETRY_AFTER = SECOND
MOST_TRIES = 200
_PASSING = (Reason.UNAVAILABLE, Reason.TOO_FAST)
_NEVER = (Reason.INTERNAL_ERROR, Reason.MALFORMED, Reason.DAMAGED_GAME, Reason.NEWER_RELEASE)


class RetryingClient:
    def __init__(self, sim, name):
        self._sim, self.name = sim, name
        self.token = f"token-{name:_>22}"
        self.game = self.view = self.connection = None
        self.waiting = {}
        self._numbers, self._tries = itertools.count(1), Counter()

    def request(self, kind, on_ok=None, /, **fields):
        seat = {} if kind in ("peek", "create") else {"game": self.game, "token": self.token}
        message = {"v": 1, "type": kind, "id": f"{self.name}-{next(self._numbers)}", **seat, **fields}
        self.waiting[message["id"]] = message, on_ok
        if kind == "act":
            self._sim.auditor.note_sent(message)
        self._send(message["id"])

    def act(self, command, on_ok=None, then=None, **fields):
        self.request("act", on_ok, device=self.name, seq=next(self._numbers), command=command, then=then, **fields)

    def ping(self, on_ok=None):
        self.request("ping", on_ok, revisions=self.view["revisions"])

    def reconnect(self, on_ok=None):
        self._sim.network.close(self.connection)
        self.connection = self._sim.network.open(self)
        if self.view:
            self.request("hello", on_ok, device=self.name)

    def receive(self, text):
        message = from_json(text)
        if "view" in message:
            self._see(message["view"])
        if message["type"] == "refused":
            self._refused(message)
        elif message["type"] == "ok" and message["id"] in self.waiting:
            request, on_ok = self.waiting.pop(message["id"])
            self._sim.accepted(request, message)
            if on_ok:
                on_ok(message)

    def _send(self, request_id):
        if request_id not in self.waiting:
            return
        self._tries[request_id] += 1
        check(self._tries[request_id] <= MOST_TRIES, "a request is answered in the end", request_id)
        if self.connection is None:
            self.reconnect()
        self._sim.network.post(self.connection, json.dumps(self.waiting[request_id][0]))
        self._sim.agenda.plan(PATIENCE, self._lose_patience, request_id, self.connection)

    def _lose_patience(self, request_id, connection):
        if request_id in self.waiting and connection == self.connection:
            # A new socket has a hello of its own.
            self.waiting = {key: held for key, held in self.waiting.items() if held[0]["type"] != "hello"}
            self.reconnect()
        self._send(request_id)

    def _refused(self, message):
        reason = message["reason"]
        check(reason not in _NEVER, "a sound request is understood", reason, message["detail"])
        self._sim.tally["refused", reason] += 1
        if reason in _PASSING:
            self._sim.agenda.plan(RETRY_AFTER, self._send, message["id"])
        else:
            self.waiting.pop(message["id"], None)

    def _see(self, view):
        if self.view is None:
            self.game, self.view = view["public"]["code"], view
        elif view["public"]["code"] == self.game:
            held, offered = self.view["revisions"], view["revisions"]
            # A write that raced a deletion may land in the purged log, under a number that another had.
            is_the_same = view == self.view or self._sim.auditor.games[self.game].deleted
            check(held != offered or is_the_same, "equal revisions mean equal views", self.name, held)
            if offered["public"] >= held["public"] and offered["own"] >= held["own"]:
                self.view = view
