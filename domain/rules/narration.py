"""What people write to colour the game: each member's emoji and epitaph, and the pilots' own lines."""

import re
from typing import Literal

from domain.events import LineAdded, LineRemoved, Personalised
from domain.model.emojis import EMOJIS
from domain.model.limits import MAX_EPITAPH_LENGTH, MAX_LINE_LENGTH, MAX_PILOTS_LINES
from domain.model.narration import ABOUT_SOMEONE, PLACEHOLDER, Topic
from domain.model.refusals import Reason, require
from domain.model.roster import Member
from domain.model.terms import RUNNING, MemberId
from domain.model.text import clean_line
from domain.rules.command import LOBBY, BaseCommand, Control
from domain.rules.members import find_member
from domain.transaction import Transaction

# Brackets are easier to find than braces on some keyboards, and phones add spaces and capitals.
_TYPED_PLACEHOLDER = re.compile(r"[{\[]+ ?(?:name|nom|pr[ée]nom) ?[}\]]+", re.IGNORECASE)
_EMOJI_STYLE = "\N{VARIATION SELECTOR-16}"


class Personalise(BaseCommand):
    """Only before the deal, so that neither can tell anything of a card."""

    steps = LOBBY
    type: Literal["personalise"] = "personalise"
    emoji: str | None
    epitaph: str | None


def personalise(tx: Transaction, command: Personalise, member: Member) -> None:
    emoji = command.emoji.removesuffix(_EMOJI_STYLE) if command.emoji else None
    require(emoji is None or emoji in EMOJIS, Reason.UNKNOWN_EMOJI)
    epitaph = clean_line(command.epitaph or "")
    require(len(epitaph or "") <= MAX_EPITAPH_LENGTH, Reason.EPITAPH_TOO_LONG)
    if (emoji, epitaph) != (member.emoji, member.epitaph):
        tx.emit(Personalised(member=member.id, emoji=emoji, epitaph=epitaph))


class EraseEpitaph(Control):
    type: Literal["erase_epitaph"] = "erase_epitaph"
    member: MemberId


def erase_epitaph(tx: Transaction, command: EraseEpitaph, pilot: Member) -> None:
    author = find_member(tx.game, command.member)
    require(author.epitaph, Reason.NO_CHANGE)
    tx.emit(Personalised(member=author.id, emoji=author.emoji, epitaph=None))


class AddLine(Control):
    steps = LOBBY | RUNNING
    type: Literal["add_line"] = "add_line"
    topic: Topic
    text: str
    """With `{name}` where the player's name goes, unless it tells a dawn."""


def add_line(tx: Transaction, command: AddLine, pilot: Member) -> None:
    narration, topic = tx.game.roster.narration, command.topic
    text = _TYPED_PLACEHOLDER.sub(PLACEHOLDER, clean_line(command.text) or "")
    require(text, Reason.TEXT_EMPTY)
    require(len(text) <= MAX_LINE_LENGTH, Reason.LINE_TOO_LONG)
    if topic in ABOUT_SOMEONE:
        require(PLACEHOLDER in text, Reason.LINE_NEEDS_A_NAME)
    else:
        require(PLACEHOLDER not in text, Reason.LINE_TAKES_NO_NAME)
    require(all((line.topic, line.text) != (topic, text) for line in narration.lines), Reason.NO_CHANGE)
    require(len(narration.lines) < MAX_PILOTS_LINES, Reason.TOO_MANY_LINES)
    tx.emit(LineAdded(line=narration.lines_added + 1, topic=topic, text=text))


class RemoveLine(Control):
    """It is drawn no more. Where it was already told, it stays."""

    steps = LOBBY | RUNNING
    type: Literal["remove_line"] = "remove_line"
    line: int


def remove_line(tx: Transaction, command: RemoveLine, pilot: Member) -> None:
    require(any(line.id == command.line for line in tx.game.roster.narration.lines), Reason.NO_CHANGE)
    tx.emit(LineRemoved(line=command.line))
