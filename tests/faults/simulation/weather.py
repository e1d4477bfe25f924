"""What goes wrong, and how often."""

from collections import Counter
from enum import StrEnum, auto

from domain.model.terms import SECOND


class Fault(StrEnum):
    MESSAGE_DOUBLED = auto()
    MESSAGE_DELAYED = auto()
    MESSAGE_LOST = auto()
    SOCKET_DIES = auto()
    BROADCAST_CUT_SHORT = auto()
    CALL_STALLS = auto()
    CALL_FAILS_BEFORE = auto()
    CALL_FAILS_AFTER = auto()
    WRITE_COMMITS_LATE = auto()
    WRITE_MEETS_ITSELF = auto()
    PROCESS_DIES = auto()
    PROCESS_RESTARTS = auto()
    TIMER_EARLY = auto()
    TIMER_LATE = auto()
    TIMER_TWICE = auto()
    JOB_DOUBLED = auto()
    JOB_DELAYED = auto()
    JOB_LOST = auto()
    NOTIFIER_DIES = auto()
    NOTIFIERS_CALL_FAILS = auto()
    PUSH_REFUSED = auto()
    PUSH_TIMES_OUT = auto()
    SUBSCRIPTION_GONE = auto()


# A game has hundreds of calls and messages, and few writes, timers and jobs.
_ODDS = dict.fromkeys(Fault, 0.01) | {
    Fault.MESSAGE_DOUBLED: 0.04,
    Fault.BROADCAST_CUT_SHORT: 0.04,
    Fault.WRITE_COMMITS_LATE: 0.02,
    Fault.WRITE_MEETS_ITSELF: 0.02,
    Fault.PROCESS_RESTARTS: 0.02,
    Fault.TIMER_EARLY: 0.1,
    Fault.TIMER_LATE: 0.1,
    Fault.TIMER_TWICE: 0.1,
    Fault.JOB_DOUBLED: 0.1,
    Fault.JOB_DELAYED: 0.15,
    Fault.JOB_LOST: 0.03,
}
_LOSES_NO_NOTIFICATION = ("message_", "socket_", "broadcast_", "timer_", "push_", "subscription_", "process_restarts")
"""Before it is posted, that is."""


class Weather:
    """Each game has its own mix, as a fault that strikes everywhere would hide the others."""

    def __init__(self, chance, note, agenda):
        self._chance, self._note, self._agenda = chance, note, agenda
        self._odds = {fault: odds * chance.choice((0, 1, 1, 3)) for fault, odds in _ODDS.items()}
        self.struck = Counter()
        self.troubled_the_server_at = 0

    def strikes(self, fault):
        if self._chance.random() >= self._odds[fault]:
            return False
        self.struck[fault] += 1
        if not fault.startswith(_LOSES_NO_NOTIFICATION):
            self.troubled_the_server_at = self._agenda.now
        self._note("fault", fault)
        return True

    def delay(self, usual, fault, at_most=10 * SECOND):
        return 1 + int(self._chance.random() * (at_most if self.strikes(fault) else usual))

    def clear(self):
        self._odds = dict.fromkeys(Fault, 0)
