"""What a card's rules may have a say in. Each hook does nothing until a card overrides it."""

from collections.abc import Iterable, Sequence
from collections.abc import Set as AbstractSet
from functools import cache
from importlib import import_module
from typing import ClassVar, NotRequired

from typing_extensions import TypedDict

from domain.cards.bot import Bot, Tactic
from domain.cards.last_act import LastAct
from domain.cards.powers import Holder, Power
from domain.events import PowerSpent, PowersRestored, Withdrew
from domain.model.game import Game
from domain.model.memo import remembering_last
from domain.model.play import Hand, Play
from domain.model.terms import Camp, Card, Instant, Result, Seat
from domain.transaction import Transaction


class Fact(TypedDict):
    """One line of a secret screen."""

    kind: str
    players: list[Seat]
    card: NotRequired[Card]
    day: NotRequired[int]


class CardRules:
    card: ClassVar[Card]
    camp: ClassVar[Camp | None] = Camp.KITESURFEURS
    """The camp that it wins with. Only the pack hunts, and keeps the Planchistes' camp alive: see `Hand.hunts`."""
    powers: ClassVar[tuple[Power, ...]] = ()
    last_act: ClassVar[LastAct | None] = None
    fact_kinds: ClassVar[tuple[str, ...]] = ()
    spends: ClassVar[tuple[str, ...]] = ()
    """What it uses up without a choice, and so without a power. Restoring powers renews it."""
    brings_rescue: ClassVar[bool] = False
    """Whether nights have their second step while this card lives."""
    needs_presence: ClassVar[bool] = False
    """Whether it acts on the first night alone, and so is never dealt to a reserved seat."""

    tactics: ClassVar[tuple[tuple[Power, Tactic], ...]] = ()
    """How a bot aims each power. It leaves the others unused."""
    accusation_weight: ClassVar[float] = 0.0
    """Once the card is revealed, what bots add to their suspicion of those whom its holder voted against."""
    proposed_from: ClassVar[tuple[int, ...]] = ()
    """The numbers of players at which `make balance` would like each copy to enter the proposal."""
    changes_who_dies: ClassVar[bool] = True
    """For the forecast: whether a special card can upset the count of two deaths a day."""

    @property
    def inspected_as(self) -> Card:
        """What an inspection answers for this card."""
        return self.card

    def is_held(self, hand: Hand) -> bool:
        """Whether a hand gives this card's powers."""
        return hand.card is self.card

    def is_in_play(self, game: Game) -> bool:
        """Whether a player who isn't dead may hold it, going by public facts."""
        return self.card in _cards_in_play(game.play)

    def holder(self, game: Game, seat: Seat) -> Holder:
        return Holder(seat, self.is_held(game.play.hands[seat]))

    def holders(self, game: Game) -> list[Holder]:
        """The living who can open this card's screen, decoys included."""
        if not self.is_in_play(game):
            return []
        everyone = (self.holder(game, seat) for seat in game.play.living)
        return [holder for holder in everyone if holder.real or game.settings.alibis]

    def seen_in_use(self, tx: Transaction, power: Power, or_by_the_dead: Iterable[Seat] = ()) -> None:
        """The village can tell that a holder has spent this power: each decoy has a holder's odds of being the one."""
        places = range(sum(self.is_held(tx.play.hands[seat]) for seat in {*tx.play.may_be_in_play, *or_by_the_dead}))
        for holder in self.holders(tx.game):
            what = f"spent/{power.name}/{holder.seat}/{tx.play.day}"
            if not holder.real and not power.is_spent(tx.game, holder) and tx.draw(what, places) == [0]:
                tx.emit(PowerSpent(seat=holder.seat, power=power.name))

    def is_known_to_survive_hunt(self, game: Game) -> bool:
        """Whether the village can tell that tonight's hunt would not kill a holder, going by public facts."""
        return False

    def facts(self, game: Game, holder: Holder, now: Instant) -> list[Fact]:
        """What the card's secret screen tells. A decoy's must follow from public facts and the seed alone."""
        return []

    def facts_for_anyone(self, game: Game, seat: Seat) -> list[Fact]:
        """What this card has let a player know, whatever their own."""
        return []

    def couples_to_tell(self, game: Game) -> Sequence[tuple[Seat, ...]] | None:
        """The couples that their lovers learn of by a single look. None if this card gives nobody such a look."""
        return None

    def teach(self, bot: Bot, fact: Fact) -> None:
        """What a bot makes of a fact of one of `fact_kinds`."""

    def given_to(self, tx: Transaction, seat: Seat) -> None:
        """An overseer has changed a player's card for this one."""

    def step_opened(self, tx: Transaction) -> None:
        pass

    def before_closing(self, tx: Transaction) -> None:
        """Runs ahead of the move that closes the step, so undo doesn't take it back."""

    def void_choices(self, tx: Transaction) -> None:
        """Withdraws what must not count, as the hunt closes. It is part of that move, so undo brings it back."""

    def hunt_closes(self, tx: Transaction) -> None:
        pass

    # The phases of dawn, in order. Within a phase, no card sees what another has answered.

    def guard(self, tx: Transaction) -> Iterable[Seat]:
        """Whom the hunt can't reach tonight."""
        return ()

    def rescue(self, tx: Transaction) -> Iterable[Seat]:
        """Which of the hunt's targets are brought back."""
        return ()

    def survives_hunt(self, tx: Transaction, seat: Seat) -> bool:
        """Asked of the own card of a target whom nobody guarded or rescued."""
        return False

    def kill(self, tx: Transaction) -> Iterable[Seat]:
        """Who dies tonight besides the hunt's victims. The earlier phases don't protect them."""
        return ()

    def victims_known(self, tx: Transaction, victims: AbstractSet[Seat]) -> None:
        """They are still alive, and nothing can change the list."""

    def escapes_verdict(self, tx: Transaction, seat: Seat) -> bool:
        """Asked of the designated player's own card, before any other card may spare them."""
        return False

    def spares(self, tx: Transaction, seat: Seat) -> bool:
        """Whether this card saves a designated player from the verdict."""
        return False

    def mourners(self, game: Game, seat: Seat) -> Iterable[Seat]:
        """Who dies of grief for this player."""
        return ()

    def holder_died(self, tx: Transaction, seat: Seat) -> None:
        pass

    def move_undone(self, tx: Transaction, move: int) -> None:
        pass

    def victory(self, game: Game) -> Result | None:
        """An end of this card's own, which comes before the camps'."""
        return None

    def winners(self, game: Game, result: Result) -> Iterable[Seat]:
        """Who wins by this card, besides the winning camp."""
        return ()


@remembering_last
def _cards_in_play(play: Play) -> set[Card]:
    return {play.hands[seat].card for seat in play.may_be_in_play}


@cache
def rules_of(card: Card) -> CardRules:
    """From the module that bears the card's name. A card asks this about another, since the deck is made of them."""
    rules: CardRules = import_module(f"{__package__}.{card}").RULES
    return rules


def start_afresh(tx: Transaction, seat: Seat) -> None:
    """For a player whose card or camp changes: what they did on a decoy screen must not become real."""
    of_cards = {power.name: power for card in Card for power in rules_of(card).powers}
    for name, choices in tx.play.choices.items():
        if seat in choices and name in of_cards and not of_cards[name].has_acted(tx.game):
            tx.emit(Withdrew(seat=seat, power=name))
    tx.emit(PowersRestored(seat=seat))
