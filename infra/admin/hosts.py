"""Where games are kept: in a data folder, or in a stage on AWS."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import boto3
from botocore.config import Config

from functions.aws.clients import AWS_ERRORS
from functions.aws.store import DynamoStore
from functions.ports import Environment, Ports, SettleTimer
from functions.ports.push import Push
from functions.service.committing import Committer
from functions.service.requests import Service
from infra.cloud.names import function_name, stack_name
from infra.local.database import FILE_NAME, Database, UnusableDatabase
from infra.local.jobs import SqliteJobs
from infra.local.push_store import SqlitePushStore
from infra.local.store import SqliteStore
from infra.local.timers import SqliteTimers

if TYPE_CHECKING:
    from mypy_boto3_lambda import LambdaClient
    from mypy_boto3_lambda.type_defs import InvocationResponseTypeDef

_FROM_AFAR = Config(connect_timeout=5, retries={"mode": "standard"})


class HostFailed(Exception):
    pass


class Host(NamedTuple):
    name: str
    store: SqliteStore | DynamoStore
    settle_timer: Callable[[SettleTimer], None]
    """Does at once what a timer would."""

    def arm(self, settle_timer: SettleTimer) -> None:
        self.settle_timer(settle_timer)  # One that comes early is armed again.

    def committer(self) -> Committer:
        """To change a game from this machine."""
        return Committer(Ports(self.store, self, _NoSockets()))


class _NoSockets:
    """They are the server's, and their next heartbeat brings them the change."""

    def send(self, messages: Iterable[tuple[str, str]]) -> set[str]:
        return set()


def create_data_folder(folder: Path) -> None:
    """Unless it is there."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        Database(folder / FILE_NAME).close()
    except UnusableDatabase as error:
        raise HostFailed(str(error)) from error


@contextmanager
def data_folder(folder: Path, *, read_only: bool) -> Iterator[Host]:
    if not (folder / FILE_NAME).is_file():
        raise HostFailed(f"{folder} holds no games: give --data, or --stage for a deployment")
    try:
        database = Database(folder / FILE_NAME, read_only=read_only)
    except UnusableDatabase as error:
        raise HostFailed(str(error)) from error
    with closing(database):
        store, environment = SqliteStore(database), Environment()
        push = Push(SqlitePushStore(database), SqliteJobs(database, environment))
        service = Service(Ports(store, SqliteTimers(database), _NoSockets(), environment, push))
        yield Host(str(folder), store, service.settle_timer)


@contextmanager
def stage(name: str) -> Iterator[Host]:
    """Timers go to the stage's own timer function, so deadlines fall by the rules of the release that is deployed."""
    timer = function_name(stack_name(name), "timer")

    def settle_timer(message: SettleTimer) -> None:
        invoke(functions, timer, message.model_dump_json())

    with reaching_stage(name):
        functions, dynamodb = boto3.client("lambda", config=_FROM_AFAR), boto3.resource("dynamodb", config=_FROM_AFAR)
        table_name = functions.get_function_configuration(FunctionName=timer)["Environment"]["Variables"]["TABLE_NAME"]
        yield Host(f"stage {name}", DynamoStore(dynamodb, table_name), settle_timer)


@contextmanager
def reaching_stage(name: str) -> Iterator[None]:
    try:
        yield
    except AWS_ERRORS as error:
        raise HostFailed(f"stage {name} can't be reached with this AWS profile and region: {error}") from error


def invoke(functions: "LambdaClient", function: str, payload: str) -> "InvocationResponseTypeDef":
    answer = functions.invoke(FunctionName=function, Payload=payload)
    if "FunctionError" in answer:
        raise HostFailed(f"{function} failed: its logs say where")
    return answer
