"""The messages between a phone and the service. The front end's types are generated from these."""

from contextlib import suppress
from functools import cache
from typing import Annotated, Literal, NotRequired, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError, with_config
from typing_extensions import TypedDict

from domain.commands import Command
from domain.model.refusals import Reason, Refusal
from domain.model.settings import Preset
from domain.model.terms import Instant
from domain.model.values import Model
from domain.queries import Query
from domain.views.answers import Answer
from domain.views.own import OwnView
from domain.views.public import PublicView
from domain.views.requests import OwnClaim
from functions.ports.subscription import Language, Origin, Subscription

VERSION = 1
MAX_REQUEST_BYTES = 8 * 1024

Identifier = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,32}$")]
Token = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{22,64}$")]
"""Random, and made by the phone, so that a retry never makes a second seat."""
TypedCode = Annotated[str, Field(max_length=64)]


class BaseRequest(Model):
    v: Literal[1] = 1
    id: Identifier


class Peek(BaseRequest):
    """What there is to know of a game before joining it."""

    type: Literal["peek"] = "peek"
    game: TypedCode


class Create(BaseRequest):
    type: Literal["create"] = "create"
    token: Token
    device: Identifier
    name: str
    play: bool = True
    trial: bool = False
    zone: Annotated[str, Field(max_length=64)] = "Europe/Paris"
    passphrase: str | None = None
    preset: Preset | None = None
    game_name: str | None = None


class SeatRequest(BaseRequest):
    game: TypedCode
    token: Token


class Join(SeatRequest):
    type: Literal["join"] = "join"
    device: Identifier
    name: str
    play: bool = True


class Reclaim(SeatRequest):
    """Gives a seat to a new token, by a seat code or a recovery code."""

    type: Literal["reclaim"] = "reclaim"
    device: Identifier
    code: TypedCode


class Claim(SeatRequest):
    """Asks the pilots for the seat that bears a name. Sent again, it tells what they have answered."""

    type: Literal["claim"] = "claim"
    device: Identifier
    name: str
    withdraw: bool = False


class Hello(SeatRequest):
    """Has this socket sent the game's views, as `create`, `join` and `reclaim` also do."""

    type: Literal["hello"] = "hello"
    device: Identifier


@with_config(extra="forbid")
class Revisions(TypedDict):
    """Neither ever goes down. A view replaces another if neither of its own is lower."""

    public: int
    own: int


class Ping(SeatRequest):
    """The heartbeat. It settles what is overdue, and brings a view, and those to come, if the phone's is behind."""

    type: Literal["ping"] = "ping"
    revisions: Revisions


class Act(SeatRequest):
    """Applied once, however often it is sent. `seq` rises with each command of a device."""

    type: Literal["act"] = "act"
    device: Identifier
    seq: Annotated[int, Field(ge=0, lt=2**53)]
    command: Command
    then: Query | None = None
    """Answered in the same reply, if it can be."""


class Ask(SeatRequest):
    type: Literal["ask"] = "ask"
    query: Query


class PushKey(SeatRequest):
    """Asks for the server's VAPID public key, which a browser needs in order to subscribe."""

    type: Literal["push_key"] = "push_key"


class Subscribe(SeatRequest):
    """Has this game's notifications pushed to a phone. It replaces the token's last subscription."""

    type: Literal["subscribe"] = "subscribe"
    subscription: Subscription
    language: Language
    origin: Origin | None = None
    """The page's own. A server that doesn't know its public address gives this one to the push service."""


class Unsubscribe(SeatRequest):
    type: Literal["unsubscribe"] = "unsubscribe"


Request = Annotated[
    Peek | Create | Join | Reclaim | Claim | Hello | Ping | Act | Ask | PushKey | Subscribe | Unsubscribe,
    Field(discriminator="type"),
]


class View(TypedDict):
    revisions: Revisions
    public: PublicView
    own: OwnView


class Invitation(TypedDict):
    code: str
    meneur: str
    players: int
    dealt: bool
    over: bool
    locked: bool
    trial: bool
    name: str | None
    reserved: list[str]
    """The names of the reserved seats, unless the game is locked."""


class Payload(TypedDict):
    view: NotRequired[View]
    answer: NotRequired[Answer]
    invitation: NotRequired[Invitation]
    claim: NotRequired[OwnClaim]
    push_key: NotRequired[str]


class Ok(Payload):
    type: Literal["ok"]
    id: str
    now: Instant


class Refused(TypedDict):
    type: Literal["refused"]
    id: str | None
    now: Instant
    reason: Reason
    detail: str | None


class Update(TypedDict):
    type: Literal["update"]
    now: Instant
    view: View


class Bye(TypedDict):
    """The token no longer opens the game."""

    type: Literal["bye"]
    game: str
    reason: Reason


class Part(TypedDict):
    """A slice of a message that is too long for one frame. Parts come in any order; joined, they are its JSON."""

    type: Literal["part"]
    message: str
    index: int
    count: int
    text: str


Reply = Ok | Refused | Update | Bye | Part


class _Envelope(BaseModel):
    """What can be read of a message that may be bad in every other way."""

    model_config = ConfigDict(defer_build=True, strict=True)


class _Named(_Envelope):
    id: Identifier | None = None


class _Versioned(_Envelope):
    v: int = VERSION


class _Typed(_Envelope):
    type: str = ""


E = TypeVar("E", bound=_Envelope)


_REQUESTS: dict[str, type[Request]] = {
    kind.model_fields["type"].default: kind for kind in get_args(get_args(Request)[0])
}


@cache
def _any_request() -> TypeAdapter[Request]:
    return TypeAdapter(Request)


def read_request(text: str) -> Request:
    data = text.encode(errors="surrogatepass")
    if len(data) > MAX_REQUEST_BYTES:
        raise Refusal(Reason.TOO_LARGE, f"a message holds at most {MAX_REQUEST_BYTES} bytes")
    # The validator of every request is slow to build, so it is kept for naming what is wrong with a bad one.
    with suppress(KeyError, ValidationError):
        return _REQUESTS[_read(_Typed, data).type].model_validate_json(data, strict=True)
    try:
        return _any_request().validate_json(data, strict=True)
    except ValidationError as error:
        fault = error.errors(include_input=False, include_url=False)[0]
    if _read(_Versioned, data).v != VERSION:
        raise Refusal(Reason.UNSUPPORTED_VERSION, f"this server speaks version {VERSION}")
    place = ".".join(str(part)[:32] for part in fault["loc"][:6]) or "message"
    raise Refusal(Reason.MALFORMED, f"{place}: {fault['type']}")


def request_id(text: str) -> str | None:
    """So that a refusal can name the message that it answers."""
    return _read(_Named, text.encode(errors="replace")).id


def _read(envelope: type[E], data: bytes) -> E:
    try:
        return envelope.model_validate_json(data)
    except ValidationError:
        return envelope()
