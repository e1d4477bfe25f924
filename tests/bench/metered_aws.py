"""The real handlers and AWS adapters, on clients that answer from memory and note each call."""

import json
import os
from collections import Counter, deque
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace
from typing import NamedTuple
from unittest.mock import patch

from functions.aws import service_from_environment, throttle
from functions.aws.push_notifier import notifier_from_environment
from functions.handlers import runtime, socket, timer
from functions.ports.jobs import read_job
from functions.telemetry import SERVICE_VARIABLE
from tests.cloud.stand_ins import Sockets, lambda_context, schedule_time
from tests.support.memory_dynamodb import MemoryDynamoDB
from tests.support.rig import Rig

READS = ("get_item", "query")
WRITES = ("put_item", "update_item", "delete_item", "batch_write_item")

VARIABLES = {
    **dict.fromkeys(("TABLE_NAME", "CALLBACK_URL", "SCHEDULE_GROUP", "SCHEDULER_ROLE_ARN", "FAILURE_QUEUE_ARN"), "-"),
    "API_ID": "-",
    "TIMER_FUNCTION_ARN": "timer",
    "NOTIFIER_FUNCTION_ARN": "notifier",
    SERVICE_VARIABLE: "bench",
}


class Call(NamedTuple):
    operation: str
    bytes: int = 0
    sort_key: str | None = None


class Invocation(NamedTuple):
    function: str
    cold: bool
    bytes: int
    """Of the phone's message, if one caused it."""
    calls: list[Call]

    @property
    def tally(self):
        return Counter(call.operation for call in self.calls)


@contextmanager
def metered_rig(stays_warm=float("inf")):
    """A rig whose `aws` is a `MeteredAws`. A function goes cold after that many idle milliseconds."""
    rig = Rig()
    aws = rig.aws = MeteredAws(rig.clock, rig.outbox, stays_warm)
    rig.service = SimpleNamespace(receive=aws.receive)
    with ExitStack() as stack:
        stack.enter_context(patch.dict(os.environ, VARIABLES))
        stack.enter_context(patch("boto3.client", return_value=aws))
        stack.enter_context(patch("boto3.resource", return_value=aws.dynamodb))
        stack.callback(runtime.install, None)
        stack.callback(throttle._throttle.cache_clear)
        yield rig


class MeteredAws:
    """Also stands for the clients of API Gateway, Scheduler and Lambda, and for the push services."""

    def __init__(self, clock, outbox, stays_warm):
        self.dynamodb, self.sockets = MemoryDynamoDB(), Sockets(outbox)
        self.invocations: list[Invocation] = []
        self._clock, self._stays_warm = clock, stays_warm
        self._instances, self._last_run = {}, {}
        self._schedules, self._bulletins, self._calls = [], deque(), []

    def receive(self, text, connection, address):
        context = {"connectionId": connection, "authorizer": {"address": address}}
        self._run("socket", {"requestContext": context, "body": text}, len(text.encode()))

    def open_socket(self):
        """API Gateway calls `connect` as the authorizer, then as the route. It makes no call of its own."""
        for _ in ("authorizer", "route"):
            self._note("connect", self._is_cold("connect"))

    def run_until(self, time):
        """Moves the clock, firing each schedule at its own time."""
        while self._schedules and schedule_time(due := min(self._schedules, key=schedule_time)) <= time:
            self._schedules.remove(due)
            self._clock.time = max(self._clock.time, schedule_time(due))
            self._run(due["Target"]["Arn"], json.loads(due["Target"]["Input"]))
        self._clock.time = time

    def go_cold(self):
        self._last_run.clear()

    def _run(self, function, event, size=0):
        if cold := self._is_cold(function):
            self._instances[function] = self._start(function)
        if function == "notifier":
            self._instances[function].run(read_job(json.dumps(event)))
        else:
            runtime.install(self._instances[function])
            {"socket": socket, "timer": timer}[function].handler(event, lambda_context(function))
        self._note(function, cold, size)
        while self._bulletins:
            self._run("notifier", self._bulletins.popleft())

    def _start(self, function):
        if function == "notifier":
            return notifier_from_environment(function, self._clock, transport=self)
        return service_from_environment(self._clock)

    def _is_cold(self, function):
        return function not in self._last_run or self._clock.time - self._last_run[function] > self._stays_warm

    def _note(self, function, cold, size=0):
        stored = [Call(call.operation, call.bytes, call.sort_key) for call in self.dynamodb.calls]
        self.invocations.append(Invocation(function, cold, size, stored + self._calls))
        self.dynamodb.calls, self._calls, self._last_run[function] = [], [], self._clock.time

    # What the adapters call

    def post_to_connection(self, **request):
        self._calls.append(Call("post", len(request["Data"])))
        return self.sockets.post(request)

    def get_stage(self, **request):
        self._calls.append(Call("get_stage"))
        return {"DefaultRouteSettings": {"ThrottlingRateLimit": 200}}

    def create_schedule(self, **request):
        self._calls.append(Call("schedule"))
        self._schedules.append(request)

    def invoke(self, **request):
        self._calls.append(Call("invoke"))
        self._bulletins.append(json.loads(request["Payload"]))

    def hang_up(self):
        """As the push transport, it holds no connection."""

    def post(self, url, headers, body):
        self._calls.append(Call("push", len(url) + len(json.dumps(headers)) + len(body)))
        return 201
