"""What a spectator can deduce about the cards, from the public view and the journal."""

from collections import Counter

from domain.cards import DECK
from domain.model.terms import Camp, Card
from tests.secrecy.judge.logic import AtMost, holds, is_possible, lacks

_OF_THE_VILLAGE = [card for card, rules in DECK.items() if rules.camp is Camp.KITESURFEURS]
_NEITHER = [card for card in Card if card not in (*_OF_THE_VILLAGE, Card.PLANCHISTE)]
_NO_SHOT_WAITS = ("elected", "nightfall", "dawn", "vote_opened", "vote_closed")


def _changes_a_card(entry):
    return "change_card" in (entry.get("act"), entry.get("undone_act"))


class Record:
    def __init__(self, public, journal, now):
        self.public, self.now, self.day, self.step = public, now, public["day"], public["step"]["name"]
        self.people = {person["id"]: person for person in public["players"]}
        self.living = [seat for seat, person in self.people.items() if person.keys().isdisjoint({"dead", "away"})]
        journal = journal[max(place for place, entry in enumerate(journal) if entry["kind"] == "dealt") :]
        self.changes = sum(map(_changes_a_card, journal))
        self.rules = public["settings"].house_rules
        self.hunt_is_off = public["places"]["hunt"] == 0
        self.undos = sum(entry["kind"] == "undone" for entry in journal)
        self.restorations = sum(entry.get("act") == "restore_powers" for entry in journal)
        self.came_on = {e["players"][0]: e["day"] for e in journal if e["kind"] in ("arrived", "admitted")}
        self.converts, self.revived, self.seen_in_use = set(), set(), set()
        may_double = public["settings"].double_above or any(e["kind"] == "places" and e["amount"] > 1 for e in journal)
        self._most_hunted, self._victims, self._living_at_dawn = 2 if may_double else 1, 0, set()
        self._short_dawns = set()
        self._pile = tuple(Counter(public["composition"]).elements())
        self._night_victims, self._restored = set(), 0
        self.nears_parity, self._alive_in_the_vote = False, set()
        deduced = [*self._deduced(journal), *self._the_pack_spares_its_own()]
        # A change of card may have made false whatever came before it.
        since = max((place + 1 for place, fact in enumerate(deduced) if fact is None), default=0)
        self._facts = frozenset([*self._shown(), *deduced[since:]])

    def allows(self, *statements):
        return is_possible(tuple(self.people), self._pile, self._facts.union(statements))

    def hunts(self, *seats):
        """One of them does."""
        return holds(seats, Card.PLANCHISTE) | holds(self.converts.intersection(seats), Camp.PLANCHISTES)

    def does_not_hunt(self, seat):
        return holds([seat], Camp.KITESURFEURS) if seat in self.converts else lacks(seat, Card.PLANCHISTE)

    @property
    def night_victims(self):
        return {seat for seat, _, _ in self._night_victims}

    def _shown(self):
        for seat, person in self.people.items():
            if "card" in person:
                yield holds([seat], person["card"])
            if "camp" in person:
                yield holds([seat], person["camp"])
            if "away" in person and not self.changes:
                yield lacks(seat, Card.CUPIDON)

    def _deduced(self, journal):
        absent = {seat for seat, person in self.people.items() if "away" in person} | self.came_on.keys()
        dead, armed, move = set(), set(), None
        for entry in journal:
            kind, players, living = entry["kind"], set(entry.get("players", ())), self.people.keys() - absent - dead
            self._alive_in_the_vote = living if kind == "vote_opened" else self._alive_in_the_vote | living
            armed = set() if kind in _NO_SHOT_WAITS else armed
            # The end is checked after each move, and waits for a shot.
            if not armed and (move is None or entry["caused_by"] != move):
                yield from self._nobody_has_won(living)
            yield from self._told_by(entry, living)
            move = entry["caused_by"]
            if kind in ("arrived", "admitted"):
                absent -= players
            elif kind == "revived":
                dead, armed = dead - players, armed - players
                self.revived |= players
            elif kind == "no_shot":
                armed -= players
            elif kind == "died":
                dead |= players
                armed.discard(entry.get("actor"))
                armed |= {s for s in players if self._card(s) is Card.DEHOOKE and entry["cause"] != "removed"}
        if not armed:
            yield from self._nobody_has_won(self.living)

    def _card(self, seat):
        return self.people[seat].get("card")

    def _told_by(self, entry, living):
        match entry:
            case _ if _changes_a_card(entry):
                self._night_victims, self._restored = set(), 0
                yield None
            case {"act": "restore_powers"}:
                self._restored += 1
            case {"kind": "hint", "players": players}:
                yield self.hunts(*players)
            case {"kind": "arrived", "players": [seat]}:
                yield lacks(seat, Card.CUPIDON)
            case {"kind": "spared", "players": [seat], "card": Card.WINGFOILER}:
                self.converts.add(seat)
            case {"kind": "spared", "players": [seat], "card": card}:
                yield self._saw_in_use(card, self._alive_in_the_vote)
                if seat not in self.converts:
                    yield lacks(seat, Card.WINGFOILER)
            case {"kind": "dawn"}:
                self._victims, self._living_at_dawn = 0, living
                self._short_dawns |= {entry["day"]} - ({2} if self.rules.quiet_first_night else set())
            case {"kind": "died", "players": [seat], "cause": cause}:
                yield from self._told_by_a_death(entry, seat, cause)

    def _told_by_a_death(self, entry, seat, cause):
        if cause != "removed" and not self._card(seat):
            yield lacks(seat, Card.DEHOOKE)
        if cause == "vote" and not self._card(seat):
            yield lacks(seat, Card.WINGFOILER)
        if cause == "night":
            self._victims += 1
            self._night_victims |= self._as_hunters([seat], 1)
            if self._victims == self._most_hunted:
                self._short_dawns.discard(entry["day"])
            # No earlier hunt can have met the Local, so this one would have left him alive.
            if entry.get("card") is Card.LOCAL and self._short_dawns <= {entry["day"]}:
                self.seen_in_use.add(Card.SECOURISTE)
            was_a_hunter = entry.get("card") is Card.PLANCHISTE or entry.get("camp") is Camp.PLANCHISTES
            if was_a_hunter or self._victims > self._most_hunted:
                yield self._saw_in_use(Card.SECOURISTE, self._living_at_dawn)

    def _the_pack_spares_its_own(self):
        """A hunter who fell at night was poisoned."""
        if self.rules.hidden_cards:
            medics = self._pile.count(Card.SECOURISTE)
            yield AtMost(frozenset(self._night_victims), medics and medics + self._restored)

    def _nobody_has_won(self, living):
        yield self.hunts(*living)
        yield holds(living, *_OF_THE_VILLAGE) | holds(self.converts.intersection(living), Camp.KITESURFEURS)
        if self.rules.parity:
            # Pack < village, where village = living - pack - those of neither.
            neither = {(seat, card, 1) for seat in living if seat not in self.converts for card in _NEITHER}
            yield AtMost(frozenset(self._as_hunters(living, 2) | neither), len(living) - 1)
            self.nears_parity = len(living) <= 2 * self._pile.count(Card.PLANCHISTE) + sum(
                map(self._pile.count, _NEITHER)
            )

    def _as_hunters(self, seats, weight):
        converts = {seat for seat in self.converts if self._card(seat) is Card.WINGFOILER}
        return {(seat, Camp.PLANCHISTES if seat in converts else Card.PLANCHISTE, weight) for seat in seats}

    def _saw_in_use(self, card, living):
        self.seen_in_use.add(card)
        return holds(living, card)
