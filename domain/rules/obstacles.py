"""What bars a correction or a coup de théâtre, whoever it is aimed at.

The rules refuse and the desk offers by this one list. It reads public facts alone.
"""

from collections.abc import Callable

from domain.cards.powers import VOTE, Holder
from domain.model.game import Game
from domain.model.play import Play
from domain.model.refusals import Reason, Refusal
from domain.model.terms import Card, Seat, StepName

HINT_SIZE = 3


def may_come_back(play: Play) -> list[Seat]:
    return [seat for seat in play.dead if not play.has_left(seat)]


def may_be_hinted_at(game: Game) -> list[Seat]:
    """A player whose card is public would narrow a hint down to the other two."""
    play = game.play
    return [seat for seat in play.living if not (game.settings.is_trip and seat in play.revealed)]


def _hint_may_lack_a_culprit(game: Game) -> bool:
    """Whether, for all that the village knows, the only ones left to hunt have a public card."""
    play = game.play
    unnamed = (play.hands[seat] for seat in set(play.living).difference(may_be_hinted_at(game)))
    if not any(hand.card is Card.PLANCHISTE or hand.converted_on is not None for hand in unnamed):
        return False
    return play.hidden_cards().count(Card.PLANCHISTE) <= len(play.hands.keys() - play.living - play.revealed)


def _vote_is_shut(game: Game) -> bool:
    return all(VOTE.status(game, Holder(seat)) != "open" for seat in game.play.living)


# For each command, the first that holds applies.
_OBSTACLES: tuple[tuple[str, Reason, Callable[[Game], bool]], ...] = (
    ("name_mayor", Reason.WRONG_STEP, lambda game: game.play.mayor is None),
    ("cast_ballot", Reason.WRONG_STEP, _vote_is_shut),
    ("call_election", Reason.NO_CHANGE, lambda game: game.play.election_called),
    ("call_election", Reason.NO_CHANGE, lambda game: game.play.step.name is StepName.ELECTION),
    ("draw_comeback", Reason.NOBODY_IS_DEAD, lambda game: not may_come_back(game.play)),
    # While a last act is pending, no Planchiste may be left: refusing for that would tell.
    ("give_hint", Reason.DECISION_PENDING, lambda game: bool(game.play.last_acts)),
    ("give_hint", Reason.TOO_FEW_PLAYERS, lambda game: len(may_be_hinted_at(game)) <= HINT_SIZE),
    ("give_hint", Reason.NO_PLANCHISTE, _hint_may_lack_a_culprit),
)


def obstacles(game: Game) -> dict[str, Reason]:
    """By type of command."""
    return {command: reason for command, reason, holds in reversed(_OBSTACLES) if holds(game)}


def require_no_obstacle(game: Game, command_type: str) -> None:
    if reason := obstacles(game).get(command_type):
        raise Refusal(reason)
