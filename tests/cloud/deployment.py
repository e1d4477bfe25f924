"""A template brought to life on moto: its own table, handlers, variables and policies."""

import io
import json
import os
import pkgutil
from collections import defaultdict, deque
from contextlib import ExitStack, contextmanager
from functools import cache
from unittest.mock import patch

import boto3
from botocore.client import BaseClient
from botocore.validate import validate_parameters

from functions.aws import throttle
from functions.aws.store import DynamoStore
from functions.handlers import notifier, runtime
from functions.ports import Environment
from functions.push.sender import Transport
from tests.cloud.logs import Logs
from tests.cloud.permissions import Need, allows, needs, trusts
from tests.cloud.stand_ins import Sockets, check_schedule, lambda_context, schedule_time
from tests.cloud.template import ACCOUNT, REGION
from tests.support.memory_dynamodb import aws_error
from tests.support.stores import mocked_aws

_call_moto = BaseClient._make_api_call


@contextmanager
def deployed(template, clock, outbox):
    """Fails on the way out if AWS would have refused a call, or if the logs hold a secret."""
    with ExitStack() as stack:
        stack.enter_context(mocked_aws())
        deployment = Deployment(template, clock, outbox)
        stack.enter_context(patch.object(BaseClient, "_make_api_call", lambda *call: deployment.call(*call)))
        stack.enter_context(patch.object(Transport, "post", lambda _, url, *rest: deployment.push(url)))
        for method in ("now", "back_off", "new_seed"):
            stack.enter_context(patch.object(Environment, method, staticmethod(getattr(clock, method))))
        stack.callback(deployment.go_cold)
        yield deployment
    assert (deployment.breaches, deployment.logs.secrets()) == ([], [])


