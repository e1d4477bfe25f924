"""Snapshots are only a cache: one that can't be read is passed over, and the log is replayed."""

import zlib
from functools import cache

from pydantic import TypeAdapter, ValidationError

from domain.model.values import replace
from functions.storage.records import FORMAT, StoredGame

VERSION = 9
"""Raised with any change to the shape of a stored game, or to what replaying a log gives."""

# With the format in it, no release can get past a record that it can't read by way of a snapshot.
HEADER = f"planchistes-snapshot-{FORMAT}.{VERSION}\n".encode()

MAX_BYTES = 350_000


@cache
def _games() -> TypeAdapter[StoredGame]:
    return TypeAdapter(StoredGame)


def pack(stored_game: StoredGame) -> bytes:
    shallow = replace(stored_game, game=stored_game.game.without_history())
    return HEADER + zlib.compress(_games().dump_json(shallow), level=3)


def unpack(snapshot: bytes | None) -> StoredGame | None:
    if snapshot is None or not snapshot.startswith(HEADER):
        return None
    try:
        return _games().validate_json(zlib.decompress(snapshot.removeprefix(HEADER)))
    except (zlib.error, ValidationError):
        return None
