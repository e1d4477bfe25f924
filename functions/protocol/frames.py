"""API Gateway closes a socket on a frame over 32 KB, so a longer message travels in parts."""

import hashlib
from collections.abc import Iterable, Iterator

from pydantic_core import to_json

from functions.ports import Outbox
from functions.protocol.messages import Part

MAX_FRAME_BYTES = 32_000
# Quoting JSON as a string doubles its size at worst.
_SLICE_BYTES = MAX_FRAME_BYTES // 2 - 100


class FramingOutbox:
    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox

    def send(self, messages: Iterable[tuple[str, str]]) -> set[str]:
        return self._outbox.send((connection, frame) for connection, text in messages for frame in frames(text))


def frames(text: str) -> list[str]:
    data = text.encode()
    if len(data) <= MAX_FRAME_BYTES:
        return [text]
    # Named by its content: parts that bear one name can be mixed, whoever sent them.
    name, slices = hashlib.blake2b(data, digest_size=8).hexdigest(), list(_slices(data))
    return [
        to_json(Part(type="part", message=name, index=index, count=len(slices), text=piece)).decode()
        for index, piece in enumerate(slices)
    ]


def _slices(data: bytes) -> Iterator[str]:
    while data:
        piece = data[:_SLICE_BYTES].decode(errors="ignore")  # A character that was cut begins the next slice.
        yield piece
        data = data[len(piece.encode()) :]