class Deployment:
    def __init__(self, template, clock, outbox):
        self.template, self.clock, self.sockets = template, clock, Sockets(outbox)
        self.functions = template.functions
        self.needs = defaultdict(set)
        """Every right that was used, by function, and by "scheduler"."""
        self.faults = {}
        """By operation: a function of the request and of the real call, which stands in for that call."""
        self.breaches = []
        """What AWS would have refused. A handler hides its errors' messages, and may survive them."""
        self.logs, self.pushed, self.gone_endpoints = Logs(), [], set()
        self._running, self._warm, self._events = None, {}, deque()
        self._granted = cache(template.statements)
        self.dynamodb, self._scheduler = boto3.client("dynamodb"), boto3.client("scheduler")
        ((self.table, table),) = template.all("AWS::DynamoDB::Table").items()
        shape = {key: table[key] for key in ("KeySchema", "AttributeDefinitions", "BillingMode")}
        self.dynamodb.create_table(TableName=self.table, **shape)
        self.store = DynamoStore(boto3.resource("dynamodb"), self.table)
        self._group = template.one("AWS::Scheduler::ScheduleGroup")["Name"]
        self._scheduler.create_schedule_group(Name=self._group)
        self._schedules, self._started_at = {}, None
        stage = template.one("AWS::ApiGatewayV2::Stage")
        self.stage = {key: stage[key] for key in ("DefaultRouteSettings", "RouteSettings")}
        self.published, self.checks = [], None
        """What the operator was told, and the brake's recurring schedule."""

    def invoke(self, name, event):
        """Then runs the asynchronous calls that it made."""
        try:
            return self._run(name, event)
        finally:
            while self._events:
                self._run(*self._events.popleft())

    def go_cold(self):
        self._warm.clear()
        runtime.install(None)
        notifier._notifier.cache_clear()
        throttle._throttle.cache_clear()

    def schedules(self, function=None):
        """Those still to fire, soonest first."""
        waiting = sorted(self._schedules.values(), key=schedule_time)
        return [one for one in waiting if function in (None, self._named(one["Target"]["Arn"]))]

    def fire(self, schedule, late=0):
        """Moves the clock to it first."""
        self.clock.time = max(self.clock.time, schedule_time(schedule) + late)
        self.deliver(schedule)

    def deliver(self, schedule):
        """It still exists while its function runs, as on AWS."""
        target = schedule["Target"]
        self._authorise("scheduler", target["RoleArn"], Need("lambda:InvokeFunction", target["Arn"]))
        try:
            self.invoke(self._named(target["Arn"]), json.loads(target["Input"]))
        finally:
            if self._schedules.pop(schedule["Name"], None):
                self._scheduler.delete_schedule(Name=schedule["Name"], GroupName=self._group)

    def lose_schedules(self):
        self._schedules.clear()

    def items(self):
        return self.dynamodb.scan(TableName=self.table)["Items"]

    def push(self, url):
        self.pushed.append(url)
        return 410 if url in self.gone_endpoints else 201

    def call(self, client, operation, request):
        if self._running is None:
            return self._answer_operator(client, operation, request)
        try:
            for need in needs(client, operation, request):
                self._authorise(self._running, self.functions[self._running]["Role"], need)
            fault = self.faults.get(operation, lambda request, call: call(request))
            return fault(request, lambda request: self._answer(client, operation, request))
        except AssertionError as breach:
            self.breaches.append(f"{operation}: {breach}")
            raise

    def _answer_operator(self, client, operation, request):
        if client.meta.service_model.service_name != "lambda":
            return _call_moto(client, operation, request)
        named = {function["FunctionName"]: name for name, function in self.functions.items()}
        if (name := named.get(request["FunctionName"])) is None:
            raise aws_error("ResourceNotFoundException", operation)
        if operation == "GetFunctionConfiguration":
            return self.functions[name]
        try:
            answer = self.invoke(name, json.loads(request["Payload"]))
        except runtime.HandlerFailed:
            return {"StatusCode": 200, "FunctionError": "Unhandled"}
        return {"StatusCode": 200, "Payload": io.StringIO(json.dumps(answer))}

    def _answer(self, client, operation, request):
        if operation in ("PostToConnection", "Invoke", "GetStage", "UpdateStage", "Publish"):
            validate_parameters(request, client.meta.service_model.operation_model(operation).input_shape)
        if operation == "PostToConnection":
            return self.sockets.post(request)
        if operation == "Invoke":
            assert request["InvocationType"] == "Event"
            self._events.append((self._named(request["FunctionName"]), json.loads(request["Payload"])))
            return {"StatusCode": 202}
        if operation in ("GetStage", "UpdateStage"):
            self.stage = {key: request.get(key, settings) for key, settings in self.stage.items()}
            return self.stage
        if operation == "Publish":
            self.published.append(request)
            return {}
        response = _call_moto(client, operation, request)
        if "EndDate" in request:
            self._check_role(request)
            target = request["Target"]
            self._authorise("scheduler", target["RoleArn"], Need("lambda:InvokeFunction", target["Arn"]))
            self.checks = request
        elif operation == "CreateSchedule":
            check_schedule(request, self._started_at)
            self._check_role(request)
            self._schedules[request["Name"]] = request
        return response

    def _check_role(self, schedule):
        """Scheduler assumes it in the name of the schedule's group."""
        target = schedule["Target"]
        group = ("aws:SourceArn", f"arn:aws:scheduler:{REGION}:{ACCOUNT}:schedule-group/{schedule['GroupName']}")
        assert trusts(self.template.trust(target["RoleArn"]), "scheduler", {group, ("aws:SourceAccount", ACCOUNT)})
        assert allows(self._granted(target["RoleArn"]), Need("sqs:SendMessage", target["DeadLetterConfig"]["Arn"]))

    def _run(self, name, event):
        function = self.functions[name]
        context = lambda_context(self.template.arn_of(function))
        self._running, self._started_at = name, self.clock.now()
        runtime.install(self._warm.get(name))
        try:
            # A copy, since a test's own thread may be reading the real one.
            with patch.object(os, "environ", os.environ | function["Environment"]["Variables"]), self.logs.kept():
                return pkgutil.resolve_name(function["Handler"])(event, context)
        finally:
            self._running, self._warm[name] = None, runtime._service

    def _authorise(self, who, role, need):
        assert allows(self._granted(role), need), f"{who} may not {need}"
        self.needs[who].add(need.action)

    def _named(self, arn):
        return next(name for name, function in self.functions.items() if self.template.arn_of(function) == arn)
