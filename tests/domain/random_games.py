"""Seeded games in which players and a meneur try anything, and the rules refuse what they must."""

from random import Random

from domain import commands
from domain.cards import POWERS, VARIANT_CARDS
from domain.cards.powers import Holder
from domain.decide import NO_GAME, Sent, decide
from domain.model.refusals import Refusal
from domain.model.settings import Pace, Settings, Timing
from domain.model.terms import HOUR, Card, Contest
from domain.pace import due_at
from domain.rules.decisions import options

MENEUR = 1
START = 1_805_000_000_000  # Two weeks before the clocks change.
_CORRECTIONS = (commands.Eliminate, commands.Remove, commands.NameMayor, commands.RestorePowers)


class RandomGame:
    def __init__(self, seed):
        self.chance = chance = Random(seed)
        self.now = START + chance.randrange(20 * 24) * HOUR
        self.log = []
        self.game, settings = NO_GAME, self._settings(alibis=chance.random() < 0.3)
        meneur = commands.Arrive("Meneur", "meneur", to_play=False)
        self._apply(commands.CreateGame("RANDOM", f"seed {seed}", settings, meneur))
        cards = {card: chance.randint(1, 2) - (card in VARIANT_CARDS) for card in Card}
        for n in range(sum(cards.values())):
            self._apply(commands.Arrive(f"Player {n}", f"token {n}", to_play=True))
        for latecomer in ("Late", "Later"):
            self._apply(commands.Arrive(latecomer, latecomer, to_play=False))
        self._apply(Sent(MENEUR, commands.Compose(cards=cards)))
        self._apply(Sent(MENEUR, commands.Deal(step=0)))
        for seat in self.game.roster.seats:
            self._apply(Sent(seat, commands.Flip()))

    def send(self, sender, command):
        """Whether the rules accepted it."""
        try:
            self._apply(Sent(sender, command))
        except Refusal:
            return False
        return True

    def undo(self):
        assert self.send(MENEUR, commands.Undo(move=self.game.last_move_id))

    def let_players_act(self):
        chance, step = self.chance, self.game.play.step.id
        # Few targets, so that ties, Croissants that serve and double hits are common.
        favourites = chance.sample(self.game.play.living, min(3, len(self.game.play.living)))
        for seat in self.game.play.living:
            self.send(seat, commands.Flip())
            for power in chance.sample(list(POWERS.values()), 5):
                if power.status(self.game, Holder(seat)) == "open":
                    legal = power.targets(self.game, Holder(seat))
                    liked = [target for target in favourites if target in legal]
                    targets = chance.sample(liked, min(len(liked), max(power.least, 1)))
                    self.send(seat, commands.Choose(step=step, power=power.name, targets=targets))
            if chance.random() < 0.3:
                self.send(seat, commands.Done(step=step))

    def let_time_pass(self):
        """Up to the next deadline, or far beyond it as in an outage."""
        self.now = max(self.now, due_at(self.game) or 0) + self.chance.choice([0, 0, HOUR, 20 * HOUR])
        self._apply(commands.Settle(self.now))

    def let_a_deadline_fall(self):
        """The next one alone, on time."""
        if (due := due_at(self.game)) is not None:
            self.now = max(self.now, due)
            self._apply(commands.Settle(due))

    def let_everyone_say(self, *, done):
        step = self.game.play.step.id
        for seat in self.game.play.living:
            self.send(seat, commands.Done(step=step, done=done))

    def any_move(self):
        """A sender, and a command that undo would take back."""
        chance, play = self.chance, self.game.play
        step, decision = play.step.id, play.decision
        if decision and chance.random() < 0.4:
            target = chance.choice([None, *options(play, decision)])
            return decision.seat, commands.Decide(decision=decision.id, target=target)
        if chance.random() < 0.6:
            return MENEUR, commands.Next(step=step, decision=decision and decision.id)
        member = chance.choice(list(play.hands))
        moves = [
            *(correction(step=step, member=member) for correction in _CORRECTIONS),
            commands.Revive(step=step, member=chance.choice([member, *play.dead])),
            commands.ChangeCard(step=step, member=member, card=chance.choice(list(Card))),
            commands.SetPlaces(step=step, contest=chance.choice(list(Contest)), places=chance.choice([0, 1, 2, 2])),
            commands.CallElection(step=step),
            commands.DrawComeback(step=step),
            commands.GiveHint(step=step),
            commands.Stop(step=step),
        ]
        return MENEUR, chance.choice(moves)

    def any_other_control(self):
        chance, play = self.chance, self.game.play
        step, decision, member = play.step.id, play.decision, chance.choice(list(self.game.roster.members))
        return chance.choice(
            [
                commands.Pause(step=step),
                *[commands.Resume(step=step)] * 4,
                commands.Extend(step=step, decision=decision and decision.id, minutes=45),
                commands.Configure(settings=self._settings(self.game.settings.alibis)),
                commands.Admit(member=max(self.game.roster.members) - chance.randrange(2)),
                commands.CastBallot(step=step, member=member, target=chance.choice(list(play.hands))),
                commands.Announce(text="Ça souffle", to=chance.choice([None, member]), at_dawn=chance.random() < 0.5),
            ]
        )

    def _settings(self, alibis):
        timing = Timing(pace=self.chance.choice(list(Pace)))
        return Settings(timing=timing, alibis=alibis, double_above=self.chance.choice([None, None, 9]))

    def _apply(self, intent):
        decided = decide(self.game, intent, self.now)
        self.game = decided.game
        self.log.extend((event, self.now) for event in decided.events)
