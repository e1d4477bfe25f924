"""The Loueur: knows the pack, which doesn't know him, and wins with it."""

from domain.cards.base import CardRules, Fact
from domain.cards.bot import Bot
from domain.cards.decoys.pack import invented_pack
from domain.cards.pack import pack_has_met
from domain.cards.powers import Holder
from domain.model.game import Game
from domain.model.terms import Camp, Card, Instant


class Loueur(CardRules):
    card = Card.LOUEUR
    camp = Camp.PLANCHISTES
    fact_kinds = ("customer",)
    accusation_weight = -1.0
    changes_who_dies = False

    def facts(self, game: Game, holder: Holder, now: Instant) -> list[Fact]:
        if not pack_has_met(game):
            return []
        pack = game.play.pack if holder.real else invented_pack(game, holder.seat, claims=self.card)
        return [{"kind": "customer", "players": [seat]} for seat in game.play.living_but(holder.seat) if seat in pack]

    def teach(self, bot: Bot, fact: Fact) -> None:
        """It then votes as one of the pack would."""
        bot.accomplices.update(fact["players"])


RULES = Loueur()
