"""Which step follows which."""

from domain.cards import DECK
from domain.model.play import Play
from domain.model.terms import StepName


def has_rescue(play: Play) -> bool:
    """A card counts in a reserved seat, and where deaths hide it, or the night's length would give it away."""
    seats = play.hands if play.house_rules.hidden_cards else play.living_or_away
    return not play.is_quiet_night and any(DECK[play.hands[seat].card].brings_rescue for seat in seats)


def following_step(play: Play) -> tuple[StepName, int]:
    """The next step and its day. It depends on public facts alone."""
    match play.step.name:
        case StepName.LOBBY:
            return StepName.ELECTION, 1
        case StepName.HUNT if has_rescue(play):
            return StepName.RESCUE, play.day
        case StepName.HUNT | StepName.RESCUE:
            return StepName.ELECTION if play.election_called else StepName.MORNING, play.day + 1
        case StepName.MORNING if play.election_called:
            return StepName.ELECTION, play.day
        case StepName.MORNING | StepName.ELECTION if play.day > 1:
            return StepName.VOTE, play.day
        case StepName.VOTE:
            return StepName.EVENING, play.day
        case _:
            return StepName.HUNT, play.day


def is_morning(play: Play) -> bool:
    """A new election takes the place of a morning."""
    return play.step.name is StepName.MORNING or (play.step.name is StepName.ELECTION and play.day > 1)
