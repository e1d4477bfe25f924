"""Each kind of store, for tests that must hold on all of them."""

import threading
from contextlib import closing, contextmanager
from functools import cache
from unittest.mock import patch

import boto3
import pytest

from functions.aws.clients import CONFIG
from functions.aws.store import DynamoStore
from infra.local.database import Database
from infra.local.store import SqliteStore
from tests.support.memory_dynamodb import MemoryDynamoDB

TABLE = "games"


@contextmanager
def mocked_aws():
    """moto, with a lock, since it loses writes under threads, and with a quick way to read keys.

    It sorts the whole table for each query, and tries five other types on a key before it takes it for a string.
    """
    from moto import mock_aws  # Slow to import.
    from moto.dynamodb.models.dynamo_type import DynamoType
    from moto.dynamodb.responses import DynamoHandler

    lock, call_action = threading.Lock(), DynamoHandler.call_action
    cast = DynamoType.cast_value.fget
    strings_first = property(lambda typed: typed.value if typed.type == "S" else cast(typed))

    def one_at_a_time(handler):
        with lock:
            return call_action(handler)

    with (
        mock_aws(),
        patch.object(boto3, "DEFAULT_SESSION", _mocked_session()),
        patch.object(DynamoHandler, "call_action", one_at_a_time),
        patch.object(DynamoType, "cast_value", strings_first),
    ):
        yield


@cache
def _mocked_session():
    """Each new session reads the services' models again. moto hooks only into those made after its import."""
    return boto3.Session()


@contextmanager
def moto_store():
    with mocked_aws():
        dynamodb = boto3.resource("dynamodb", config=CONFIG)
        dynamodb.create_table(
            TableName=TABLE,
            KeySchema=[{"AttributeName": "pk", "KeyType": "HASH"}, {"AttributeName": "sk", "KeyType": "RANGE"}],
            AttributeDefinitions=[{"AttributeName": name, "AttributeType": "S"} for name in ("pk", "sk")],
            BillingMode="PAY_PER_REQUEST",
        )
        yield DynamoStore(dynamodb, TABLE)


def memory_store(dynamodb=None):
    """The real DynamoDB adapter, on a table in memory."""
    return DynamoStore(dynamodb or MemoryDynamoDB(), TABLE)


@pytest.fixture(params=["sqlite", "moto", "memory"])
def store(request, tmp_path):
    if request.param == "sqlite":
        with closing(Database(tmp_path / "games.sqlite")) as database:
            yield SqliteStore(database)
    elif request.param == "moto":
        with moto_store() as on_moto:
            yield on_moto
    else:
        yield memory_store()
