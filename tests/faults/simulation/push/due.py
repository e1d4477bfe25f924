"""Who is owed a notification for a record or a coming deadline, after the table in `docs/notifications.md`."""

from domain import events
from domain.model.places import places
from domain.model.settings import Pace
from domain.model.terms import MINUTE, NIGHT, Contest, StepName
from domain.pace import following_step
from domain.views.letters import letters_to

LEAST_TIME_FOR_A_REMINDER = 75 * MINUTE
_FOR_EVERYONE = {
    events.Dealt: "the deal",
    events.Elected: "a ballot's result",
    events.VoteClosed: "a ballot's result",
    events.Died: "a death",
    events.MayorNamed: "a new Maire",
    **dict.fromkeys((events.PlacesSet, events.HintGiven, events.Announced, events.Revived), "a twist"),
    events.Arrived: "an arrival",
    events.Undone: "an undo",
    events.Resumed: "a resumption",
    events.Ended: "the end",
}
OCCASIONS = (
    *dict.fromkeys(_FOR_EVERYONE.values()),
    *("dawn", "an automatic pause", "a call to play", "a decision", "a letter", "a refused deal"),
    *("a reminder to vote", "a reminder of dawn"),
)


def news_owed(caused, before, after):
    """Pairs of an occasion and those to be told of it."""
    play, everyone, kinds = after.play, list(after.roster.members), set(map(type, caused))
    yield from ((occasion, everyone) for kind, occasion in _FOR_EVERYONE.items() if kind in kinds)
    if play.day > before.play.day > 0:
        yield "dawn", everyone
    if any(type(event) is events.Paused and event.idle for event in caused):
        yield "an automatic pause", everyone
    if play.step.id != before.play.step.id and after.paused_at is None and _calls_to_play(after):
        yield "a call to play", play.living
    if play.decision and play.decision != before.play.decision and events.DecisionSet in kinds:
        is_new = not before.play.decision or before.play.decision.id != play.decision.id
        yield "a decision", [play.decision.seat] * is_new
    if events.LetterWritten in kinds and play.step.name not in NIGHT:
        yield "a letter", [one for one in everyone if len(letters_to(after, one)) > len(letters_to(before, one))]
    if events.DealFailed in kinds:
        yield "a refused deal", [member.id for member in after.roster.members.values() if member.is_pilot]


def has_a_reminder(game, now):
    step = game.play.step
    if game.timing.pace is not Pace.DAILY or game.paused_at is not None or step.deadline is None:
        return False
    ends_the_night = step.name in NIGHT and following_step(game.play)[0] not in NIGHT
    return (ends_the_night or _is_a_ballot(game)) and step.deadline - now >= LEAST_TIME_FOR_A_REMINDER


def reminder_owed(game):
    play = game.play
    if play.step.name in NIGHT:
        return "a reminder of dawn", play.living
    return "a reminder to vote", [seat for seat in play.living if _is_a_ballot(game) and not play.choice("vote", seat)]


def _calls_to_play(game):
    return game.play.step.name is StepName.HUNT or _is_a_ballot(game)


def _is_a_ballot(game):
    name = game.play.step.name
    return name is StepName.ELECTION or (name is StepName.VOTE and places(game, Contest.VOTE) > 0)
