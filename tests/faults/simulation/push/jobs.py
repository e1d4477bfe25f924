"""Real notifiers, whose jobs come late, twice or never, and which may die between any two calls."""

from contextlib import suppress
from functools import partial

from domain.model.terms import HOUR, MINUTE, SECOND
from functions.ports import Environment, Unavailable
from functions.ports.jobs import read_job
from functions.push.notifier import Notifier
from infra.local.jobs import ATTEMPTS
from tests.faults.simulation.processes import CALL_TIME, Death, Port
from tests.faults.simulation.push.inspector import Run
from tests.faults.simulation.push.push_service import PushService
from tests.faults.simulation.violation import check
from tests.faults.simulation.weather import Fault

RETRY_AFTER = MINUTE
_DELAYS = (5 * SECOND, 20 * SECOND, 2 * MINUTE, HOUR, 14 * HOUR)
_WRITES = ("append", "save_snapshot")


class Jobs:
    """The port for bulletins, and that for reminders."""

    def __init__(self, sim):
        self._sim, self._idle = sim, []
        self.push_service = PushService(sim)

    def post(self, bulletin):
        if self._sim.notifies:
            self._sim.inspector.check_bulletin(bulletin)
            self.arm(bulletin)

    def arm(self, job):
        sim, weather = self._sim, self._sim.weather
        for copy in range(1 + weather.strikes(Fault.JOB_DOUBLED) - weather.strikes(Fault.JOB_LOST)):
            is_late = (copy and sim.chance.random() < 0.5) or weather.strikes(Fault.JOB_DELAYED)
            delay = sim.chance.randrange(sim.chance.choice(_DELAYS) if is_late else CALL_TIME)
            sim.agenda.plan(max(job.at - sim.agenda.now, 0) + delay, self._start, read_job(job.model_dump_json()), 1)

    def _start(self, job, attempt):
        self._sim.note("job", attempt, job)
        self._sim.agenda.spawn(partial(self._run, job, attempt))

    def _run(self, job, attempt):
        sim = self._sim
        process = self._idle.pop() if self._idle else _Process(sim, self)
        process.run = run = Run(job, attempt, sim.agenda.now, sim.auditor.games[job.game])
        with suppress(Death):
            with suppress(Unavailable):
                process.notifier.run(job)
                sim.inspector.finished(run)
            self._idle.append(process)
        if not run.is_finished and attempt < ATTEMPTS:
            sim.agenda.plan(RETRY_AFTER, self._start, job, attempt + 1)


class _Process(Environment):
    def __init__(self, sim, jobs):
        self._sim, self._push_service, self.run = sim, jobs.push_service, None
        self.notifier = Notifier(*(Port(port, self._call) for port in (sim.store, sim.push_store, jobs)), self, self)

    def now(self):
        return self._sim.agenda.now

    def send(self, parcels):
        self._travel()
        posted, gone = self._push_service.carry(parcels)
        self._sim.inspector.check_posts(self.run, posted)
        self._travel()
        return gone

    def _call(self, method, *arguments, **options):
        check(method.__name__ not in _WRITES, "the notifier leaves the game alone", method.__name__)
        self._travel()
        self._may_fail()
        result = method(*arguments, **options)
        self._may_fail()
        return result

    def _may_fail(self):
        if self._sim.weather.strikes(Fault.NOTIFIERS_CALL_FAILS):
            raise Unavailable

    def _travel(self):
        self._sim.agenda.sleep(self._sim.weather.delay(CALL_TIME, Fault.CALL_STALLS))
        if self._sim.weather.strikes(Fault.NOTIFIER_DIES):
            raise Death
