"""What the public journal says of each event, given the game just before it."""

from collections.abc import Callable
from typing import Any, cast

from domain import events
from domain.evolve.narration import narrated
from domain.model.game import Game
from domain.model.journal import Entry, Note, NoteKind
from domain.model.moves import name_of_last_move
from domain.model.terms import NIGHT, Instant, StepName
from domain.model.values import replace

_OUTLASTS_UNDO = (events.Piloted, events.Undone, events.SeatMoved, events.Paused, events.Admitted, events.Arrived)
_SETTING_ACTS = ("compose", "configure", "add_line", "remove_line")
_OPENINGS: dict[StepName, NoteKind] = {
    StepName.ELECTION: "election_opened",
    StepName.HUNT: "nightfall",
    StepName.VOTE: "vote_opened",
}


def write(game: Game, event: events.Event, notes: list[Note], at: Instant) -> Game:
    lasting = type(event) in _OUTLASTS_UNDO or (type(event) is events.Announced and not event.at_dawn)
    for note in notes:
        number = game.entries_written + 1
        stamp = {
            "id": number,
            "at": at,
            "day": game.play.day,
            "caused_by": None if lasting else game.last_move_id,
        }
        earlier = game.journal[:-1] if _repeats_a_setting(game, note) else game.journal
        game = narrated(replace(game, journal=(*earlier, cast(Entry, {**note, **stamp})), entries_written=number))
    return game


def _repeats_a_setting(game: Game, note: Note) -> bool:
    """A run of taps on the same setting makes one entry."""
    if note.get("act") not in _SETTING_ACTS or not game.journal:
        return False
    last = game.journal[-1]
    return (last.get("act"), last.get("by")) == (note["act"], note["by"])


def _dealt(game: Game, event: events.Dealt) -> list[Note]:
    return [{"kind": "dealt"}]


def _deal_failed(game: Game, event: events.DealFailed) -> list[Note]:
    return [{"kind": "deal_failed"}]


def _step_opened(game: Game, event: events.StepOpened) -> list[Note]:
    dawn: list[Note] = [{"kind": "dawn"}] if game.play.step.name in NIGHT and event.day > game.play.day else []
    opening = _OPENINGS.get(event.step.name)
    return [*dawn, {"kind": opening}] if opening else dawn


def _elected(game: Game, event: events.Elected) -> list[Note]:
    return [{"kind": "elected", "players": [event.mayor], "ballots": list(event.ballots), "drawn": event.drawn}]


def _mayor_named(game: Game, event: events.MayorNamed) -> list[Note]:
    note: Note = {"kind": "new_mayor", "players": [event.mayor]}
    if event.succeeds is not None:
        note["actor"] = event.succeeds
    return [note]


def _vote_closed(game: Game, event: events.VoteClosed) -> list[Note]:
    note: Note = {"kind": "vote_closed", "ballots": list(event.ballots), "amount": event.places}
    if event.blank:
        note["blank"] = list(event.blank)
    if game.play.mayor is not None:
        note["actor"] = game.play.mayor
    return [note]


def _tied(game: Game, event: events.Tied) -> list[Note]:
    note: Note = {"kind": "tie", "players": list(event.tie.tied)}
    if event.tie.with_nobody:
        note["with_nobody"] = True
    return [note]


def _tie_broken(game: Game, event: events.TieBroken) -> list[Note]:
    if event.picked is None:
        assert game.play.tie
        return [{"kind": "nobody_picked", "actor": event.mayor, "players": list(game.play.tie.tied)}]
    return [{"kind": "tie_broken", "actor": event.mayor, "players": [event.picked]}]


def _verdict_reached(game: Game, event: events.VerdictReached) -> list[Note]:
    return [] if event.designated else [{"kind": "nobody_designated"}]


def _spared(game: Game, event: events.Spared) -> list[Note]:
    return [{"kind": "spared", "players": [event.seat], "card": event.by}]


