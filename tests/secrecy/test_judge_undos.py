"""The judge tells what an undo may bring back to a pack's screen from what springs up on it."""

import pytest

from domain.evolve import course
from domain.model.lulls import Lull
from domain.model.terms import Card
from domain.queries import AskScreen
from domain.views.public import public_view
from tests.domain.test_pack import CARDS, DAN, SLEEPERS
from tests.domain.village import CLOCK, Village
from tests.secrecy.comparison import Leak
from tests.secrecy.judge.judge import BELIED, Judge
from tests.secrecy.judge.record import Record


def verdicts(*script):
    """On the false Planchistes who stay alive, from early in the first night and after each line."""
    village = Village(CLOCK, "preset trip", f"cards {CARDS}", "Ana vote Ana")
    judges, given = {name: Judge(village.id(name)) for name in SLEEPERS if name != DAN}, set()
    for line in ("at 2027-05-10T23:01", *script):
        village.run(line)
        record = Record(public_view(village.game), village.game.journal, village.now)
        for name, judge in judges.items():
            screens = {Card.PLANCHISTE: village.ask(name, AskScreen(card=Card.PLANCHISTE))}
            given.update(judge.examine(record, screens, acted=False).values())
    return given


@pytest.mark.parametrize("name", ["Bob", DAN])
def test_a_pack_that_an_undone_death_had_belied_may_have_acted_meanwhile(name):
    assert BELIED in verdicts(f"eliminate {name}", "at 2027-05-11T03:00", "undo")


@pytest.mark.parametrize("move", ["next", f"eliminate {DAN}"])
def test_a_pack_that_acts_when_no_real_one_could_is_caught(move, monkeypatch):
    monkeypatch.setattr(course, "lull_of_an_undo", lambda later, before, event, at: Lull(at, at, ()))

    with pytest.raises(Leak, match="springs up"):
        verdicts(move, "at 2027-05-11T03:00", "undo")
