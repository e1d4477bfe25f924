"""The Bateau sécu: shields one player from each hunt, never the same two nights running."""

from collections.abc import Iterable, Sequence

from domain.cards.base import CardRules, Fact
from domain.cards.bot import Bot
from domain.cards.powers import ForTonight, Holder, Power, Scene
from domain.events import Withdrew
from domain.model.game import Game
from domain.model.places import places
from domain.model.terms import Card, Contest, Instant, Seat, StepName
from domain.transaction import Transaction


class Guard(Power):
    name = "guard"
    steps = frozenset({StepName.HUNT})
    kept_into = StepName.RESCUE
    scene = Scene.WATCH
    contest = Contest.HUNT
    skips_quiet_night = True
    protects = True

    def targets(self, game: Game, holder: Holder) -> Sequence[Seat]:
        barred = self.last_night(game, holder)
        return [seat for seat in game.play.living if seat not in barred]

    def last_night(self, game: Game, holder: Holder) -> list[Seat]:
        return [deed.targets[0] for deed in self.past_deeds(game, holder) if deed.day == game.play.day - 1]


GUARD = Guard()


class GuardTonight(ForTonight):
    name = "guard_tonight"
    stands_for = GUARD


def _guard_an_ally(bot: Bot, targets: Sequence[Seat]) -> Sequence[Seat]:
    """Itself when it may, and else whom the village trusts, since the pack hunts those first."""
    return bot.trusted(targets)[:1]


class Bateau(CardRules):
    card = Card.BATEAU
    powers = (GUARD, GuardTonight())
    fact_kinds = ("shielded",)
    tactics = ((GUARD, _guard_an_ally),)

    def facts(self, game: Game, holder: Holder, now: Instant) -> list[Fact]:
        barred = [seat for seat in GUARD.last_night(game, holder) if seat in game.play.living]
        return [{"kind": "shielded", "players": barred}] if barred else []

    def void_choices(self, tx: Transaction) -> None:
        """A shield against a hunt that was then called off bars nobody the next night."""
        if not places(tx.game, Contest.HUNT):
            for seat in tx.play.choices.get(GUARD.name, ()):
                tx.emit(Withdrew(seat=seat, power=GUARD.name))

    def guard(self, tx: Transaction) -> Iterable[Seat]:
        return tx.play.targets_of(GUARD.name).values()


RULES = Bateau()