def _died(game: Game, event: events.Died) -> list[Note]:
    note: Note = {"kind": "died", "players": [event.seat], "cause": event.cause}
    if not game.play.house_rules.hidden_cards:
        hand = game.play.hands[event.seat]
        note["card"] = hand.card
        if hand.converted_on is not None and hand.camp:
            note["camp"] = hand.camp
    if event.shooter is not None:
        note["actor"] = event.shooter
    return [note]


def _shot_settled(game: Game, event: events.ShotSettled) -> list[Note]:
    return [] if event.fired else [{"kind": "no_shot", "players": [event.seat]}]


def _revived(game: Game, event: events.Revived) -> list[Note]:
    return [{"kind": "revived", "players": [event.seat], "drawn": event.drawn}]


def _admitted(game: Game, event: events.Admitted) -> list[Note]:
    return [{"kind": "admitted", "players": [event.seat]}]


def _arrived(game: Game, event: events.Arrived) -> list[Note]:
    return [{"kind": "arrived", "players": [event.member], "subject": game.roster.members[event.member].name}]


def _places_set(game: Game, event: events.PlacesSet) -> list[Note]:
    return [{"kind": "places", "contest": event.contest, "amount": event.places}]


def _election_called(game: Game, event: events.ElectionCalled) -> list[Note]:
    return [{"kind": "election_called"}]


def _hint_given(game: Game, event: events.HintGiven) -> list[Note]:
    return [{"kind": "hint", "players": list(event.suspects)}]


def _announced(game: Game, event: events.Announced) -> list[Note]:
    return [{"kind": "announcement", "by": event.author, "text": event.text}]


def _undone(game: Game, event: events.Undone) -> list[Note]:
    note: Note = {"kind": "undone", "move": game.moves[-1].kind, "step": game.moves[-1].step}
    if event.later is None:
        return [note]
    name = name_of_last_move(game)
    if "act" in name:
        # Release 1.0.0's pages tell any entry with an `act` as that control being used.
        note["undone_act"] = name.pop("act")
    return [cast(Note, {**note, **name, "choose_again": event.later == "dropped"})]


def _seat_moved(game: Game, event: events.SeatMoved) -> list[Note]:
    if event.through == "own_code":
        return []
    note: Note = {"kind": "seat_moved", "subject": game.roster.members[event.member].name}
    if event.through == "recovery_code":
        note["recovered"] = True
    return [note]


def _paused(game: Game, event: events.Paused) -> list[Note]:
    return [{"kind": "dozed_off"}] if event.idle else []


def _ended(game: Game, event: events.Ended) -> list[Note]:
    return [{"kind": "ended", "result": event.result}]


def _piloted(game: Game, event: events.Piloted) -> list[Note]:
    note: Note = {"kind": "piloted", "by": event.by, "act": event.act}
    if event.subject is not None:
        note["subject"] = event.subject
    if event.amount is not None:
        note["amount"] = event.amount
    if event.text is not None:
        note["text"] = event.text
    return [note]


NOTES: dict[type, Callable[[Game, Any], list[Note]]] = {
    events.Dealt: _dealt,
    events.DealFailed: _deal_failed,
    events.StepOpened: _step_opened,
    events.Elected: _elected,
    events.MayorNamed: _mayor_named,
    events.VoteClosed: _vote_closed,
    events.Tied: _tied,
    events.TieBroken: _tie_broken,
    events.VerdictReached: _verdict_reached,
    events.Spared: _spared,
    events.Died: _died,
    events.ShotSettled: _shot_settled,
    events.Revived: _revived,
    events.Admitted: _admitted,
    events.Arrived: _arrived,
    events.PlacesSet: _places_set,
    events.ElectionCalled: _election_called,
    events.HintGiven: _hint_given,
    events.Announced: _announced,
    events.Undone: _undone,
    events.SeatMoved: _seat_moved,
    events.Paused: _paused,
    events.Ended: _ended,
    events.Piloted: _piloted,
}
