"""What the service needs from the world. AWS fills these ports in the cloud, and `infra.local` on one machine."""

import random
import secrets
import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from pydantic import ConfigDict

from domain.model.refusals import Reason, Refusal
from domain.model.terms import SECOND, Instant
from domain.model.values import Model
from functions.ports.push import Push


class Conflict(Exception):
    """That number of the log is taken."""


class Unavailable(Exception):
    """A port failed in a way that may pass. A write that ends so may still have committed."""

    def refusal(self) -> Refusal:
        """What a phone is told."""
        return Refusal(Reason.UNAVAILABLE)


class StorageFull(Unavailable):
    def refusal(self) -> Refusal:
        return Refusal(Reason.STORAGE_FULL)


class StorageDamaged(Unavailable):
    """The call met a part of the store that is corrupt, so no retry will help."""

    def refusal(self) -> Refusal:
        return Refusal(Reason.DAMAGED_GAME, "storage")


UNKNOWN_EXPIRY: Instant = 2**53 - 1
"""Stands for a stored expiry that can't be read."""


class StoredRecord(NamedTuple):
    number: int
    body: str
    expires_at: Instant


class Listener(NamedTuple):
    """A socket that is sent a game's views. A device's new socket replaces its last."""

    token_hash: str
    device: str
    connection: str
    expires_at: Instant


class Store(Protocol):
    """Reads are consistent. An item may outlive its `expires_at`, so callers check it."""

    def read(self, game: str, after: int) -> list[StoredRecord]:
        """The log's records past a number, in order. A damaged one comes with what can be read of it, if anything."""

    def append(self, game: str, record: StoredRecord) -> None:
        """Durable once it returns. Raises `Conflict` if the record's number is taken."""

    def snapshot(self, game: str) -> bytes | None: ...

    def save_snapshot(self, game: str, snapshot: bytes, expires_at: Instant) -> None: ...

    def purge(self, game: str, keep: int) -> None:
        """Deletes all that is kept of a game, but for one record of its log."""

    def listeners(self, game: str) -> list[Listener]: ...

    def add_listener(self, game: str, listener: Listener) -> None: ...

    def drop_listener(self, game: str, listener: Listener) -> None:
        """Does nothing if the device has a newer socket by now."""

    def count(self, key: str) -> int: ...

    def increment(self, key: str, expires_at: Instant) -> None: ...


class SettleTimer(Model):
    """All that a timer says: settle this game. It is harmless twice, late or stale."""

    # After a rollback, a timer that the newer release armed must still ring.
    model_config = ConfigDict(extra="ignore")

    game: str
    at: Instant


class Timers(Protocol):
    def arm(self, settle_timer: SettleTimer) -> None:
        """Has the timer handler called with this timer, at least once, at or after its time."""


class Outbox(Protocol):
    def send(self, messages: Iterable[tuple[str, str]]) -> set[str]:
        """Posts each text to its connection, and returns those that are gone. No failure stops the others.

        A text may be built only when it is asked for, so that the first can leave before the last is ready.
        """


class Environment:
    """Time and chance, which tests and simulations replace."""

    def now(self) -> Instant:
        return time.time_ns() // 1_000_000

    def back_off(self, at_most: int) -> None:
        time.sleep(random.uniform(0, at_most) / SECOND)

    def new_seed(self) -> str:
        return secrets.token_hex(16)


@dataclass(frozen=True)
class Ports:
    store: Store
    timers: Timers
    outbox: Outbox
    environment: Environment = field(default_factory=Environment)
    push: Push | None = None
