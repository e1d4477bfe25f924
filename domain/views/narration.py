"""What people wrote for the narration, which the pilots can read before it is told."""

from typing import Literal

from typing_extensions import TypedDict

from domain.model.game import Game
from domain.model.narration import Topic
from domain.model.refusals import Reason, require
from domain.model.roster import Member
from domain.model.terms import MemberId


class LineView(TypedDict):
    id: int
    topic: Topic
    text: str
    told: bool


class EpitaphView(TypedDict):
    member: MemberId
    text: str


class Writings(TypedDict):
    type: Literal["writings"]
    lines: list[LineView]
    epitaphs: list[EpitaphView]


def writings(game: Game, asker: Member) -> Writings:
    require(asker.is_pilot, Reason.NOT_A_PILOT)
    narration, members = game.roster.narration, game.roster.members.values()
    told = {(telling.topic, telling.line) for telling in narration.told}
    return {
        "type": "writings",
        "lines": [
            {"id": line.id, "topic": line.topic, "text": line.text, "told": (line.topic, line.text) in told}
            for line in narration.lines
        ],
        "epitaphs": [{"member": member.id, "text": member.epitaph} for member in members if member.epitaph],
    }
