"""One game's life: a group gathers and plays in bad weather, the weather clears, and everyone walks away."""

from functools import partial
from typing import NamedTuple

from pydantic_core import from_json, to_json

from domain.model.settings import Pace
from domain.model.terms import DAY, HOUR, MINUTE, RUNNING, SECOND, Rank
from domain.pace import deadline, due_at
from functions.service.auth import hash_token
from functions.service.broadcast import view
from functions.service.committing import GRACE
from tests.faults.simulation.simulation import Simulation
from tests.faults.simulation.violation import check

MOST_RECORDS_UNATTENDED = 100
"""Three days of steps and decisions take far fewer."""
LONGEST_UNATTENDED = 60 * DAY


class Group(NamedTuple):
    share: int
    """In a hundred games."""
    guests: int
    turns: int
    earnestness: float
    """How often a turn is a step played through, and not a flurry of anything."""
    is_trial: bool = False


GROUPS = (
    Group(share=25, guests=4, turns=3, earnestness=0),
    Group(share=25, guests=4, turns=8, earnestness=0.3),
    Group(share=25, guests=5, turns=14, earnestness=0.6),
    Group(share=4, guests=5, turns=40, earnestness=0.2),
    Group(share=20, guests=9, turns=30, earnestness=0.75),
    Group(share=1, guests=1, turns=20, earnestness=0.75, is_trial=True),
)


def simulate(seed, stores, trace=None):
    """Returns a tally of what happened. A failure carries its seed as a note."""
    sim = Simulation(seed, stores, trace)
    try:
        Playthrough(sim).unfold()
    except Exception as failure:
        failure.add_note(f"Seed {seed}. To replay it: python -m tests.faults.simulation --seed {seed}")
        raise
    sim.tally.update({("fault", fault): count for fault, count in sim.weather.struck.items()})
    return sim.tally


