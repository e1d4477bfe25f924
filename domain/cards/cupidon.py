"""Cupidon: binds two players on the first night, so that neither outlives the other."""

from collections.abc import Iterable, Sequence

from domain.cards.base import CardRules, Fact
from domain.cards.bot import Bot
from domain.cards.planchiste import HUNT
from domain.cards.powers import ForTonight, Holder, Power, Scene, findings, learn
from domain.events import Withdrew
from domain.model.game import Game
from domain.model.learned import Finding
from domain.model.terms import Camp, Card, Instant, Result, Seat, StepName
from domain.transaction import Transaction


class Link(Power):
    name = "link"
    steps = frozenset({StepName.HUNT})
    least, most = 2, 2
    final = True
    scene = Scene.NIGHTFALL

    def is_spent(self, game: Game, holder: Holder) -> bool:
        return game.play.day > 1

    def targets(self, game: Game, holder: Holder) -> Sequence[Seat]:
        return game.play.living

    def chosen(self, game: Game, holder: Holder) -> tuple[Seat, ...] | None:
        return next((found.targets for found in findings(game, self.name, holder)), None)

    def use(self, tx: Transaction, holder: Holder, targets: tuple[Seat, ...]) -> None:
        _bind(tx, holder, targets, drawn=False)


LINK = Link()


class LinkTonight(ForTonight):
    name = "link_tonight"
    steps = frozenset({StepName.ELECTION})
    least, most = 2, 2
    ranked = False
    trip_only = True
    stands_for = LINK

    def is_spent(self, game: Game, holder: Holder) -> bool:
        # An undo brings the election back, and leaves the couple.
        return LINK.status(game, holder) in ("played", "spent")


LINK_TONIGHT = LinkTonight()


def _link_at_random(bot: Bot, targets: Sequence[Seat]) -> Sequence[Seat]:
    return sorted(targets, key=lambda seat: bot.lot(f"link/{seat}"))[:2]


class Cupidon(CardRules):
    card = Card.CUPIDON
    powers = (LINK, LINK_TONIGHT)
    needs_presence = True
    fact_kinds = ("lover",)
    tactics = ((LINK, _link_at_random),)
    proposed_from = (10, 36)

    def facts(self, game: Game, holder: Holder, now: Instant) -> list[Fact]:
        return [] if game.settings.is_trip else _lover_facts(findings(game, LINK.name, holder), holder.seat)

    def facts_for_anyone(self, game: Game, seat: Seat) -> list[Fact]:
        if game.settings.is_trip:
            return []
        # A couple that he made himself shows on his card's screen alone, as a decoy's does.
        is_cupidon = self.is_held(game.play.hands[seat])
        return _lover_facts([c for c in couples(game) if not (is_cupidon and c.seat == seat)], seat)

    def couples_to_tell(self, game: Game) -> Sequence[tuple[Seat, ...]] | None:
        # It goes by the composition: whether he had the time to make a couple is a secret.
        if game.settings.is_trip and game.play.day > 1 and self.card in game.learned.first_night_cards:
            return [couple.targets for couple in couples(game)]
        return None

    def teach(self, bot: Bot, fact: Fact) -> None:
        bot.dear.update(fact["players"])

    def before_closing(self, tx: Transaction) -> None:
        for holder in self.holders(tx.game):
            if LINK.status(tx.game, holder) == "open":
                _bind(tx, holder, tx.draw(f"couple/{holder.seat}", tx.play.living, 2), drawn=True)

    def void_choices(self, tx: Transaction) -> None:
        if tx.game.settings.is_trip and tx.play.day == 1:
            for hunter, target in tx.play.targets_of(HUNT.name).items():
                if target in lovers(couples(tx.game), hunter):
                    tx.emit(Withdrew(seat=hunter, power=HUNT.name))

    def mourners(self, game: Game, seat: Seat) -> Iterable[Seat]:
        return lovers(couples(game), seat)

    def move_undone(self, tx: Transaction, move: int) -> None:
        for couple in couples(tx.game):
            if couple.after_move >= move:
                _withdraw_votes_between(tx, couple.targets, couple.seat)

    def victory(self, game: Game) -> Result | None:
        """Lovers from opposite camps are the last two alive."""
        living, hands = game.play.living, game.play.hands
        opposed = len(living) == 2 and {hands[seat].camp for seat in living} == set(Camp)
        return Result.COUPLE if opposed and living[1] in lovers(couples(game), living[0]) else None

    def winners(self, game: Game, result: Result) -> Iterable[Seat]:
        return game.play.living if result is Result.COUPLE else ()


def couples(game: Game) -> list[Finding]:
    return [found for found in game.learned.findings.get(LINK.name, ()) if found.real]


def lovers(among: Iterable[Finding], seat: Seat) -> list[Seat]:
    return sorted({other for couple in among if seat in couple.targets for other in couple.targets} - {seat})


def _bind(tx: Transaction, holder: Holder, couple: Sequence[Seat], *, drawn: bool) -> None:
    learn(tx, LINK.name, holder, sorted(couple), drawn=drawn)
    if holder.real:
        _withdraw_votes_between(tx, couple, holder.seat)


def _lover_facts(among: Iterable[Finding], seat: Seat) -> list[Fact]:
    return [{"kind": "lover", "players": [lover]} for lover in lovers(among, seat)]


def _withdraw_votes_between(tx: Transaction, couple: Sequence[Seat], cupidon: Seat) -> None:
    if tx.game.settings.is_trip:
        return  # A vote that left the screen would name a lover. It is voided as the hunt closes.
    for hunter, choice in tx.play.choices.get(HUNT.name, {}).items():
        # Cupidon's own decoy vote stays, as it would after a decoy's couple.
        if {hunter, *choice.targets} == set(couple) and (choice.real or hunter != cupidon):
            tx.emit(Withdrew(seat=hunter, power=HUNT.name))


RULES = Cupidon()
