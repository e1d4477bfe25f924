"""Real services over one store, each serving one request at a time, through ports that fail."""

from contextlib import suppress
from functools import partial

from domain.model.refusals import Reason
from domain.model.terms import SECOND
from functions.ports import Conflict, Environment, Ports, Unavailable
from functions.ports.push import Push
from functions.service.committing import LONGEST_REQUEST
from functions.service.requests import Service
from tests.faults.simulation.violation import check
from tests.faults.simulation.weather import Fault

CALL_TIME = 20


class Death(BaseException):
    """The process is killed: no handler of the service runs."""


class Fleet:
    def __init__(self, sim):
        self._sim, self._idle = sim, []

    def run(self, work, when_over=lambda succeeded: None):
        """Gives `work` the service of a warm process, or of a new one if all are busy."""
        sim = self._sim
        is_warm = self._idle and not sim.weather.strikes(Fault.PROCESS_RESTARTS)
        process = self._idle.pop(sim.chance.randrange(len(self._idle))) if self._idle else None
        sim.agenda.spawn(partial(self._serve, process if is_warm else Process(sim), work, when_over))

    def _serve(self, process, work, when_over):
        process.killed_at = process.now() + LONGEST_REQUEST
        process.failed_calls, succeeded, refusal = set(), False, None
        with suppress(Death):
            with suppress(Unavailable):
                refusal = work(process.service)
                succeeded = True
            if process.failed_calls == {"post"}:
                check(succeeded and refusal is not Reason.UNAVAILABLE, "a game goes on without its notifier")
                self._sim.tally["job met", "no notifier to take it"] += 1
            self._idle.append(process)
        when_over(succeeded)


class Process(Environment):
    def __init__(self, sim):
        self._sim, self.killed_at, self.failed_calls = sim, None, set()
        store, timers, *push = (Port(port, self._call) for port in (sim.store, sim.timers, sim.push_store, sim.jobs))
        self.service = Service(Ports(store, timers, Port(sim.network, self._call_outbox), self, Push(*push)))

    def now(self):
        return self._sim.agenda.now

    def back_off(self, at_most):
        self._wait(self._sim.chance.randrange(at_most))

    def new_seed(self):
        return f"{self._sim.chance.getrandbits(64):x}"

    def _call(self, method, *arguments, **options):
        try:
            return self._try(method.__name__, partial(method, *arguments, **options))
        except Unavailable:
            self.failed_calls.add(method.__name__)
            raise

    def _try(self, name, call):
        weather = self._sim.weather
        self._travel()
        self._sim.note("call", name)
        if weather.strikes(Fault.CALL_FAILS_BEFORE):
            raise Unavailable
        if name == "append":
            self._trouble_a_write(call)
        result = call()
        if weather.strikes(Fault.CALL_FAILS_AFTER):
            raise Unavailable
        return result

    def _call_outbox(self, method, messages):
        self._travel()
        return method(messages)

    def _trouble_a_write(self, write):
        sim = self._sim
        if sim.weather.strikes(Fault.WRITE_MEETS_ITSELF):
            write()
            self._travel()
        elif sim.weather.strikes(Fault.WRITE_COMMITS_LATE):
            delay = min(sim.chance.randrange(3 * SECOND), self.killed_at - self.now() - 1)
            sim.agenda.carry(delay, _unheeded, write)
            raise Unavailable

    def _travel(self):
        self._wait(self._sim.weather.delay(CALL_TIME, Fault.CALL_STALLS))

    def _wait(self, delay):
        self._sim.agenda.sleep(delay)
        if self.now() >= self.killed_at or self._sim.weather.strikes(Fault.PROCESS_DIES):
            raise Death


class Port:
    """Passes every method through `call`, so one that is added to a port meets the same faults."""

    def __init__(self, port, call):
        self._port, self._call = port, call

    def __getattr__(self, name):
        setattr(self, name, method := partial(self._call, getattr(self._port, name)))
        return method


def _unheeded(write):
    with suppress(Conflict):
        write()
