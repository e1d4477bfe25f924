"""An acknowledged choice stands under a meddling pilot, and the model that says so can fail."""

import pytest

from domain.events import ChoiceDropped, Chose, Undone, Withdrew
from domain.rules import undo
from domain.transaction import Transaction
from tests.faults.simulation.choices import RULE, SETTINGS
from tests.faults.simulation.meddling import meddle
from tests.faults.simulation.violation import Violation
from tests.support.floors import run_until_met

SHORT_RUN, FULL_RUN, MOST_GAMES = 20, 1000, 200
FATES = (
    "counted",
    "counted as blank",
    "made before an undo",
    "brought back",
    "asked for again",
    "replaced by a proxy",
    "shown as dropped",
    "dropped in secret",
)


@pytest.mark.parametrize("games", [SHORT_RUN, pytest.param(FULL_RUN, marks=pytest.mark.full)])
def test_choices_stand_through_corrections_twists_undos_and_proxy_ballots(games):
    run_until_met({("choice", fate): 1 for fate in (*FATES, *SETTINGS)}, meddle, range(games), spare=MOST_GAMES)


def rewrite(patch, kind, instead):
    """Each event of that kind is replaced by what `instead` makes of it, if anything."""
    emit = Transaction.emit

    def emit_another(tx, event):
        if event := instead(tx, event) if type(event) is kind else event:
            emit(tx, event)

    patch.setattr(Transaction, "emit", emit_another)


def an_undo_forgets_later_choices(patch):
    patch.setattr(undo, "_keep_choices", lambda tx, later: None)


def an_undo_forgets_later_withdrawals(patch):
    rewrite(patch, Withdrew, lambda tx, event: None if Undone in map(type, tx.events) else event)


def an_undo_drops_later_choices_and_says_so(patch):
    def drop(tx, seat, power, choice):
        undo.drop_choice(tx, seat, power.name, choice.targets, "undone")

    patch.setattr(undo, "_choose_again", drop)


def an_undo_does_not_ask_to_choose_again(patch):
    rewrite(patch, Undone, lambda tx, event: event if event.later == "kept" else Undone(move=event.move))


def a_death_drops_choices_silently(patch):
    rewrite(patch, ChoiceDropped, lambda tx, event: Withdrew(seat=event.seat, power=event.power))


def a_proxy_ballot_goes_unsaid(patch):
    rewrite(patch, Chose, lambda tx, event: event.model_copy(update={"proxy": None}))


PLANTED = (
    an_undo_forgets_later_choices,
    an_undo_forgets_later_withdrawals,
    an_undo_drops_later_choices_and_says_so,
    an_undo_does_not_ask_to_choose_again,
    a_death_drops_choices_silently,
    a_proxy_ballot_goes_unsaid,
)


@pytest.mark.parametrize("plant", PLANTED)
def test_a_planted_fault_is_caught(plant, monkeypatch):
    plant(monkeypatch)
    with pytest.raises(Violation, match=RULE):
        list(map(meddle, range(MOST_GAMES)))
