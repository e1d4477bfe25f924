"""Timers, on EventBridge Scheduler: one schedule for each arming, which deletes itself."""

import os
import secrets
from dataclasses import KW_ONLY, dataclass
from datetime import UTC, datetime
from functools import cached_property
from typing import TYPE_CHECKING, Self

import boto3

from domain.model.terms import MINUTE, SECOND
from functions.aws.clients import CONFIG, reported_as
from functions.ports import Environment, SettleTimer
from functions.ports.jobs import Reminder
from functions.telemetry import Trouble

if TYPE_CHECKING:
    from mypy_boto3_scheduler import EventBridgeSchedulerClient

NOTICE = MINUTE
"""A schedule set any closer may never fire. Phones ask for a settle when a shorter countdown ends."""


@dataclass(frozen=True)
class SchedulerTimers:
    environment: Environment
    _: KW_ONLY
    group: str
    function_arn: str
    role_arn: str
    failure_queue_arn: str

    @classmethod
    def from_variables(cls, environment: Environment, function_arn: str) -> Self:
        return cls(
            environment,
            group=os.environ["SCHEDULE_GROUP"],
            function_arn=function_arn,
            role_arn=os.environ["SCHEDULER_ROLE_ARN"],
            failure_queue_arn=os.environ["FAILURE_QUEUE_ARN"],
        )

    @cached_property
    def _client(self) -> "EventBridgeSchedulerClient":
        """Made at the first timer: most requests move no deadline."""
        return boto3.client("scheduler", config=CONFIG)

    def arm(self, settle_timer: SettleTimer | Reminder) -> None:
        at = max(settle_timer.at, self.environment.now() + NOTICE)
        moment = datetime.fromtimestamp(-(-at // SECOND), UTC)
        with reported_as(Trouble.FAILED_SCHEDULE):
            self._client.create_schedule(
                # Never reused: a schedule that is firing still holds its name, and is about to vanish.
                Name=f"{settle_timer.game}-{moment:%Y%m%dT%H%M%S}-{secrets.token_hex(8)}",
                GroupName=self.group,
                ScheduleExpression=f"at({moment:%Y-%m-%dT%H:%M:%S})",
                ScheduleExpressionTimezone="UTC",
                FlexibleTimeWindow={"Mode": "OFF"},
                ActionAfterCompletion="DELETE",
                Target={
                    "Arn": self.function_arn,
                    "RoleArn": self.role_arn,
                    "Input": settle_timer.model_dump_json(),
                    "DeadLetterConfig": {"Arn": self.failure_queue_arn},
                    "RetryPolicy": {"MaximumEventAgeInSeconds": 3600, "MaximumRetryAttempts": 20},
                },
            )
