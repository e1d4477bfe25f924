"""The game's nouns. Their values are stored and sent to phones, so they never change."""

from enum import StrEnum

MemberId = int
"""Anyone in a game: a player, a spectator or a meneur without a seat."""

Seat = int
"""The id of a member who plays."""

Instant = int
"""Milliseconds since the Unix epoch."""

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR


class Card(StrEnum):
    """Each has its rules in the module of `domain.cards` that bears its name. The order is for display alone."""

    KITESURFEUR = "kitesurfeur"
    PLANCHISTE = "planchiste"
    MONITEUR = "moniteur"
    SECOURISTE = "secouriste"
    DEHOOKE = "dehooke"
    CUPIDON = "cupidon"
    CROISSANT = "croissant"
    WINGFOILER = "wingfoiler"
    BATEAU = "bateau"
    LOCAL = "local"
    TRANSFUGE = "transfuge"
    LOUEUR = "loueur"


class Camp(StrEnum):
    KITESURFEURS = "kitesurfeurs"
    PLANCHISTES = "planchistes"


PLAIN_CARDS = {Camp.KITESURFEURS: Card.KITESURFEUR, Camp.PLANCHISTES: Card.PLANCHISTE}
"""They stand for their camps, and are the only cards that code outside `domain.cards` may name."""


class StepName(StrEnum):
    LOBBY = "lobby"
    ELECTION = "election"
    HUNT = "hunt"
    RESCUE = "rescue"
    MORNING = "morning"
    VOTE = "vote"
    EVENING = "evening"
    OVER = "over"


NIGHT = frozenset({StepName.HUNT, StepName.RESCUE})
RUNNING = frozenset(StepName) - {StepName.LOBBY, StepName.OVER}


class DecisionKind(StrEnum):
    TIEBREAK = "tiebreak"
    SHOT = "shot"
    SUCCESSION = "succession"


class Cause(StrEnum):
    """How a player died, as far as the village is told: hunt and potion are both `NIGHT`."""

    NIGHT = "night"
    VOTE = "vote"
    GRIEF = "grief"
    SHOT = "shot"
    ELIMINATED = "eliminated"
    REMOVED = "removed"


class Result(StrEnum):
    COUPLE = "couple"
    NOBODY = "nobody"
    KITESURFEURS = "kitesurfeurs"
    PLANCHISTES = "planchistes"
    STOPPED = "stopped"


class Rank(StrEnum):
    MENEUR = "meneur"
    CO_MENEUR = "co_meneur"
    GUEST = "guest"


class Contest(StrEnum):
    """What has places to fill: the hunt's victims, or the vote's designated."""

    HUNT = "hunt"
    VOTE = "vote"


class MoveKind(StrEnum):
    """What one undo takes back."""

    CLOSING = "closing"
    DECISION = "decision"
    CORRECTION = "correction"
    TWIST = "twist"
    STOP = "stop"


class Farewell(StrEnum):
    """Why a token no longer opens its game."""

    LEFT = "left"
    DISMISSED = "dismissed"
    MOVED = "moved"
