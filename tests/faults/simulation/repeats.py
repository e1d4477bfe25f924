"""Whether a command that was acknowledged and not stored had asked for what was already so."""

from pydantic_core import to_json

from domain.commands import COMMANDS, Right
from domain.decide import Sent, decide
from domain.model.refusals import Refusal
from functions.service.auth import hash_token

_SETTERS = ("configure", "compose", "rename")


def was_already_so(request, game, now):
    kind, member = COMMANDS[request["command"]["type"]], game.roster.holder_of(hash_token(request["token"]))
    is_setter = request["command"]["type"] in _SETTERS
    if member is None or not (is_setter or kind.right in (Right.MEMBER, Right.PLAYER)):
        return False
    try:
        after = decide(game, Sent(member.id, kind.model_validate_json(to_json(request["command"]))), now).game
    except Refusal:
        return False
    is_unchanged = all(
        getattr(after, part) == getattr(game, part) for part in ("roster", "learned", "signals", "afterlife")
    )
    return is_unchanged and (is_setter or after.play == game.play)
