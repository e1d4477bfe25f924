"""The Planchiste: votes each night, with the rest of the camp, for a victim."""

from collections import Counter
from collections.abc import Sequence

from domain.cards.base import Fact
from domain.cards.bot import Bot
from domain.cards.decoys.accomplices import Accomplices
from domain.cards.decoys.pack import invented_pack
from domain.cards.pack import Choosing, PackRules, pack_has_met
from domain.cards.powers import ForTonight, Holder, Power, Scene
from domain.events import HuntClosed, Withdrew
from domain.model.game import Game
from domain.model.places import places, rank
from domain.model.play import Hand
from domain.model.terms import Camp, Card, Contest, Instant, Seat, StepName
from domain.transaction import Transaction

THREAT_OF_AN_ACCUSER = 1.0


class Hunt(Power):
    name = "hunt"
    steps = frozenset({StepName.HUNT})
    scene = Scene.HUNT
    contest = Contest.HUNT
    skips_quiet_night = True

    def targets(self, game: Game, holder: Holder) -> Sequence[Seat]:
        pack = _pack(game, holder)
        return [seat for seat in game.play.living if seat not in pack]

    def chosen(self, game: Game, holder: Holder) -> tuple[Seat, ...] | None:
        return _unless_in_pack(game, holder, super().chosen(game, holder))


HUNT = Hunt()


class HuntTonight(ForTonight):
    name = "hunt_tonight"
    stands_for = HUNT

    def targets(self, game: Game, holder: Holder) -> Sequence[Seat]:
        return super().targets(game, holder) if pack_has_met(game) else game.play.living_but(holder.seat)

    def chosen(self, game: Game, holder: Holder) -> tuple[Seat, ...] | None:
        return _unless_in_pack(game, holder, super().chosen(game, holder))

    def played(self, game: Game, holder: Holder) -> tuple[Seat, ...] | None:
        played = game.play.played_at_nightfall.get(self.name, {}).get(holder.seat)
        return played and (_unless_in_pack(game, holder, played) or ())


HUNT_TONIGHT = HuntTonight()

_CHOICES: dict[Choosing, Power] = {"hunt": HUNT, "tonight": HUNT_TONIGHT}


def _hunt_a_threat(bot: Bot, targets: Sequence[Seat]) -> Sequence[Seat]:
    """Names a new prey while the night has a place to fill, and else joins the pack's choice."""
    options = set(targets) - bot.dear
    named = Counter(seat for seat in bot.pack_votes if seat in options)
    if len(named) >= bot.village.places(Contest.HUNT):
        return [named.most_common(1)[0][0]]
    return [seat for seat in _threats(bot) if seat in options and seat not in named][:1]


def _threats(bot: Bot) -> list[Seat]:
    """The pack fears those whom the village will never eliminate, and those who have just accused one of its own."""
    village, pack = bot.village, {bot.seat, *bot.accomplices}
    scores = {seat: -suspicion for seat, suspicion in village.suspicion.items()}
    for ballots in village.votes[-1:]:
        for voter, target in ballots.items():
            scores[voter] += THREAT_OF_AN_ACCUSER * (target in pack)
    return village.ranked(scores, "appetite")


class Planchiste(PackRules):
    card = Card.PLANCHISTE
    camp = Camp.PLANCHISTES
    powers = (HUNT, HUNT_TONIGHT)
    fact_kinds = ("accomplice", "accomplice_vote")
    tactics = ((HUNT, _hunt_a_threat),)
    accusation_weight = -1.0

    def is_held(self, hand: Hand) -> bool:
        return hand.hunts

    def is_in_play(self, game: Game) -> bool:
        play = game.play
        return super().is_in_play(game) or any(play.hands[seat].converted_on is not None for seat in play.living)

    def members(self, game: Game, holder: Holder) -> set[Seat]:
        return _pack(game, holder)

    def outsiders(self, game: Game, holder: Holder) -> Sequence[Seat]:
        return HUNT.targets(game, holder)

    def choosing(self, game: Game, holder: Holder) -> Choosing | None:
        return next((kind for kind, power in _CHOICES.items() if power.status(game, holder) == "open"), None)

    def choices(self, game: Game, holder: Holder, now: Instant) -> dict[Seat, tuple[Seat, ...]]:
        play, pack = game.play, _pack(game, holder)
        if (choosing := self.choosing(game, holder)) is None:
            return {}
        power = _CHOICES[choosing]
        chosen = {seat: choice.targets for seat, choice in play.choices.get(power.name, {}).items()}
        if not holder.real:
            accomplices, most = Accomplices(game, holder.seat, pack, now), HUNT_TONIGHT.most_in(game)
            invented = accomplices.votes(most) if power is HUNT else accomplices.for_tonight(most)
            chosen = {**invented, holder.seat: chosen.get(holder.seat, ())}
        outsiders = set(play.living) - pack
        legal = {seat: tuple(name for name in chosen.get(seat, ()) if name in outsiders) for seat in play.living}
        return {seat: names for seat, names in legal.items() if names and seat in pack}

    def facts(self, game: Game, holder: Holder, now: Instant) -> list[Fact]:
        if not pack_has_met(game):
            return []
        pack = _pack(game, holder)
        votes = self.choices(game, holder, now) if HUNT.status(game, holder) == "open" else {}
        return [
            {"kind": "accomplice_vote", "players": [seat, *votes[seat]]}
            if seat in votes
            else {"kind": "accomplice", "players": [seat]}
            for seat in game.play.living_but(holder.seat)
            if seat in pack
        ]

    def teach(self, bot: Bot, fact: Fact) -> None:
        accomplice, *vote = fact["players"]
        bot.accomplices.add(accomplice)
        bot.pack_votes += vote

    def given_to(self, tx: Transaction, seat: Seat) -> None:
        for hunter, target in tx.play.targets_of(HUNT.name).items():
            if target == seat:
                tx.emit(Withdrew(seat=hunter, power=HUNT.name))

    def hunt_closes(self, tx: Transaction) -> None:
        if tx.play.is_quiet_night:
            tx.emit(HuntClosed(prey=(), places=0, quiet=True))
            return
        play, available = tx.play, places(tx.game, Contest.HUNT)
        ranking = rank(play.targets_of(HUNT.name).values(), play.living, available)
        prey = ranking.placed + tx.draw(f"prey/{play.day}", ranking.tied, ranking.places_left)
        tx.emit(HuntClosed(prey=tuple(seat for seat in play.living if seat in prey), places=available))


def _pack(game: Game, holder: Holder) -> set[Seat]:
    return set(game.play.pack) if holder.real else invented_pack(game, holder.seat)


def _unless_in_pack(game: Game, holder: Holder, targets: tuple[Seat, ...] | None) -> tuple[Seat, ...] | None:
    """A name is void once it has joined the pack."""
    if not (targets and pack_has_met(game)):
        return targets
    pack = _pack(game, holder)
    return tuple(name for name in targets if name not in pack) or None


RULES = Planchiste()
