"""What API Gateway does in the cloud: holds the sockets, calls the handler, and enforces its limits."""

import asyncio
import secrets
from collections.abc import Callable, Iterable
from contextlib import suppress

from websockets import CloseCode, ConnectionClosed
from websockets.asyncio.server import ServerConnection, broadcast

from functions.handlers.runtime import HandlerFailed
from functions.telemetry import logger

MAX_FRAME_BYTES = 32 * 1024
SOCKET_SECONDS = 2 * 60 * 60

Handler = Callable[[str, str, str], None]
"""Takes a message's text, its connection and the phone's address."""


class Gateway:
    """Also the service's outbox. Handlers run on the event loop, one at a time, so writes never conflict."""

    def __init__(self, handler: Handler) -> None:
        self._handler = handler
        self._sockets: dict[str, ServerConnection] = {}

    async def serve(self, socket: ServerConnection) -> None:
        connection = secrets.token_urlsafe(12)
        self._sockets[connection] = socket
        try:
            with suppress(ConnectionClosed, TimeoutError):
                async with asyncio.timeout(SOCKET_SECONDS):
                    await self._relay(socket, connection)
        finally:
            del self._sockets[connection]

    def send(self, messages: Iterable[tuple[str, str]]) -> set[str]:
        gone = set()
        for connection, text in messages:
            if (socket := self._sockets.get(connection)) is None:
                gone.add(connection)
            elif len(text) * 4 > MAX_FRAME_BYTES and len(text.encode()) > MAX_FRAME_BYTES:
                logger.error("message too large to send")
            else:
                broadcast([socket], text)  # Writes without waiting for a slow phone.
        return gone

    async def _relay(self, socket: ServerConnection, connection: str) -> None:
        address = socket.remote_address[0]
        async for message in socket:
            if isinstance(message, bytes):
                await socket.close(CloseCode.UNSUPPORTED_DATA, "text only")
                return
            with suppress(HandlerFailed):
                self._handler(message, connection, address)
            await asyncio.sleep(0)  # Buffered messages would otherwise keep the loop to one socket.
