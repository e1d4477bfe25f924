"""The Croissant: once in a game, saves a player from that day's verdict."""

from collections.abc import Sequence

from domain.cards.base import CardRules
from domain.cards.bot import Bot
from domain.cards.decoys.facts import died_during_the_vote, since_the_deal
from domain.cards.powers import Holder, Power, Scene
from domain.events import PowerSpent
from domain.model.game import Game
from domain.model.terms import Card, Contest, Seat, StepName
from domain.transaction import Transaction


class Give(Power):
    name = "croissant"
    steps = frozenset({StepName.VOTE})
    final = True
    kept_into = StepName.EVENING
    scene = Scene.VERDICT
    contest = Contest.VOTE

    def has_acted(self, game: Game) -> bool:
        return game.play.step.name is StepName.EVENING and game.play.tie is None

    def targets(self, game: Game, holder: Holder) -> Sequence[Seat]:
        return game.play.living

    def chosen(self, game: Game, holder: Holder) -> tuple[Seat, ...] | None:
        # Once the verdict is out, only the real gift would be sure to match it.
        return super().chosen(game, holder) if game.play.step.name in self.steps else None

    def use(self, tx: Transaction, holder: Holder, targets: tuple[Seat, ...]) -> None:
        super().use(tx, holder, targets)
        tx.emit(PowerSpent(seat=holder.seat, power=self.name))


GIVE = Give()


def _give_to_the_dear(bot: Bot, targets: Sequence[Seat]) -> Sequence[Seat]:
    village = bot.village
    in_danger = village.debate[: village.places(Contest.VOTE)]
    last_chance = [bot.seat] if village.few_are_left else []
    return [seat for seat in in_danger if seat in bot.dear][:1] or last_chance


class Croissant(CardRules):
    card = Card.CROISSANT
    powers = (GIVE,)
    tactics = ((GIVE, _give_to_the_dear),)
    proposed_from = (11, 32, 56)

    def spares(self, tx: Transaction, seat: Seat) -> bool:
        saved = seat in tx.play.targets_of(GIVE.name).values()
        if saved:
            self.seen_in_use(tx, GIVE, or_by_the_dead=died_during_the_vote(since_the_deal(tx.game)))
        return saved


RULES = Croissant()
