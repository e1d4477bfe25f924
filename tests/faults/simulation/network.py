"""Sockets that die, and messages that are lost, doubled or overtaken."""

import itertools

from domain.model.terms import HOUR, MINUTE
from tests.faults.simulation.weather import Fault

SOCKET_LIFETIME = 2 * HOUR
TRAVEL_TIME = 80
ADDRESS = "192.0.2.1"


class Network:
    def __init__(self, sim):
        self._sim, self._sockets, self._numbers = sim, {}, itertools.count(1)

    def open(self, phone):
        connection = f"socket-{next(self._numbers)}"
        self._sockets[connection] = phone
        self._sim.agenda.plan(SOCKET_LIFETIME, self._hang_up, connection)
        return connection

    def close(self, connection):
        self._sockets.pop(connection, None)

    def is_open(self, connection):
        return connection in self._sockets

    def post(self, connection, text):
        """From a phone, which isn't told if its socket has died."""
        if self._sim.weather.strikes(Fault.SOCKET_DIES):
            self.close(connection)
        if self.is_open(connection):
            self._carry(self._serve, connection, text)

    def send(self, messages):
        """The service's outbox."""
        messages = list(messages)
        if len(messages) > 1 and self._sim.weather.strikes(Fault.BROADCAST_CUT_SHORT):
            messages = messages[: self._sim.chance.randrange(len(messages))]
        for connection, text in messages:
            if self.is_open(connection):
                self._carry(self._deliver, connection, text)
        return {connection for connection, _ in messages if not self.is_open(connection)}

    def _carry(self, arrive, connection, text):
        weather = self._sim.weather
        for _ in range(1 + weather.strikes(Fault.MESSAGE_DOUBLED) - weather.strikes(Fault.MESSAGE_LOST)):
            delay = weather.delay(TRAVEL_TIME, Fault.MESSAGE_DELAYED, MINUTE)
            self._sim.agenda.carry(delay, arrive, connection, text)

    def _serve(self, connection, text):
        self._sim.note("request", connection, text)
        self._sim.fleet.run(lambda service: service.receive(text, connection, ADDRESS))

    def _deliver(self, connection, text):
        if phone := self._sockets.get(connection):
            self._sim.note("message", connection, text)
            phone.receive(text)

    def _hang_up(self, connection):
        if phone := self._sockets.pop(connection, None):
            phone.connection = None
