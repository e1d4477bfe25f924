"""What the village can work out about the hidden cards, from the journal."""

from collections.abc import Iterable, Iterator
from collections.abc import Set as AbstractSet
from itertools import dropwhile
from typing import NamedTuple

from domain.cards.base import rules_of
from domain.cards.decoys.caps import Cap
from domain.cards.decoys.facts import (
    died_during_the_vote,
    known_planchistes,
    most_places,
    secret_converts,
    since_the_deal,
)
from domain.cards.decoys.moments import Roll, latest_first, undecided
from domain.model.game import Game
from domain.model.journal import Entry, NoteKind
from domain.model.play import Play
from domain.model.terms import Camp, Card, Cause, MoveKind, Seat, StepName

HINTS_HEEDED = 6
"""Explaining hints takes a search, which may triple with each."""


class Clue(NamedTuple):
    """One of these seats holds one of these cards."""

    seats: frozenset[Seat]
    cards: frozenset[Card]

    @classmethod
    def of(cls, seats: Iterable[Seat], *cards: Card) -> "Clue":
        return cls(frozenset(seats), frozenset(cards))


class Evidence:
    def __init__(self, game: Game, turned: AbstractSet[Seat]) -> None:
        """`turned` are the secret converts who are supposed to have joined the pack."""
        self._game, self._play = game, game.play
        self._pack = known_planchistes(game.play) | turned
        loyal = {seat for seat in game.play.revealed if game.play.hands[seat].camp is Camp.KITESURFEURS}
        self._loyal = (loyal | secret_converts(game.play)) - turned
        self._moments = list(latest_first(game))
        self._undecided = undecided(game.play, self._moments)

    def clues(self) -> list[Clue]:
        """Those that no revealed card meets, about the other seats."""
        play = self._play
        clues = [*self._hints(), *self._both_camps_lived(), *self._powers_seen()]
        unmet = [c for c in clues if not any(play.hands[seat].card in c.cards for seat in c.seats & play.revealed)]
        return [Clue(clue.seats - play.revealed, clue.cards) for clue in dict.fromkeys(unmet)]

    def caps(self) -> list[Cap]:
        reserved = {*self._play.away, *self._named_in("arrived")}
        # Whoever has no camp yet converts when designated, before any other card may spare them.
        designated = {*self._named_in("spared"), *self._dead_of(Cause.VOTE)}
        # A last act gives its card away, and only a removal goes without.
        silent = self._dead_of(*(cause for cause in Cause if cause is not Cause.REMOVED))
        return [
            Cap.of(reserved, (card for card in Card if rules_of(card).needs_presence)),
            Cap.of(designated, (card for card in Card if rules_of(card).camp is None)),
            Cap.of(silent, (card for card in Card if rules_of(card).last_act)),
            *([self._poisoned()] if self._play.house_rules.hidden_cards else ()),
            *(map(self._short_of_parity, self._undecided) if self._play.house_rules.parity else ()),
        ]

    def _named_in(self, kind: NoteKind) -> list[Seat]:
        return [entry["players"][0] for entry, _ in self._moments if entry["kind"] == kind]

    def _dead_of(self, *causes: Cause) -> list[Seat]:
        return [entry["players"][0] for entry, _ in self._moments if entry.get("cause") in causes]

    def _poisoned(self) -> Cap:
        """The pack doesn't hunt its own, so each of them who fell at night took a poison."""
        poisons = sum(rules_of(hand.card).brings_rescue for hand in self._play.hands.values())
        renewed = sum(entry.get("act") == "restore_powers" for entry, _ in self._moments) if poisons else 0
        known = sum(
            entry.get("cause") is Cause.NIGHT and entry["players"][0] in self._pack - roll.unconverted
            for entry, roll in self._moments
        )
        return Cap.of(self._dead_of(Cause.NIGHT), [Card.PLANCHISTE], poisons + renewed - known)

    def _short_of_parity(self, roll: Roll) -> Cap:
        """The village outnumbers the pack if the living outnumber twice the pack and once those of neither."""
        weights = {card: 1 for card in Card if rules_of(card).camp is not Camp.KITESURFEURS} | {Card.PLANCHISTE: 2}
        known, pack = roll.living & self._play.revealed, (roll.living - roll.unconverted) & self._pack
        weight = len(known - (self._loyal - roll.unconverted)) + len(pack)
        return Cap(roll.living, weights, len(roll.living) - 1 - weight)

    def _hints(self) -> Iterator[Clue]:
        hints, camps_rewound, names_converts = [], False, not self._game.settings.is_trip
        for entry, (_, unconverted) in self._moments:
            if entry["kind"] == "hint" and not (camps_rewound and entry.get("taken_back")):
                hints.append(set(entry["players"]) - unconverted)
            camps_rewound = camps_rewound or (names_converts and _may_undo_a_conversion(self._play, entry))
        return (Clue.of(hint, Card.PLANCHISTE) for hint in hints[:HINTS_HEEDED] if hint.isdisjoint(self._pack))

    def _both_camps_lived(self) -> Iterator[Clue]:
        """Or the game would have ended. The smallest rolls say it all."""
        rolls = [living - unconverted for living, unconverted in self._undecided]
        village = [card for card in Card if rules_of(card).camp is Camp.KITESURFEURS]
        for living in (roll for roll in rolls if not any(other < roll for other in rolls)):
            if living.isdisjoint(self._pack):
                yield Clue.of(living, Card.PLANCHISTE)
            if living.isdisjoint(self._loyal):
                yield Clue.of(living, *village)

    def _powers_seen(self) -> Iterator[Clue]:
        """Whoever used them was there."""
        places = most_places(self._game)
        victims: list[Seat] = []
        for entry, (living, _) in self._moments:
            if entry["kind"] == "spared":
                yield Clue.of(living | self._died_before(entry), entry["card"])
            elif entry["kind"] == "died" and entry["cause"] is Cause.NIGHT:
                victims += entry["players"]
            elif entry["kind"] == "dawn":
                if len(victims) > places or not self._pack.isdisjoint(victims):
                    yield Clue.of(living, *rescuers())
                victims = []

    def _died_before(self, reprieve: Entry) -> set[Seat]:
        return died_during_the_vote(dropwhile(lambda entry: entry is not reprieve, since_the_deal(self._game)))


def rescuers() -> list[Card]:
    """The cards that see the hunt's target, and hold the potions."""
    return [card for card in Card if rules_of(card).brings_rescue]


def _may_undo_a_conversion(play: Play, entry: Entry) -> bool:
    if entry["kind"] != "undone" or entry["move"] is MoveKind.TWIST:
        return False
    return entry["step"] in (StepName.VOTE, StepName.EVENING) and any(not hand.camp for hand in play.hands.values())
