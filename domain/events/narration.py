"""Events of what people write to colour the game: emojis, epitaphs and the pilots' lines."""

from typing import Literal

from domain.model.narration import Topic
from domain.model.terms import MemberId
from domain.model.values import Model


class Personalised(Model):
    type: Literal["personalised"] = "personalised"
    member: MemberId
    emoji: str | None
    epitaph: str | None


class LineAdded(Model):
    type: Literal["line_added"] = "line_added"
    line: int
    topic: Topic
    text: str


class LineRemoved(Model):
    type: Literal["line_removed"] = "line_removed"
    line: int


NarrationEvent = Personalised | LineAdded | LineRemoved
