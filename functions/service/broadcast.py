"""Who is told of a change: only those whose view it changed."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from pydantic_core import to_json

from domain.model.game import Game
from domain.model.memo import remembering_last
from domain.model.refusals import Reason
from domain.model.terms import HOUR, Farewell, Instant, MemberId
from domain.views.own import own_view
from domain.views.public import PublicView, public_view
from functions.ports import Listener, Ports, Unavailable
from functions.protocol.messages import Bye, Revisions, View
from functions.storage.records import Record, StoredGame

SOCKET_LIFETIME = 3 * HOUR
"""API Gateway closes a socket after two."""
SOCKETS_PER_MEMBER = 6

_FAREWELLS = {Farewell.MOVED: Reason.SEAT_MOVED, Farewell.DISMISSED: Reason.SENT_AWAY}


@remembering_last
def _public(game: Game) -> PublicView:
    """One change needs it for the comparison, the updates and the reply, and the next compares with it."""
    return public_view(game)


def changed_views(before: Game, after: Game) -> tuple[bool, tuple[MemberId, ...]]:
    """Whether the public view changed, and if not, whose own did.

    Revisions count these changes and nothing else, so they can tell no more than the views do.
    """
    if _public(before) != _public(after):
        return True, ()
    return False, tuple(
        member for member in after.roster.members if own_view(before, member) != own_view(after, member)
    )


def revisions(stored_game: StoredGame, member: MemberId) -> Revisions:
    return {"public": stored_game.public_revision, "own": stored_game.own_revisions.get(member, 0)}


def view(stored_game: StoredGame, member: MemberId) -> View:
    game = stored_game.game
    return {
        "revisions": revisions(stored_game, member),
        "public": _public(game),
        "own": own_view(game, member),
    }


def why_signed_out(game: Game, token_hash: str) -> Reason:
    farewell = game.roster.former_tokens.get(token_hash)
    return _FAREWELLS.get(farewell, Reason.UNKNOWN_SEAT) if farewell else Reason.UNKNOWN_SEAT


class Broadcast:
    def __init__(self, ports: Ports) -> None:
        self._store, self._outbox = ports.store, ports.outbox

    def listen(self, code: str, token_hash: str, device: str, connection: str, now: Instant) -> Listener:
        listener = Listener(token_hash, device, connection, now + SOCKET_LIFETIME)
        self._store.add_listener(code, listener)
        return listener

    def tell(self, stored_game: StoredGame, record: Record, *, but: str | None) -> None:
        """The record is stored already, and heartbeats make up for a lost message, so nothing here may fail."""
        signs_out = any(event.type == "seat_moved" for event in record.events)
        if not (record.public or record.own or signs_out):
            return
        with suppress(Unavailable):
            listeners = self._store.listeners(stored_game.game.code)
            live = list(_live(listeners, record.at))
            gone = self._outbox.send(_messages(stored_game, record, [one for one in live if one.connection != but]))
            tokens = {member.token_hash for member in stored_game.game.roster.members.values()}
            kept = {one for one in live if one.connection not in gone and one.token_hash in tokens}
            for listener in listeners:
                if listener not in kept:
                    self._store.drop_listener(stored_game.game.code, listener)


def _live(listeners: list[Listener], now: Instant) -> Iterator[Listener]:
    sockets: Counter[str] = Counter()
    for listener in sorted(listeners, key=lambda one: -one.expires_at):
        sockets[listener.token_hash] += 1
        if now < listener.expires_at and sockets[listener.token_hash] <= SOCKETS_PER_MEMBER:
            yield listener


def _messages(stored_game: StoredGame, record: Record, listeners: list[Listener]) -> Iterator[tuple[str, str]]:
    game = stored_game.game
    members = {} if record.is_tombstone else {m.token_hash: m.id for m in game.roster.members.values()}
    # The public part is serialised once, and each viewer's own is added to it.
    opening = f'{{"type":"update","now":{record.at},"view":{{"public":{to_json(_public(game)).decode()},'
    for listener in listeners:
        member = members.get(listener.token_hash)
        if member is None:
            bye: Bye = {"type": "bye", "game": game.code, "reason": why_signed_out(game, listener.token_hash)}
            yield listener.connection, to_json(bye).decode()
        elif record.public or member in record.own:
            rest = to_json({"revisions": revisions(stored_game, member), "own": own_view(game, member)}).decode()
            yield listener.connection, f"{opening}{rest[1:]}}}"
