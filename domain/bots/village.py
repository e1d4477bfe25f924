"""What the whole group makes of the public facts: who looks guilty, and whom the day's debate turns on."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from domain.cards import DECK
from domain.model.journal import Entry
from domain.model.terms import Camp, Card, Contest, Seat, StepName
from domain.views.public import PublicView

Lots = Callable[[str], float]
"""A number between 0 and 1, always the same for the same question."""

VOTES_REMEMBERED = 6
FEW_LEFT = 5

# What each clue adds to a player's suspicion, which is the logarithm of their odds of leading the debate.
CERTAIN = 100.0
ACCUSED_A_PLANCHISTE = -1.2
ACCUSED_A_KITESURFEUR = 0.3
ACCUSED_AGAIN = 5.0
CONVERTED = 1.0
HINTED_AT = 1.0


def hunts(card: Card, camp: Camp | None) -> bool:
    return camp is Camp.PLANCHISTES and (card is Card.PLANCHISTE or DECK[card].camp is None)


class Village:
    """One reading of the public view and the journal, which every bot shares."""

    def __init__(self, public: PublicView, journal: Sequence[Entry], lots: Lots) -> None:
        self.public, self._journal, self._lots = public, journal, lots
        players = public["players"]
        self.living = [player["id"] for player in players if "dead" not in player and "away" not in player]
        self.cards = {player["id"]: player["card"] for player in players if "card" in player}
        self.camps = {player["id"]: player["camp"] for player in players if "camp" in player}
        self.hunters = {seat for seat, camp in self.camps.items() if hunts(self.cards[seat], camp)}
        """Those known to be of the pack. Any other card of its camp only wins with it."""

    def lot(self, question: str) -> float:
        return self._lots(f"{self.public['day']}/{question}")

    def places(self, contest: Contest) -> int:
        return self.public["places"][contest]

    @property
    def step(self) -> StepName:
        return self.public["step"]["name"]

    @property
    def few_are_left(self) -> bool:
        return len(self.living) <= FEW_LEFT

    @property
    def is_tight(self) -> bool:
        return 3 * self.hidden_planchistes * self._share_not_dead > len(self.living) or self.few_are_left

    @cached_property
    def debate(self) -> list[Seat]:
        """The living, from the most suspected to the most trusted. Talk is part clues and part rumour."""
        return self.ranked(self.suspicion, "rumour")

    def ranked(self, scores: dict[Seat, float], whim: str) -> list[Seat]:
        """A draw in which each point of score multiplies a player's odds of coming first by e."""
        return sorted(self.living, key=lambda seat: math.log(-math.log(self.lot(f"{whim}/{seat}"))) - scores[seat])

    @cached_property
    def hidden_planchistes(self) -> int:
        revealed = sum(card is Card.PLANCHISTE for card in self.cards.values())
        return self.public["composition"].get(Card.PLANCHISTE, 0) - revealed

    @property
    def _share_not_dead(self) -> float:
        """Of the hidden cards. It is below 1 only where the dead keep theirs hidden."""
        hidden = ["dead" not in player for player in self.public["players"] if "card" not in player]
        return sum(hidden) / len(hidden) if hidden else 1

    @cached_property
    def votes(self) -> list[dict[Seat, Seat]]:
        """The ballots of the last few village votes, oldest first."""
        closed = [entry for entry in self._journal if entry["kind"] == "vote_closed"]
        return [dict(entry["ballots"]) for entry in closed[-VOTES_REMEMBERED:]]

    @cached_property
    def suspicion(self) -> dict[Seat, float]:
        scores = {player["id"]: 0.0 for player in self.public["players"]}
        for clues in (self._cards_shown(), self._ballots_reread(), self._insistence(), self._hints()):
            for seat, weight in clues:
                scores[seat] += weight
        return scores

    def _cards_shown(self) -> Iterator[tuple[Seat, float]]:
        for seat in self.living:
            if seat in self.hunters:
                yield seat, CERTAIN
            elif self.camps.get(seat) is Camp.KITESURFEURS:
                yield seat, -CERTAIN
            elif seat in self.cards and seat not in self.camps:
                yield seat, CONVERTED if self.hidden_planchistes else CERTAIN

    def _ballots_reread(self) -> Iterator[tuple[Seat, float]]:
        """A revealed card gives a meaning to the ballots cast by and against its holder."""
        as_target = {
            seat: ACCUSED_A_PLANCHISTE if seat in self.hunters else ACCUSED_A_KITESURFEUR for seat in self.camps
        }
        as_voter = {seat: DECK[card].accusation_weight for seat, card in self.cards.items()}
        for ballots in self.votes:
            for voter, target in ballots.items():
                if target in as_target:
                    yield voter, as_target[target]
                if voter in as_voter:
                    yield target, as_voter[voter]

    def _insistence(self) -> Iterator[tuple[Seat, float]]:
        """Whoever names the same player two days running, against the crowd, seems to know something."""
        for before, after in pairwise(self.votes[-3:]):
            crowd = Counter(before.values())
            for voter, target in after.items():
                if before.get(voter) == target and self.camps.get(voter) is not Camp.PLANCHISTES:
                    yield target, ACCUSED_AGAIN / crowd[target] ** 2

    def _hints(self) -> Iterator[tuple[Seat, float]]:
        for named in [entry["players"] for entry in self._journal if entry["kind"] == "hint"]:
            if self.hunters.isdisjoint(named):
                yield from ((seat, HINTED_AT) for seat in named)