class Playthrough:
    def __init__(self, sim):
        self.sim, self.chance, self.agenda = sim, sim.chance, sim.agenda
        self.code = None
        (self.group,) = self.chance.choices(GROUPS, [group.share for group in GROUPS])

    @property
    def history(self):
        return self.sim.auditor.games[self.code]

    @property
    def game(self):
        return self.history.stored_game.game

    def unfold(self):
        self.gather()
        for _ in range(self.group.turns):
            if self.history.deleted or (self.game.play.outcome and self.chance.random() < 0.3):
                break
            is_earnest = self.game.play.step.name in RUNNING and self.chance.random() < self.group.earnestness
            if is_earnest and self.chance.random() < 0.25:
                self.have_second_thoughts()
            self.play_a_step() if is_earnest else self.flurry()
        regrets_the_rematch = self.game.roster.rematch and self.chance.random() < 0.5
        if regrets_the_rematch:
            self.delete_the_rematch()
        self.sim.weather.clear()
        self.sim.run_until_quiet()
        if not self.history.deleted:
            self.check_convergence()
            if regrets_the_rematch and self.game.play.outcome:
                self.check_another_rematch()
            if self.sim.notifies and self.game.play.step.name in RUNNING and self.chance.random() < 0.4:
                self.make_rare_news()
        self.check_unattended()
        self.sim.auditor.check_store()

    def gather(self):
        host = self.sim.newcomer()
        host.create(play=self.chance.random() < 0.5, trial=self.group.is_trial)
        self.sim.run_until_quiet()
        self.code = host.game
        if self.sim.notifies and self.chance.random() < 0.15:
            self.wait_for_the_deal(host)  # It is refused, since nobody has come.
        for _ in range(self.group.guests):
            self.sim.newcomer().join(self.code)
        self.sim.run_until_quiet()
        if not self.group.is_trial and self.chance.random() < 0.1:
            self.arrive_with_a_typo()
        writings = self.chance.choice(((), ("personalise", "add_line")))
        for kind in ("configure", *["reserve_seat"] * self.chance.choice((0, 0, 1, 2)), "compose", *writings):
            host.do(kind)
            self.sim.run_until_quiet()
        if self.chance.random() < 0.3:
            self.wait_for_the_deal(host)
        elif self.group.earnestness or self.chance.random() < 0.5:
            host.do("deal")
            self.sim.run_until_quiet()

    def arrive_with_a_typo(self):
        """The form is sent again with the right name, while copies of the first may still be on their way."""
        guest = self.sim.newcomer()
        guest.game = self.code
        guest.request("join", lambda _: guest.join(self.code), device=guest.name, name="Tpyo", play=True)
        self.sim.run_until_quiet()
        member = self.game.roster.holder_of(hash_token(guest.token))
        check(member.name == guest.name, "a corrected entry stays corrected", member.name)

    def wait_for_the_deal(self, host):
        """The host sets its time, and may fiddle with the lobby just as it comes."""
        at = self.agenda.now + 10 * MINUTE
        host.act({"type": "schedule_deal", "at": at})
        self.agenda.run_until(at + self.chance.choice((-200, GRACE - 200)))
        if self.chance.random() < 0.3:
            host.meddle()
        self.agenda.run_until(at + 2 * MINUTE)
        self.sim.run_until_quiet()

    def play_a_step(self):
        """The living and some ghosts play while a pilot may meddle. The closing then catches some in mid-request."""
        chance, members, play = self.chance, self.members(), self.game.play
        pilots = [person for person, member in members if member.is_pilot]
        if chance.random() < 0.4:
            self.agenda.plan(chance.randrange(500), chance.choice(pilots).meddle)
        if play.away and chance.random() < 0.2:
            self.agenda.plan(chance.randrange(500), chance.choice(pilots).send_a_reserved_link)
        if chance.random() < 0.03:
            self.sim.newcomer().join(self.code)
        for person, member in members:
            haunts = member.id in play.dead and chance.random() < 0.5
            if member.id in play.living or haunts or (play.decision and member.id == play.decision.seat):
                self.agenda.plan(chance.randrange(500), person.play)
        self.agenda.run_until(self.agenda.now + chance.choice((500, 3 * SECOND, 3 * SECOND)))
        if (falls_at := due_at(self.game)) and chance.random() < 0.4:
            self.agenda.run_until(falls_at + GRACE)
        else:
            chance.choice(pilots).press_the_button()
        self.agenda.run_until(self.agenda.now + 2 * SECOND)

    def have_second_thoughts(self):
        """A correction or a twist falls among the players' choices, and is undone once more have come."""
        pilot = self.chance.choice([person for person, member in self.members() if member.is_pilot])
        for _ in range(self.chance.choice((1, 1, 2))):
            self.let_some_play()
            self.within_a_second(pilot.correct)
        self.let_some_play()
        for _ in range(self.chance.choice((1, 1, 2))):
            self.within_a_second(pilot.undo)

    def let_some_play(self):
        living = [person for person, member in self.members() if member.id in self.game.play.living]
        self.within_a_second(*(person.play for person in living if self.chance.random() < 0.6))

    def within_a_second(self, *actions):
        for action in actions:
            self.agenda.plan(self.chance.randrange(100), action)
        self.agenda.run_until(self.agenda.now + SECOND)

    def flurry(self):
        """A few people act at once, often just as a deadline falls."""
        chance = self.chance
        if (falls_at := deadline(self.game.play)) and chance.random() < 0.2:
            self.agenda.run_until(falls_at + chance.choice((-SECOND, 4 * SECOND, 5 * SECOND)) - chance.randrange(200))
        members, play = self.members(), self.game.play
        pilots = [person for person, member in members if member.is_pilot]
        living = [person for person, member in members if member.id not in play.dead]
        deciders = [person for person, member in members if play.decision and member.id == play.decision.seat]
        others = chance.sample(living, min(len(living), chance.randint(1, 4)))
        for person in dict.fromkeys([chance.choice(pilots), *deciders, *others]):
            self.agenda.plan(chance.randrange(150), person.look)
        if chance.random() < 0.06:
            self.sim.newcomer().join(self.code, play=chance.random() < 0.5)
        if chance.random() < 0.04:
            self.sim.newcomer().claim(self.code, chance.choice(members)[1].name)
            self.agenda.plan(SECOND, chance.choice(pilots).answer_a_claim)
        self.agenda.run_until(self.agenda.now + chance.choices((200, 2 * SECOND, MINUTE, HOUR), (4, 10, 3, 1))[0])

    def delete_the_rematch(self):
        if meneur := self.meneur():
            meneur.act({"type": "delete"}, game=self.game.roster.rematch)
            self.agenda.run_until(self.agenda.now + MINUTE)

    def check_another_rematch(self):
        if meneur := self.meneur():
            meneur.do("rematch")
            self.sim.run_until_quiet()
            rematch = self.sim.auditor.games.get(self.game.roster.rematch)
            check(rematch and not rematch.deleted, "a deleted rematch can be replaced", self.game.roster.rematch)

    def meneur(self):
        return next((person for person, member in self.members() if member.rank is Rank.MENEUR and person.view), None)

    def members(self):
        holders = ((person, self.game.roster.holder_of(hash_token(person.token))) for person in self.sim.people)
        return [(person, member) for person, member in holders if member]

    def check_convergence(self):
        self.beat_hearts()
        self.check_views("a heartbeat brings every phone up to date", self.members())
        self.make_news()
        self.beat_hearts()
        self.make_news()
        # A claim may just have been accepted, which its author learns only by asking again.
        self.check_views(
            "every phone is told of a change", [(one, member) for one, member in self.members() if one.view]
        )

    def beat_hearts(self):
        """Again if the game moved meanwhile."""
        length = None
        while length != self.history.stored_game.length:
            length = self.history.stored_game.length
            for person, _ in self.members():
                if person.view is None:  # It was refused, and a delayed copy of its request got in.
                    person.request("hello", device=person.name)
                else:
                    person.ping()
            self.sim.run_until_quiet()

    def make_news(self):
        next(person for person, member in self.members() if member.is_pilot).do("lock")
        self.sim.run_until_quiet()

    def make_rare_news(self):
        """What the notifier would seldom meet in calm weather: a letter, a resumption, and a deletion."""
        if meneur := self.meneur():
            letter = {"type": "announce", "text": "Psst", "to": self.chance.choice(list(self.game.play.hands))}
            self.within_a_second(partial(meneur.act, letter))
            for kind in ("pause", "resume", "delete")[: self.chance.choice((2, 3))]:
                self.agenda.run_until(self.agenda.now + SECOND)
                self.within_a_second(partial(meneur.do, kind))
            self.sim.run_until_quiet()

    def check_views(self, rule, members):
        for person, member in members:
            truth = from_json(to_json(view(self.history.stored_game, member.id)))
            is_right = person.view == truth or person.connection is None
            check(is_right, rule, person.name, person.view and person.view["revisions"], truth["revisions"])

    def check_unattended(self):
        latest, longest = self.agenda.now + LONGEST_UNATTENDED, len(self.history.stored) + MOST_RECORDS_UNATTENDED
        self.agenda.run_while(lambda: self.agenda.now < latest and len(self.history.stored) < longest)
        game = self.game
        waits_for_the_button = game.timing.pace is Pace.MANUAL and game.play.decision is None
        rests = game.play.step.name not in RUNNING or game.paused_at is not None or waits_for_the_button
        check(self.history.deleted or rests, "an unattended game ends or pauses", game.play.step)
        check(not self.sim.timers.armed, "a game at rest leaves no timer", self.sim.timers.armed)
