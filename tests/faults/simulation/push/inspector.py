"""What must hold of each notification, and that those which are due are sent.

A notifier reads the game and posts a moment later, so a notification must be right for some state of the game since
its job began. It is due only if nothing went wrong on the server since its cause, and the game hasn't moved on.
"""

from domain.model.afterlife import Afterlife
from domain.model.terms import HOUR, SECOND
from domain.model.values import replace
from functions.ports.jobs import Bulletin
from functions.push import notifier
from functions.push.wording import Wording
from functions.service import notifications
from tests.faults.simulation.push import due
from tests.faults.simulation.push.reading import statements
from tests.faults.simulation.push.truth import Reader, falsehoods, spoilers
from tests.faults.simulation.violation import check

DISCREET = "no notification depends on a hidden card or on the dead's play"
TRIALS = (
    *("a deleted game", "a second copy", "undone news", "a stale reminder", "a lost seat", "an ended subscription"),
    "no notifier to take it",
)
"""What a job may meet."""
TIME_TO_SEND = SECOND
"""More than all the calls of a service and a notifier take, when none stalls."""


class Run:
    """One try at a job."""

    def __init__(self, job, attempt, now, history):
        self.job, self.attempt, self.began_at, self.history = job, attempt, now, history
        self.first_state, self.was_deleted = len(history.stored_games) - 1, history.deleted
        self.found_gone, self.is_finished = [], False

    @property
    def games(self):
        """Each state that the notifier may have read."""
        return [stored_game.game for stored_game in self.history.stored_games[self.first_state :]]

    @property
    def written(self):
        if not isinstance(self.job, Bulletin):
            return range(0)
        before, after = _around(self.history, self.job.record)
        return range(before.entries_written + 1, after.entries_written + 1)


