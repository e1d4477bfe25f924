"""How many games the checks play before they judge. `test_sampling.py` measures how often they are wrong.

A proposal whose true share is 55% fails about once in 10,000 runs, one of 60% more than half the time, and one of 65%
at least 95 times in 100.
"""

from random import Random

from domain.balance import EVEN_FROM, EVEN_TO, lean_of
from domain.balance.measurements import committed_measurements
from domain.balance.setup import SPECIAL_CARDS
from infra.balance.compositions import surveyed
from infra.balance.pool import measure, play
from infra.balance.tally import Tally

PROPOSAL_LOOKS = (200, 400, 800, 1600, 3200)
COMPOSITION_LOOKS = (25, 50, 100, 200, 400, 600)


def measured_compositions(count, seed):
    """The survey deals every card, but only those that were measured have a forecast to check."""
    specials = list(filter(committed_measurements().estimator.has_measured, SPECIAL_CARDS))
    chance, setups = Random(seed), set()
    while len(setups) < count:
        setups.add(surveyed(chance, specials))
    return sorted(setups, key=repr)


def sample(setups, seed, looks, is_settled, player=play):
    """Each setup's tally at every look, up to the first that settles it."""
    seen = {setup: [Tally()] for setup in setups}
    unsettled, played = list(seen), 0
    for games in looks:
        for setup, tally in measure(dict.fromkeys(unsettled, range(played, games)), seed, player).items():
            seen[setup].append(seen[setup][-1] + tally)
        unsettled, played = [setup for setup in unsettled if not is_settled(seen[setup][-1])], games
    return {setup: tallies[1:] for setup, tallies in seen.items()}


def is_even(tally):
    return lean_of(tally.share) == "even"


def has_a_clear_lean(tally):
    """Two standard errors from both ends of the even range."""
    return min(abs(tally.share - EVEN_FROM), abs(tally.share - EVEN_TO)) > 2 * tally.error


def spread(tallies):
    """The root mean square of the true shares' distance from a half: what sampling error leaves unexplained."""
    excess = sum((tally.share - 0.5) ** 2 - tally.error**2 for tally in tallies) / len(tallies)
    return max(0, excess) ** 0.5
