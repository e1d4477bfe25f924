"""The Secouriste: one potion that saves the hunt's target, and one that kills."""

from collections.abc import Iterable, Sequence
from collections.abc import Set as AbstractSet

from domain.cards.base import CardRules, Fact, rules_of
from domain.cards.bot import Bot
from domain.cards.decoys.facts import known_planchistes
from domain.cards.decoys.hunt import invented_prey
from domain.cards.powers import ForTonight, Holder, Power
from domain.events import PowerSpent
from domain.model.game import Game
from domain.model.limits import MAX_PLAYERS
from domain.model.terms import NIGHT, RUNNING, Card, Instant, Seat, StepName
from domain.transaction import Transaction

SAVES_A_STRANGER = 0.5
POISONS_ON_A_WHIM = 0.1


class Save(Power):
    name = "save"
    steps = frozenset({StepName.RESCUE})
    protects = True
    skips_quiet_night = True

    def is_ready(self, game: Game, holder: Holder) -> bool:
        return bool(self.targets(game, holder))

    def targets(self, game: Game, holder: Holder) -> Sequence[Seat]:
        return game.play.prey[game.play.day] if holder.real else invented_prey(game, holder.seat)

    def implied_targets(self, game: Game) -> tuple[Seat, ...]:
        return game.play.prey.get(game.play.day, ())[:1]


class Poison(Power):
    name = "poison"
    steps = NIGHT
    kept_into = StepName.RESCUE
    skips_quiet_night = True


SAVE, POISON = Save(), Poison()


class PoisonTonight(ForTonight):
    name = "poison_tonight"
    trip_only = True
    stands_for = POISON


POISON_TONIGHT = PoisonTonight()


class Order(Power):
    """Save the target if it is one of these; with no name, whoever it is."""

    name = "order"
    steps = RUNNING
    standing = True
    least, most = 0, MAX_PLAYERS

    def is_spent(self, game: Game, holder: Holder) -> bool:
        return SAVE.is_spent(game, holder)

    def targets(self, game: Game, holder: Holder) -> Sequence[Seat]:
        return game.play.living


ORDER = Order()


def _save_if_it_matters(bot: Bot, targets: Sequence[Seat]) -> Sequence[Seat]:
    prey = bot.trusted(targets)[0]
    urgent = prey in bot.dear or bot.village.is_tight
    return [prey] if urgent or bot.lot("save") < SAVES_A_STRANGER else []


def _poison_a_suspect(bot: Bot, targets: Sequence[Seat]) -> Sequence[Seat]:
    """At the end of a night, once there are ballots to go by."""
    village = bot.village
    if village.step is not StepName.RESCUE or not village.votes:
        return []
    tempted = village.is_tight or bot.lot("poison") < POISONS_ON_A_WHIM
    return bot.accuse([seat for seat in targets if seat not in bot.dear]) if tempted else []


class Secouriste(CardRules):
    card = Card.SECOURISTE
    powers = (SAVE, POISON, POISON_TONIGHT, ORDER)
    fact_kinds = ("prey", "no_prey")
    brings_rescue = True
    tactics = ((SAVE, _save_if_it_matters), (POISON, _poison_a_suspect))
    proposed_from = (7, 28, 52)

    def facts(self, game: Game, holder: Holder, now: Instant) -> list[Fact]:
        if game.play.step.name is not StepName.RESCUE or SAVE.is_spent(game, holder):
            return []
        prey = list(SAVE.targets(game, holder))
        return [{"kind": "prey" if prey else "no_prey", "players": prey}]

    def step_opened(self, tx: Transaction) -> None:
        if tx.play.step.name is StepName.RESCUE:
            for holder in self.holders(tx.game):
                _follow_order(tx, holder)

    def rescue(self, tx: Transaction) -> Iterable[Seat]:
        return _pour(tx, SAVE)

    def kill(self, tx: Transaction) -> Iterable[Seat]:
        return _pour(tx, POISON)

    def victims_known(self, tx: Transaction, victims: AbstractSet[Seat]) -> None:
        if len(victims) > tx.play.hunt_places or any(_was_clearly_not_hunted(tx.game, seat) for seat in victims):
            self.seen_in_use(tx, POISON)


def _was_clearly_not_hunted(game: Game, victim: Seat) -> bool:
    """Going by what the village will know of their card at dawn."""
    play, hand = game.play, game.play.hands[victim]
    if play.house_rules.hidden_cards:
        return victim in known_planchistes(play)
    return hand.hunts or rules_of(hand.card).is_known_to_survive_hunt(game)


def _pour(tx: Transaction, potion: Power) -> Iterable[Seat]:
    """Spends every chosen potion, decoys' too, and gives the targets of the real ones."""
    for seat in tx.play.choices.get(potion.name, ()):
        tx.emit(PowerSpent(seat=seat, power=potion.name))
    return tx.play.targets_of(potion.name).values()


def _follow_order(tx: Transaction, holder: Holder) -> None:
    order = ORDER.chosen(tx.game, holder)
    if order is None or SAVE.status(tx.game, holder) != "open":
        return
    prey = SAVE.targets(tx.game, holder)
    covered = [seat for seat in order or (holder.seat, *prey) if seat in prey]
    if covered:
        SAVE.use(tx, holder, (covered[0],))


RULES = Secouriste()
