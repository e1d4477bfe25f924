"""In the preset, all of a player's screens over several days rule out no card that events haven't belied.

A judge sees every screen of one player after every event, for four days. For each card it searches for a deal that
fits the public facts and all that the screen has said. It shares no code with the decoys. The test fails unless its
games met each rare situation, such as lovers, converts, late arrivals and a hunt that is called off and restored.

It asks whether a real holder could have a screen, not whether a decoy could. Its games undo one move at a time, and
never the end. These ways to expose a decoy are known, and it lets them pass:
- A change of card, at which it forgets what it had deduced. Earlier answers stay and may be false, and a Cupidon made
  after the first night has no couple, whereas decoys were given one.
- Removing one of several reserved seats. If a decoy's pack counted on it, a player who is present may join that pack,
  where a real one could only be waiting for another of those away. Its games remove them all together.
- With hidden cards, decoys allow one poisoned Planchiste for each Secouriste and each restoring of powers, even if
  that poison went elsewhere or its holder was dead. They deduce nothing from a night without a victim or from the
  Local's survival. An invented pack that counted on a night's victim is redrawn when a second falls.
- An undone death. The decoy that it had belied comes back, though everyone saw the card.
- If the restoring of a hunt is undone and the hunt is restored again, a vote that changed in between is gone from a
  real screen, and back to the earlier one on a decoy.
- Invented accomplices name nobody who came, or came back, in that same day or night.
"""

import pytest

from domain.model.terms import Card
from tests.secrecy.deals import EACH_RULE, rules_of_seed
from tests.secrecy.judge.hearing import Hearing
from tests.secrecy.judge.logic import AtMost, holds, is_possible, lacks
from tests.support.floors import run_until_met

JUDGES_SEEDS, SPARE_SEEDS = range(2), 30
WITH_A_PANEL = ("planchiste", "moniteur", "secouriste", "cupidon", "croissant")
LEAST_MET = {
    **{f"decoy {card} on day 3": 3 for card in WITH_A_PANEL},
    **{f"lover as decoy {card}": 3 for card in WITH_A_PANEL},
    **{f"reserved as decoy {card}": 3 for card in ("planchiste", "moniteur", "secouriste")},
    "convert as decoy planchiste": 3,
    # Their card is public, so they have no alibi. They test the judge, and everyone else's decoys.
    **{f"{kind} shows a real screen": 3 for kind in ("revived", "unforeseen")},
    **{f"{kind} as a decoy's accomplice": 3 for kind in ("convert", "revived", "reserved")},
    **{f"{kind} as a decoy's answer": 1 for kind in ("convert", "revived", "reserved", "unforeseen")},
    **{f"{side} {act}": 3 for side in ("real", "decoy") for act in ("signal", "choice for tonight", "choice for hunt")},
    **{f"decoy {card} belied": 1 for card in ("planchiste", "moniteur")},
    **dict.fromkeys(("no hunt", "no hunt from nightfall", "closing undone", "just in time as a decoy's answer"), 1),
    **{
        f"decoy {card} after {what}": 3
        for card in WITH_A_PANEL[:3]
        for what in ("a change of card", "a seat never came")
    },
    **{
        f"decoy {card} {when}": 3
        for card in WITH_A_PANEL[:3]
        for when in ("with hidden dead", "near parity", "on a quiet night")
    },
    **EACH_RULE,
    **{f"decoy {card} with hidden dead": 3 for card in ("bateau", "local", "transfuge", "loueur")},
    **dict.fromkeys(("real customer", "decoy customer", "decoy shielded", "transfuge as a decoy's answer"), 1),
}


def hear(seeds):
    def met(seed):
        try:
            return Hearing(seed).hold() + rules_of_seed(seed)
        except Exception as failure:
            failure.add_note(f"Seed {seed} of `Hearing`")
            raise

    run_until_met(LEAST_MET, met, seeds, spare=SPARE_SEEDS)


@pytest.mark.parametrize("seeds", [JUDGES_SEEDS, pytest.param(range(2, 60), marks=pytest.mark.full)], ids=str)
def test_a_judge_who_sees_every_screen_rules_out_no_card(seeds):
    hear(seeds)


NO_PLANCHISTE_IN_1_OR_2 = AtMost(frozenset({(1, Card.PLANCHISTE, 2), (2, Card.PLANCHISTE, 2)}), 1)


@pytest.mark.parametrize(
    ("statements", "fits"),
    [
        ([holds([1, 2], Card.PLANCHISTE), holds([2, 3], Card.PLANCHISTE)], True),
        ([holds([1, 2], Card.PLANCHISTE), holds([2, 3], Card.PLANCHISTE), holds([2], Card.CUPIDON)], False),
        ([lacks(1, Card.CUPIDON), lacks(2, Card.CUPIDON)], True),
        ([lacks(1, Card.CUPIDON), lacks(2, Card.CUPIDON), holds([3], Card.MONITEUR)], False),
        ([NO_PLANCHISTE_IN_1_OR_2], True),
        ([NO_PLANCHISTE_IN_1_OR_2, lacks(3, Card.PLANCHISTE)], False),
    ],
)
def test_the_judge_reasons_by_elimination(statements, fits):
    assert is_possible((1, 2, 3), (Card.PLANCHISTE, Card.MONITEUR, Card.CUPIDON), frozenset(statements)) is fits
