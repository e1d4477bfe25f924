"""The real service and store adapters, on simulated time, under faults of messages, ports, timers and processes.

Bots play through the wire protocol, knowing only what their phones were sent. Then the faults stop and everyone leaves.
An auditor checks each write against its own replay of the log, and `test_planted_faults.py` shows that it can fail.
One seed decides everything, and a failure prints the command that replays it.

In half of the games, phones subscribe and real notifiers run, with only the encryption and the push service stubbed.
`simulation/push/inspector.py` checks that each notification is true, discreet, and sent once to a subscriber who holds
a seat, and that none is missing while the server is well. A notifier can't write to a game, or make a request fail.

The short run fails unless every request, query and command was accepted, every power used, every fault met and every
kind of notification sent. The phone's code is only modelled. `test_bursts.py` has real threads and processes.
"""

import os
import subprocess
import sys
from collections import Counter

import pytest

from domain.cards import POWERS
from domain.commands import COMMANDS
from tests.faults.simulation.choices import SETTINGS
from tests.faults.simulation.playthrough import simulate
from tests.faults.simulation.push.due import OCCASIONS
from tests.faults.simulation.push.inspector import TRIALS
from tests.faults.simulation.stores import STORES, stores_for
from tests.faults.simulation.weather import Fault
from tests.support.floors import run_until_met
from tests.support.protocol import EVENTS, QUERIES, REQUESTS
from tests.support.root import ROOT

SHORT_RUN, LONGEST_SHORT_RUN = 60, 600
FULL_RUN, BATCH = 10_000, 500


def meet_each(kinds, *, at_least, at_most):
    floors = {(group, name): 1 for group, names in kinds.items() for name in names}
    run_until_met(floors, lambda seed: simulate(seed, stores_for(seed)), range(at_least), spare=at_most - at_least)


def test_a_short_run_gets_every_command_accepted_uses_every_power_and_meets_every_fault():
    kinds = {"command": COMMANDS, "request": REQUESTS, "query": QUERIES, "power": POWERS, "fault": Fault}
    kinds["choice"] = ("repeated", "made before an undo", "brought back", "replaced by a proxy", "shown as dropped")
    kinds["choice"] += (*SETTINGS, "counted as blank")
    kinds |= {"due": OCCASIONS, "job met": TRIALS, "notice": ("invite", "sent at a retry", "sent with hidden cards")}
    meet_each(kinds, at_least=SHORT_RUN, at_most=LONGEST_SHORT_RUN)


@pytest.mark.full
def test_a_longer_run_stores_every_kind_of_event():
    meet_each({"event": EVENTS}, at_least=1, at_most=FULL_RUN // 5)


@pytest.mark.parametrize("seed", range(1000, 1005))
def test_a_seed_tells_the_same_story_on_both_stores(seed):
    on_sqlite, on_dynamodb = (simulate(seed, stores()) for stores in STORES.values())
    assert on_sqlite == on_dynamodb


def test_a_seed_replays_step_for_step_in_another_process():
    def replay(hash_seed):
        command = [sys.executable, "-m", "tests.faults.simulation", "--seed", "7"]
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output(command, cwd=ROOT, env=environment)

    steps = replay("1")
    assert steps.count(b" stored ") > 5
    assert steps == replay("2")


@pytest.mark.full
@pytest.mark.parametrize("first", range(0, FULL_RUN, BATCH))
def test_ten_thousand_games(first):
    tally = Counter()
    for seed in range(first, first + BATCH):
        tally += simulate(seed, stores_for(seed))
    print({group: sum(count for key, count in tally.items() if key[0] == group) for group in ("command", "fault")})
    assert tally["request", "create"] == BATCH
