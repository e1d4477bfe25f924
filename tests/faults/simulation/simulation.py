"""All the parts of one simulation, wired to one source of chance."""

from collections import Counter
from random import Random

from domain.model.terms import DAY
from tests.faults.simulation.agenda import Agenda
from tests.faults.simulation.auditor import Auditor
from tests.faults.simulation.network import Network
from tests.faults.simulation.person import Person, habits
from tests.faults.simulation.processes import Fleet
from tests.faults.simulation.push.inspector import Inspector
from tests.faults.simulation.push.jobs import Jobs
from tests.faults.simulation.push.subscriptions import Subscriptions
from tests.faults.simulation.timers import Timers
from tests.faults.simulation.weather import Weather
from tests.support.protocol import PUSH_KEY
from tests.support.rig import paris


class Simulation:
    def __init__(self, seed, stores, trace=None):
        self.chance, self._trace = Random(seed), trace
        store, push_store = stores
        self.push_store = Subscriptions(self, push_store)
        self.push_store.keep_key(PUSH_KEY)
        self.store = self.auditor = Auditor(self, store)
        self.agenda = Agenda(paris("2027-01-01T00:00") + self.chance.randrange(365 * DAY), self.auditor.check_step)
        self.weather, self.habits = Weather(self.chance, self.note, self.agenda), habits(seed, self.chance)
        self.network, self.timers, self.fleet = Network(self), Timers(self), Fleet(self)
        self.people, self.tally = [], Counter()
        self.notifies = seed // 2 % 2 == 0
        """In the other games, which cost less, nobody subscribes by habit and no notifier runs."""
        self.jobs, self.inspector = Jobs(self), Inspector(self)

    def note(self, *what):
        if self._trace:
            self._trace(self.agenda.now, *what)

    def newcomer(self):
        self.people.append(person := Person(self, f"P{len(self.people) + 1}"))
        return person

    def accepted(self, request, reply):
        self.tally["request", request["type"]] += 1
        if "answer" in reply:
            self.tally["query", (request.get("query") or request["then"])["type"]] += 1
        if request["type"] == "act":
            self.tally["command", request["command"]["type"]] += 1
            self.auditor.check_acknowledged(request, reply["now"])
        elif request["type"] in ("subscribe", "unsubscribe"):
            self.push_store.check_acknowledged(request)

    def run_until_quiet(self):
        self.agenda.run_while(lambda: self.agenda.under_way or any(person.waiting for person in self.people))