class Inspector:
    def __init__(self, sim):
        self._sim, self._tally, self._subscriptions = sim, sim.tally, sim.push_store
        self._sent, self._ran = set(), set()
        self._reminder_set_at = {}
        """By game. Only that record's job arms the reminder, so trouble since then may have lost it."""

    def follow(self, history, record):
        """A record has just been stored."""
        if not self._sim.notifies or record.is_tombstone or len(history.stored) == 1:
            return
        number, agenda = len(history.stored), self._sim.agenda
        before, after = _around(history, number)
        if owed := list(due.news_owed(record.events, before, after)):
            agenda.plan(TIME_TO_SEND, self._check_news_sent, history, number, record.at, owed)
        if _schedule(before) != _schedule(after):
            self._reminder_set_at[after.code] = record.at
        if _moment(before) != _moment(after) and due.has_a_reminder(after, record.at):
            wait = after.play.step.deadline - HOUR + TIME_TO_SEND - agenda.now
            agenda.plan(wait, self._check_reminder_sent, history, number, self._reminder_set_at[after.code])

    def check_bulletin(self, bulletin):
        history = self._sim.auditor.games[bulletin.game]
        if not history.deleted:
            twins = map(_with_other_secrets, _around(history, bulletin.record))
            check(notifications.bulletin_of(*twins, bulletin.record, bulletin.at) == bulletin, DISCREET, bulletin)

    def check_posts(self, run, parcels):
        check(not run.was_deleted, "a deleted game sends nothing", run.job)
        for parcel in parcels:
            self._sim.note("push", parcel.to.subscription.endpoint, parcel.text)
            self._check_post(run, parcel)
            if self._is_forgotten(parcel.to):
                run.found_gone.append(parcel.to)

    def finished(self, run):
        run.is_finished = True
        for subscriber in run.found_gone:
            self._subscriptions.found_gone(run.job.game, subscriber, run.began_at)
        self._note_what_was_met(run)
        self._ran.add(run.job)

    def _check_post(self, run, parcel):
        job, to = run.job, parcel.to
        check(self._subscriptions.allows(job.game, to, run.began_at), "only subscribers are notified", job, to)
        members = ((game, game.roster.holder_of(to.token_hash)) for game in run.games)
        readers = [Reader(game, member.id, to.language, run.written) for game, member in members if member]
        check(readers, "a token that has lost its seat is told nothing", job, to)

        said = statements(parcel.text, to.language)
        is_reminder = any(key.startswith("remind.") for key in said)
        truthful = [reader for reader in readers if not falsehoods(said, reader)]
        check(truthful, "a notification is true when sent", falsehoods(said, readers[0]), job, parcel.text)
        check(any(not spoilers(said, reader) for reader in truthful), "a staged result is withheld", parcel.text)
        retold = [one for one in truthful if _retold(run, one, is_reminder) == parcel.text]
        check(retold, DISCREET, job, parcel.text)
        is_call = any(key.startswith("title.call.") for key in said)
        lasts_until_its_deadline = is_reminder or (is_call and any(one.game.play.step.deadline for one in retold))
        check(lasts_until_its_deadline or run.began_at < job.at + 12 * HOUR, "old news is not sent", job)

        def mark(reader):
            subject = ("step", reader.game.play.step.id) if is_reminder else ("record", job.record)
            return job.game, to.token_hash, *subject

        # Two steps with one deadline have reminders that read the same.
        reader = next((one for one in retold if mark(one) not in self._sent), None)
        check(reader, "nobody is notified twice", job, to)
        self._sent.add(mark(reader))
        self._tally.update(("notice", key.split(".")[0]) for key in said)
        self._tally["notice", "sent at a retry"] += run.attempt > 1
        self._tally["notice", "sent with hidden cards"] += reader.game.play.house_rules.hidden_cards

    def _check_news_sent(self, history, number, since, owed):
        if self._is_undisturbed(history, number, since):
            for occasion, members in owed:
                self._check_sent(history, since, occasion, members, ("record", number))

    def _check_reminder_sent(self, history, number, since):
        if self._is_undisturbed(history, number, since):
            game = history.stored_game.game
            self._check_sent(history, since, *due.reminder_owed(game), ("step", game.play.step.id))

    def _is_undisturbed(self, history, number, since):
        if history.deleted or self._sim.weather.troubled_the_server_at >= since:
            return False
        return len({_moment(stored_game.game) for stored_game in history.stored_games[number - 1 :]}) == 1

    def _check_sent(self, history, since, occasion, members, subject):
        game = history.stored_game.game
        for token_hash in (member.token_hash for member in game.roster.members.values() if member.id in members):
            subscriber = self._subscriptions.standing(game.code, token_hash, since)
            if subscriber and not self._is_forgotten(subscriber):
                is_sent = (game.code, token_hash, *subject) in self._sent
                check(is_sent, "a notification that is due is sent", occasion, subject, token_hash)
                self._tally["due", occasion] += 1

    def _is_forgotten(self, subscriber):
        return subscriber.subscription.endpoint in self._sim.jobs.push_service.forgotten

    def _note_what_was_met(self, run):
        """So that a run can show that the notifier had the chance to break each promise."""
        job, game, subscriptions = run.job, run.history.stored_games[run.first_state].game, self._subscriptions
        is_news = isinstance(job, Bulletin) and job.entries and not run.was_deleted
        met = {
            "a deleted game": run.was_deleted,
            "a second copy": is_news and job in self._ran,
            "undone news": is_news and not any(entry["id"] in job.entries for entry in game.journal),
            "a stale reminder": not isinstance(job, Bulletin) and job.step != game.play.step.id,
            "a lost seat": is_news
            and any(subscriptions.standing(job.game, token, run.began_at) for token in game.roster.former_tokens),
            "an ended subscription": is_news
            and any(subscriptions.has_ended(job.game, member.token_hash) for member in game.roster.members.values()),
        }
        self._tally.update(("job met", what) for what, is_so in met.items() if is_so)


def _around(history, record):
    return history.stored_games[record - 2].game, history.stored_games[record - 1].game


def _schedule(game):
    """What a reminder's time follows from."""
    return game.play.step.id, game.play.step.deadline, game.paused_at, game.timing.pace


def _moment(game):
    """It changes when news may go stale, or a reminder move."""
    play = game.play
    return play.step, play.decision, game.last_move_id, game.paused_at, game.timing.pace, game.roster.deal_failure


def _retold(run, reader, is_reminder):
    """As it would read if the secrets were others."""
    twin = _with_other_secrets(reader.game)
    words = Wording(reader.language, twin, run.began_at)
    if is_reminder:
        notice = notifier.notice_of_reminder(twin, reader.member, words)
    else:
        notice = notifier.notice_of_bulletin(twin, run.job, reader.member, words)
    return notice and notice.as_json(twin.code)


def _with_other_secrets(game):
    """The hidden cards go round by one seat, ballots are the only choices, and the dead have predicted nothing."""
    play = game.play
    hidden = [seat for seat in play.hands if seat not in play.revealed]
    hands = {**play.hands, **{seat: play.hands[hidden[place - 1]] for place, seat in enumerate(hidden)}}
    ballots = {power: choices for power, choices in play.choices.items() if power == "vote"}
    return replace(game, play=replace(play, hands=hands, choices=ballots, prey={}), afterlife=Afterlife(), signals=())
