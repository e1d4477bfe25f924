"""Handles each message from a phone."""

from typing import Any

from aws_lambda_powertools.utilities.typing import LambdaContext

from domain.model.codes import read_code
from functions.handlers.runtime import UNREADABLE, keeping_secrets, service
from functions.protocol.messages import read_request
from functions.telemetry import Trouble, logger, report


@logger.inject_lambda_context(log_event=False, correlation_id_path="requestContext.requestId")
def handler(event: dict[str, Any], context: LambdaContext) -> dict[str, int]:
    # Powertools' event classes would add a twentieth to a cold start.
    request = event["requestContext"]
    # Behind CloudFront the source is CloudFront, and only the authorizer has seen the phone.
    address = (request.get("authorizer") or {}).get("address") or request["identity"]["sourceIp"]
    receive(event.get("body") or "", request["connectionId"], address)
    return {"statusCode": 200}


def receive(text: str, connection: str, address: str) -> None:
    with keeping_secrets():
        refusal = service().receive(text, connection, address)
        # No other refusal is logged: "this potion is spent" is a secret.
        if refusal in UNREADABLE:
            report(Trouble.DAMAGED_GAME, game=read_code(getattr(read_request(text), "game", "")), reason=refusal)
