"""The throttle of the socket's stage. The brake is on when it is at zero."""

import os
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, NamedTuple, Self

import boto3

from functions.aws.clients import AWS_ERRORS, CONFIG, error_code
from functions.telemetry import logger

if TYPE_CHECKING:
    from mypy_boto3_apigatewayv2 import ApiGatewayV2Client

STAGE = "ws"
"""Also the socket's path on the site."""

CONNECT_ROUTE = "$connect"

_LEAST_BURST = 1000
"""Every region allows it. Above it, an account's burst is half its rate, and a stage can't ask for more."""


class Rates(NamedTuple):
    """In a second, for all games together."""

    messages: int
    connections: int


def burst(rate: int) -> int:
    """Lets everyone open the verdict in the same second."""
    return max(rate // 2, _LEAST_BURST) if rate else 0


@dataclass(frozen=True)
class Throttle:
    gateway: "ApiGatewayV2Client"
    api_id: str

    @classmethod
    def from_variables(cls) -> Self:
        return cls(boto3.client("apigatewayv2", config=CONFIG), os.environ["API_ID"])

    def is_shut(self) -> bool:
        settings = self.gateway.get_stage(ApiId=self.api_id, StageName=STAGE)["DefaultRouteSettings"]
        return settings.get("ThrottlingRateLimit") == 0

    def shut(self) -> None:
        self.set(Rates(0, 0))

    def set(self, rates: Rates) -> None:
        messages, connections = rates
        self.gateway.update_stage(
            ApiId=self.api_id,
            StageName=STAGE,
            DefaultRouteSettings={"ThrottlingRateLimit": messages, "ThrottlingBurstLimit": burst(messages)},
            RouteSettings={
                CONNECT_ROUTE: {"ThrottlingRateLimit": connections, "ThrottlingBurstLimit": burst(connections)}
            },
        )


_throttle = cache(Throttle.from_variables)


def is_known_to_be_shut() -> bool:
    """A deadline must not wait on API Gateway's management calls, which have a low quota."""
    try:
        return _throttle().is_shut()
    except AWS_ERRORS as error:
        logger.warning("throttle not read", error=error_code(error))
        return False
