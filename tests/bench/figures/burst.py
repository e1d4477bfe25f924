"""Sixty ballots at once, from 60 cold services on the DynamoDB adapter: the worst of five bursts."""

import json
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from functions.ports import Environment, Ports
from functions.service.requests import Service
from tests.bench.figure import Figure
from tests.bench.games import at_the_vote, ballot
from tests.support.memory_dynamodb import MemoryDynamoDB
from tests.support.rig import Rig
from tests.support.stores import memory_store

BALLOTS, BURSTS = 60, 5
CALL_SECONDS = 0.01


class Burst(NamedTuple):
    seconds: float
    attempts: list[int]
    """Each ballot's, at writing its record."""


class SlowOutbox:
    """A batch of posts takes as long as one call, since they are made in parallel."""

    def send(self, messages):
        if list(messages):
            time.sleep(CALL_SECONDS)
        return set()


def measure():
    bursts = [burst() for _ in range(BURSTS)]
    yield Figure("The last acknowledgement", max(one.seconds for one in bursts), "s", at_most=3)
    yield Figure("Write attempts a ballot", max(sum(one.attempts) for one in bursts) / BALLOTS, at_most=4)
    yield Figure("Write attempts of the unluckiest ballot", max(max(one.attempts) for one in bursts))


def burst():
    rig = Rig(memory_store(dynamodb := MemoryDynamoDB()))
    phones = at_the_vote(rig, BALLOTS)
    environment, attempts, started = Environment(), Counter(), []
    environment.now = rig.clock.now
    together = threading.Barrier(BALLOTS, lambda: started.append(time.perf_counter()))

    def count_attempt(operation, request):
        if operation == "put_item" and request["Item"]["sk"]["S"].startswith("log#"):
            attempts[threading.get_ident()] += 1

    def vote(phone):
        service = Service(Ports(rig.store, rig.timers, SlowOutbox(), environment))
        text = json.dumps(ballot(phones, phone))
        together.wait()
        assert service.receive(text, phone.connection, phone.address) is None
        return time.perf_counter()

    dynamodb.latency, dynamodb.before = CALL_SECONDS, count_attempt
    with ThreadPoolExecutor(BALLOTS) as pool:
        last = max(pool.map(vote, phones))
    assert len(rig.game(phones[0].game).play.targets_of("vote")) == len(attempts) == BALLOTS
    return Burst(last - started[0], list(attempts.values()))
