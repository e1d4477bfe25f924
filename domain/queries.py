"""What a member can ask to see. Secrets are asked for, never pushed."""

from typing import Annotated, Literal

from pydantic import Field

from domain.commands import Configure, Deal, Extend, Next, Resume, Undo
from domain.model.learned import LookAt
from domain.model.terms import Card
from domain.model.values import Model

TimedCommand = Deal | Next | Extend | Resume | Undo | Configure


class AskCard(Model):
    """What was just flipped, until it is put away."""

    type: Literal["card"] = "card"
    look: LookAt = "card"


class AskScreen(Model):
    """The secret screen. With alibis on, `card` is the one that the player claims."""

    type: Literal["screen"] = "screen"
    card: Card | None = None


class AskScreens(Model):
    """The secret screen of every card that may be claimed, so that a phone needn't ask again once one is."""

    type: Literal["screens"] = "screens"


class AskJournal(Model):
    """A page of the journal: the newest entries, or those before a given one."""

    type: Literal["journal"] = "journal"
    before: int | None = None


class AskStory(Model):
    """Every secret, a page of nights at a time: for an overseer, and for all once the game is over."""

    type: Literal["story"] = "story"
    from_day: int = 1


class AskGhosts(Model):
    """The ranking of the dead: for them alone, and for all once the game is over."""

    type: Literal["ghosts"] = "ghosts"


class AskLetters(Model):
    type: Literal["letters"] = "letters"


class AskWritings(Model):
    """For a pilot: the pilots' lines, and every epitaph."""

    type: Literal["writings"] = "writings"


class AskCodes(Model):
    """The seat codes that the sender has issued, and the meneur's recovery code."""

    type: Literal["codes"] = "codes"


class AskTrip(Model):
    """Whether the game would end by the last evening, if it were dealt at the set time, or else now."""

    type: Literal["trip"] = "trip"
    at_once: bool = False
    """For a deal made now, even if a time is set."""


class AskPreview(Model):
    """The hours that a pilot's command would lead to. It changes nothing."""

    type: Literal["preview"] = "preview"
    command: Annotated[TimedCommand, Field(discriminator="type")]


Query = Annotated[
    AskCard
    | AskScreen
    | AskScreens
    | AskJournal
    | AskStory
    | AskLetters
    | AskWritings
    | AskCodes
    | AskTrip
    | AskPreview
    | AskGhosts,
    Field(discriminator="type"),
]
