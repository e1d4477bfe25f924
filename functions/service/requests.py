"""Answers a phone's message, or a timer."""

from contextlib import suppress

from pydantic_core import to_json

from domain.commands import Delete, LinkRematch, Rematch
from domain.decide import Sent, decide
from domain.model.game import HistoryNeeded
from domain.model.refusals import Reason, Refusal
from domain.model.values import replace
from domain.views.answers import answer
from functions.ports import Ports, SettleTimer, Unavailable
from functions.protocol import messages as protocol
from functions.protocol.frames import FramingOutbox
from functions.protocol.messages import Ok, Payload, Refused, Request
from functions.service.allowance import check_allowance
from functions.service.auth import Caller, game_code, hash_token, identify
from functions.service.broadcast import revisions, view
from functions.service.committing import Committer, Draft
from functions.service.joining import Joining
from functions.service.older_pages import require_page_can_draw
from functions.service.rate_limits import Policy, RateLimits
from functions.service.repeats import Repeats, is_repeat
from functions.service.salvage import delete_damaged
from functions.storage.records import Stamp, StoredGame

_WithoutASeat = protocol.Peek | protocol.Create | protocol.Join | protocol.Reclaim | protocol.Claim


class Service:
    def __init__(self, ports: Ports, policy: Policy | None = None) -> None:
        self.ports = ports = replace(ports, outbox=FramingOutbox(ports.outbox))
        self.committer = Committer(ports)
        self._policy = policy or Policy()
        self._rate_limits = RateLimits(ports.store, self._policy)
        self._repeats = Repeats()
        self._joining = Joining(self.committer, self._rate_limits, ports.environment)

    def receive(self, text: str, connection: str, address: str) -> Reason | None:
        """Replies on the connection, and returns the reason if the reply is a refusal."""
        caller = Caller(connection, address, self.ports.environment.now())
        try:
            self._rate_limits.pace(connection, caller.now)
            request = protocol.read_request(text)
            self._reply(caller, {"type": "ok", "id": request.id, "now": caller.now, **self._serve(request, caller)})
        except Refusal as refusal:
            return self._refuse(caller, text, refusal)
        except Unavailable as failure:
            return self._refuse(caller, text, failure.refusal())
        except Exception:
            self._refuse(caller, text, Refusal(Reason.INTERNAL_ERROR))
            raise
        return None

    def settle_timer(self, settle_timer: SettleTimer) -> None:
        self.committer.fired(settle_timer, self.ports.environment.now())

    def _serve(self, request: Request, caller: Caller) -> Payload:
        match request:
            case protocol.Act(command=Delete()):
                return self._delete(request, caller)
            case protocol.Act():
                return self._act(request, caller)
            case protocol.Ping():
                return self._ping(request, caller)
            case protocol.Ask():
                return self._ask(request, caller)
            case protocol.Hello():
                code = identify(self._current(request, caller), request.token)[0].game.code
                return self._watch(code, request.token, request.device, caller)
            case protocol.PushKey() | protocol.Subscribe() | protocol.Unsubscribe():
                return self.committer.notifications.serve(
                    request, identify(self._current(request, caller), request.token)[0]
                )
            case _:
                return self._welcome(request, caller)

    def _welcome(self, request: _WithoutASeat, caller: Caller) -> Payload:
        match request:
            case protocol.Peek():
                return {"invitation": self._joining.peek(request, caller)}
            case protocol.Create():
                return self._watch(self._joining.create(request, caller), request.token, request.device, caller)
            case protocol.Join() | protocol.Reclaim():
                return self._watch(self._joining.enter(request, caller), request.token, request.device, caller)
            case protocol.Claim():
                if (unanswered := self._joining.claim(request, caller)) is not None:
                    return unanswered
                return self._watch(game_code(request.game, Reason.UNKNOWN_GAME), request.token, request.device, caller)

    def _current(self, request: protocol.SeatRequest, caller: Caller) -> StoredGame | None:
        return self.committer.current(game_code(request.game, Reason.UNKNOWN_SEAT), caller.now)

    def _watch(self, code: str, token: str, device: str, caller: Caller) -> Payload:
        # Listening comes before the load, so that no change can fall between the two.
        self.committer.broadcast.listen(code, hash_token(token), device, caller.connection, caller.now)
        stored_game, member = identify(self.committer.repository.load(code, caller.now), token)
        return {"view": view(stored_game, member.id)}

    def _ping(self, request: protocol.Ping, caller: Caller) -> Payload:
        stored_game, member = identify(self._current(request, caller), request.token)
        if request.revisions == revisions(stored_game, member.id):
            return {}
        # A late hello from the phone's last socket may have taken this one's place.
        code, socket = stored_game.game.code, caller.connection
        with suppress(Unavailable):
            if all(listener.connection != socket for listener in self.ports.store.listeners(code)):
                return self._watch(code, request.token, socket, caller)
        return {"view": view(stored_game, member.id)}

    def _ask(self, request: protocol.Ask, caller: Caller) -> Payload:
        def answer_from(found: StoredGame | None) -> Payload:
            stored_game, member = identify(found, request.token)
            return {"answer": answer(stored_game.game, member.id, request.query, caller.now)}

        try:
            return answer_from(self._current(request, caller))
        except HistoryNeeded:
            code = game_code(request.game, Reason.UNKNOWN_SEAT)
            return answer_from(self.committer.repository.replay(code, caller.now))

    def _act(self, request: protocol.Act, caller: Caller) -> Payload:
        def apply(stored_game: StoredGame) -> Draft | None:
            _, member = identify(stored_game, request.token)
            stamp = Stamp(member=member.id, device=request.device, seq=request.seq, id=request.id)
            unstored = self._repeats.sender(stored_game.game, member.id)
            if unstored.has_sent(stamp) or stored_game.has_applied(stamp):
                return None
            unstored.require_newer(stamp)
            check_allowance(self._policy, stored_game, member, request.command, draw_on_reserve)
            decided = decide(stored_game.game, Sent(member.id, request.command), caller.now)
            require_page_can_draw(request.command, decided)
            if is_repeat(stored_game, decided.game, request.command, stamp):
                self._repeats.remember(stored_game.game, stamp)
                return None
            if isinstance(request.command, Rematch):
                link = LinkRematch(self._joining.rematch(decided.game, caller))
                decided = decided.followed_by(decide(decided.game, link, caller.now))
            return Draft(decided, stamp)

        code = game_code(request.game, Reason.UNKNOWN_SEAT)
        with self._rate_limits.reserve(code, caller.now) as draw_on_reserve:
            stored_game = self.committer.change(code, caller.now, apply, sender=caller.connection)
        if stored_game is None:
            raise Refusal(Reason.UNKNOWN_SEAT)
        if isinstance(request.command, Delete):
            self._joining.rematches.forget(stored_game.game, caller.now)
            return {}
        if (member := stored_game.game.roster.holder_of(hash_token(request.token))) is None:
            return {}
        payload: Payload = {"view": view(stored_game, member.id)}
        if request.then:
            with suppress(Refusal, HistoryNeeded):
                payload["answer"] = answer(stored_game.game, member.id, request.then, caller.now)
        return payload

    def _delete(self, request: protocol.Act, caller: Caller) -> Payload:
        try:
            return self._act(request, caller)
        except Refusal as refusal:
            if refusal.reason is not Reason.DAMAGED_GAME:
                raise
        delete_damaged(self.ports, game_code(request.game, Reason.UNKNOWN_SEAT), request.token, caller.now)
        return {}

    def _refuse(self, caller: Caller, text: str, refusal: Refusal) -> Reason:
        request_id, reason = protocol.request_id(text), refusal.reason
        self._reply(
            caller, Refused(type="refused", id=request_id, now=caller.now, reason=reason, detail=refusal.detail)
        )
        return reason

    def _reply(self, caller: Caller, reply: Ok | Refused) -> None:
        self.ports.outbox.send([(caller.connection, to_json(reply).decode())])
