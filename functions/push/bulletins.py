"""What in a change is worth a notification. It runs on every action, so it only compares."""

from domain.model.game import Game
from domain.model.roster import Letter
from domain.model.terms import NIGHT, RUNNING, Instant, StepName
from functions.ports.jobs import Bulletin
from functions.push.reminders import BALLOT_STEPS, reminder_of

CALLING_STEPS = BALLOT_STEPS | {StepName.HUNT}

HEADLINES = {
    "ended": "end",
    "undone": "undo",
    "dealt": "deal",
    "dawn": "dawn",
    "tie": "verdict",
    "vote_closed": "verdict",
    "tie_broken": "verdict",
    "nobody_picked": "verdict",
    "tie_unbroken": "verdict",
    "nobody_designated": "verdict",
    "spared": "verdict",
    "elected": "election",
    "announcement": "twist",
    "hint": "twist",
    "places": "twist",
    "election_called": "twist",
    "revived": "twist",
    "died": "news",
    "new_mayor": "news",
    "arrived": "news",
    "deal_failed": "no_deal",
    "dozed_off": "pause",
}
"""The journal's entries that are told. Of several in one change, the first here gives the title."""


def bulletin_of(before: Game, after: Game, record: int, at: Instant) -> Bulletin | None:
    written = after.journal if after.entries_written > before.entries_written else ()
    entries = tuple(one["id"] for one in written if one["id"] > before.entries_written and one["kind"] in HEADLINES)
    step, pending = after.play.step, after.play.decision
    resumes = before.paused_at is not None and after.paused_at is None and step.name in RUNNING
    opened = step.id if (resumes or step.id != before.play.step.id) and step.name in CALLING_STEPS else None
    earlier = None if resumes else before.play.decision
    decision = pending.id if pending and (earlier is None or earlier.id != pending.id) else None
    letters = {letter.to for letter in _letters_told(after) - _letters_told(before) if letter.to is not None}
    moves_reminder = reminder_of(after) not in (None, reminder_of(before))
    if not (entries or resumes or opened or decision or letters or moves_reminder):
        return None
    return Bulletin(
        game=after.code,
        at=at,
        record=record,
        entries=entries,
        step=opened,
        resumes=resumes,
        decision=decision,
        letters=tuple(sorted(letters)),
        moves_reminder=moves_reminder,
    )


def _letters_told(game: Game) -> set[Letter]:
    """One written at night waits for dawn: a phone that lit up alone in the dormitory would look like a role's."""
    newest = game.last_id
    if game.play.step.name in NIGHT:
        newest = next((move.id for move in reversed(game.moves) if move.step not in NIGHT), 0)
    return {letter for letter in game.roster.letters if letter.id <= newest and letter.is_delivered_by(game.play.day)}
