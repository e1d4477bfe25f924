"""The simulation can fail: each fault planted here breaks the rule that it should."""

import pytest

from domain.cards.powers import Power
from domain.model.values import replace
from domain.pace import due
from functions.aws.push_store import DynamoPushStore
from functions.aws.store import DynamoStore
from functions.ports import Conflict, Unavailable
from functions.ports.jobs import Bulletin
from functions.push import notices, notifier
from functions.push.notifier import Notifier
from functions.service import committing
from functions.service.broadcast import Broadcast
from functions.service.requests import Service
from functions.storage import snapshots
from functions.storage.reading import replayed_whole
from functions.storage.records import StoredGame
from infra.local.push_store import SqlitePushStore
from infra.local.store import SqliteStore
from tests.faults.simulation.playthrough import simulate
from tests.faults.simulation.push.inspector import DISCREET
from tests.faults.simulation.stores import stores_for
from tests.faults.simulation.violation import Violation
from tests.faults.test_choices import an_undo_forgets_later_choices
from tests.support.races import raising

MOST_GAMES = 400


def retries_are_applied_again(patch):
    has_applied = StoredGame.has_applied
    # It still refuses what was overtaken.
    patch.setattr(StoredGame, "has_applied", lambda stored_game, stamp: has_applied(stored_game, stamp) and False)


def late_commands_are_applied(patch):
    patch.setattr(
        StoredGame, "has_applied", lambda stored_game, stamp: stored_game.sender(stamp.member).has_sent(stamp)
    )


def an_action_that_loses_a_race_is_dropped(patch):
    commit = committing.Committer._commit

    def commit_or_forget(self, stored_game, now, change, *, sender):
        try:
            return commit(self, stored_game, now, change, sender=sender)
        except Conflict:
            if sender is None:
                raise
            return stored_game

    patch.setattr(committing.Committer, "_commit", commit_or_forget)


def commands_never_get_through(patch):
    patch.setattr(Service, "_act", raising(Unavailable))


def snapshots_forget_who_sent_what(patch):
    pack = snapshots.pack
    patch.setattr(snapshots, "pack", lambda stored_game: pack(replace(stored_game, senders={})))


def an_early_settle_timer_is_not_armed_again(patch):
    patch.setattr(committing.Committer, "fired", lambda self, settle_timer, now: self.settled(settle_timer.game, now))


def powers_never_run_out(patch):
    patch.setattr(
        Power, "status", lambda power, game, holder: "open" if game.play.step.name in power.steps else "later"
    )


def private_changes_have_no_revision(patch):
    changed_views = committing.changed_views
    patch.setattr(committing, "changed_views", lambda before, after: (changed_views(before, after)[0], ()))


def heartbeats_never_bring_a_view(patch):
    patch.setattr(Service, "_ping", lambda self, request, caller: {})


def updates_are_not_sent(patch):
    patch.setattr(Broadcast, "tell", lambda self, stored_game, record, but: None)


def deletion_forgets_to_purge(patch):
    for store in (SqliteStore, DynamoStore):
        patch.setattr(store, "purge", lambda self, game, keep: None)


def an_idle_game_never_pauses(patch):
    patch.setattr(due, "IDLE_DAYS", 1000)


def a_job_is_never_claimed(patch):
    for store in (SqlitePushStore, DynamoPushStore):
        patch.setattr(store, "claim", lambda self, game, name, expires_at: True)


def unsubscribing_does_nothing(patch):
    for store in (SqlitePushStore, DynamoPushStore):
        patch.setattr(store, "unsubscribe", lambda self, game, token_hash: None)


def a_late_bulletin_tells_of_the_game_as_it_was(patch):
    run = Notifier.run

    def run_on_the_past(self, job):
        log = self._repository._store.read(job.game, after=0)[: job.record] if isinstance(job, Bulletin) else []
        if log and log[0].number == 1:  # A deleted game has no past.
            return self._announce(replayed_whole(log), job, self._environment.now())
        return run(self, job)

    patch.setattr(Notifier, "run", run_on_the_past)


def staged_results_are_told(patch):
    patch.setattr(notices, "staged_headline", lambda game, entries: None)


def only_the_pack_is_called_to_play(patch):
    patch.setattr(notices, "_may_play", lambda game, member: not game.paused_at and member in game.play.pack)


def reminders_are_never_armed(patch):
    patch.setattr(notifier, "_would_nag", lambda bulletin, reminder: True)


PLANTED = {
    retries_are_applied_again: "no action is in the log twice",
    late_commands_are_applied: "no action overtakes a later one",
    an_undo_forgets_later_choices: "an acknowledged choice stands",
    an_action_that_loses_a_race_is_dropped: "an acknowledged action is in the log",
    commands_never_get_through: "a request is answered in the end",
    snapshots_forget_who_sent_what: "a snapshot equals the replay of its log",
    an_early_settle_timer_is_not_armed_again: "a deadline has a timer",
    powers_never_run_out: "a power is spent at most once",
    private_changes_have_no_revision: "equal revisions mean equal views",
    heartbeats_never_bring_a_view: "a heartbeat brings every phone up to date",
    updates_are_not_sent: "every phone is told of a change",
    an_idle_game_never_pauses: "an unattended game ends or pauses",
    deletion_forgets_to_purge: "the store holds the log, or a tombstone alone",
    a_job_is_never_claimed: "nobody is notified twice",
    unsubscribing_does_nothing: "only subscribers are notified",
    a_late_bulletin_tells_of_the_game_as_it_was: "a notification is true when sent",
    staged_results_are_told: "a staged result is withheld",
    only_the_pack_is_called_to_play: DISCREET,
    reminders_are_never_armed: "a notification that is due is sent",
}
SLOW_TO_SHOW = (staged_results_are_told, reminders_are_never_armed)


def first_violation():
    for seed in range(MOST_GAMES):
        try:
            simulate(seed, stores_for(seed))
        except Violation as violation:
            return seed, violation
    pytest.fail("the planted fault went unnoticed")


@pytest.mark.parametrize(
    "plant", [pytest.param(plant, marks=pytest.mark.full) if plant in SLOW_TO_SHOW else plant for plant in PLANTED]
)
def test_a_planted_fault_is_caught_and_its_seed_given(plant, monkeypatch):
    plant(monkeypatch)
    seed, violation = first_violation()
    assert violation.rule == PLANTED[plant]
    assert violation.__notes__[0].endswith(f"--seed {seed}")
