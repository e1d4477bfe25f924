"""The outbox, on API Gateway."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

from functions.aws.clients import AWS_ERRORS, POOL_SIZE, error_code
from functions.telemetry import Trouble, report

if TYPE_CHECKING:
    from mypy_boto3_apigatewaymanagementapi import ApiGatewayManagementApiClient

_GONE = "GoneException"


class GatewayOutbox:
    def __init__(self, client: "ApiGatewayManagementApiClient") -> None:
        self._client = client
        self._threads = ThreadPoolExecutor(POOL_SIZE)

    def send(self, messages: Iterable[tuple[str, str]]) -> set[str]:
        posts = list(messages)
        each = map if len(posts) == 1 else self._threads.map
        errors = list(each(self._post, posts))
        if failures := [error for error in errors if error and error != _GONE]:
            report(Trouble.FAILED_POST, errors=sorted(set(failures)), posts=len(failures))
        return {connection for (connection, _), error in zip(posts, errors, strict=True) if error == _GONE}

    def _post(self, message: tuple[str, str]) -> str | None:
        """The error's code, if there is one."""
        connection, text = message
        try:
            self._client.post_to_connection(ConnectionId=connection, Data=text.encode())
        except AWS_ERRORS as error:
            return error_code(error)
        return None
