"""Someone who knows the rules and the public facts, and is shown all of one player's screens, day after day.

Of each card on offer it asks whether some deal, and some play by the others, would have given these screens to a
real holder. It knows nothing of how decoys are made, nor which screen is real.
"""

from collections import defaultdict

from domain.model.terms import Card
from tests.secrecy.comparison import Leak, suspect
from tests.secrecy.judge.logic import holds
from tests.secrecy.judge.pack import check_nothing_springs_up, check_the_packs_course, read_pack
from tests.secrecy.judge.screens import (
    Sight,
    check_choices,
    read_answers,
    read_couple,
    read_customers,
    read_prey,
    read_shield,
)

STANDS, BELIED, EXCLUDED = "stands", "belied", "excluded"
"""A claim fits all that its screen has said, an event has contradicted that, or public facts alone exclude it."""


_SEE_THE_PACK = (Card.PLANCHISTE, Card.LOUEUR)


def _may_be_belied_unseen(record, before, told):
    """A limit that test_judge.py states: a pack's one poison may have gone to a member whom it never showed."""
    if not (record.rules.hidden_cards and before and record.night_victims > before.record.night_victims):
        return False
    return any(
        before.record.allows(*told, record.hunts(seat)) and not record.allows(*told, record.hunts(seat))
        for seat in before.record.night_victims
    )


class Judge:
    def __init__(self, seat):
        self._seat, self._lovers = seat, set()
        self._sights, self._told, self._ever_chosen = {}, defaultdict(frozenset), defaultdict(set)
        self._changes, self._packs, self._outdated = 0, [], set()
        self._shields = {}

    def examine(self, record, screens, *, acted):
        """A verdict for each card. It raises `Leak` if a screen rules one out."""
        personal = [screen["personal"] for screen in screens.values()]
        suspect(any(panel != personal[0] for panel in personal), "what is true depends on the claim")
        self._lovers |= {fact["players"][0] for fact in personal[0]["facts"] if fact["kind"] == "lover"}
        if record.changes != self._changes:
            self._start_afresh(record, screens)
        verdicts = {}
        for card, screen in screens.items():
            try:
                verdicts[card] = self._weigh(card, Sight(record, self._seat, screen["role"], acted))
            except Leak as leak:
                raise Leak(f"Seat {self._seat} is no {card} on day {record.day}, {record.step}: {leak}") from None
        return verdicts

    def _start_afresh(self, record, screens):
        """Any card may be another now, this player's too. Only the answers from now on must be true."""
        self._changes, self._sights, self._packs = record.changes, {}, []
        self._told.clear()
        answers = screens[Card.MONITEUR]["role"]["facts"] if Card.MONITEUR in screens else ()
        self._outdated = {answer["day"] for answer in answers}

    def _weigh(self, card, sight):
        record, before = sight.record, self._sights.get(card)
        claim = record.hunts(self._seat) if card is Card.PLANCHISTE else holds([self._seat], card)
        self._ever_chosen[card] |= {name for name, offer in sight.offers.items() if offer["chosen"]}
        if not record.allows(claim):
            self._sights.pop(card, None)
            return EXCLUDED
        told = self._told[card] if self._still_binds(card, sight, before) else frozenset()
        is_belied = not record.allows(claim, *told)
        verdict = BELIED if is_belied else STANDS
        is_belied = is_belied or (card in _SEE_THE_PACK and _may_be_belied_unseen(record, before, {claim, *told}))
        check_choices(sight, None if is_belied else before, self._ever_chosen[card])
        said = frozenset(self._read(card, sight, before, is_belied))
        if is_belied:
            # An inspection's answers stay on its screen, false as they may be. Any other screen starts afresh.
            new, self._told[card] = (said - told if card is Card.MONITEUR else said), said
        else:
            new = self._told[card] = told | said
        suspect(not record.allows(claim, *new), "no deal fits what its screen says")
        self._sights[card] = sight
        return verdict

    def _still_binds(self, card, sight, before):
        """An undo takes back the events that a screen had followed. A prey is for one night."""
        if card is Card.MONITEUR:
            return True
        return sight.shares_a_step_with(before) if card is Card.SECOURISTE else sight.follows(before)

    def _read(self, card, sight, before, is_belied):
        match card:
            case Card.PLANCHISTE:
                said = read_pack(sight)
                if sight.follows(before) and not is_belied and sight.record.allows(*self._told[card], *said):
                    check_the_packs_course(sight, before)
                check_nothing_springs_up(sight, self._packs)
                self._packs.append(sight)
                return said
            case Card.MONITEUR:
                return read_answers(sight, before, self._outdated)
            case Card.SECOURISTE:
                return read_prey(sight, None if is_belied else before)
            case Card.CUPIDON:
                return read_couple(sight, before, self._lovers)
            case Card.LOUEUR:
                return read_customers(sight)
            case Card.BATEAU:
                self._shields = self._shields if sight.follows(before) else {}
                return read_shield(sight, self._shields)
        suspect(sight.panel["facts"], "its screen has a fact that the judge can't read")
        return ()
