"""A decoy is drawn from the seed each time, so a release must draw as the last one did.

If not, every decoy of a running game would change with the upgrade while the real screens stayed as they were.
`decoys_shown.txt` has what some decoys show. Add to it, and never change a line.
"""

from bisect import bisect_left
from pathlib import Path

import pytest

from domain.cards import PACK
from domain.cards.decoys.accomplices import Accomplices
from domain.cards.powers import Holder
from domain.model.terms import DAY, MINUTE, Card
from domain.queries import AskScreen
from tests.domain.cards.screens import answers, facts
from tests.domain.village import CLOCK, Village

KITERS = ["Ana", "Bob", "Cyd", "Dan", "Eva", "Fred", "Gus", "Hugo"]
SPECIAL = "Léa=planchiste Ugo=planchiste Zoé=planchiste Max=moniteur Sol=secouriste Lou=loueur Wim=wingfoiler"
CARDS = f"cards {SPECIAL} {' '.join(f'{name}=kitesurfeur' for name in KITERS)}"
SHOWN = Path(__file__).with_name("decoys_shown.txt")


def pack(village, name):
    """As in "Léa>Bob (agree, spare Eva)": each accomplice, their choice and their signals."""

    def words(member):
        signals = [
            f"{s['phrase']} {village.name(s['target'])}" if s["target"] else s["phrase"] for s in member["signals"]
        ]
        names = ">".join(map(village.name, [member["player"], *member["choice"]]))
        return f"{names} ({', '.join(signals)})" if signals else names

    members = village.ask(name, AskScreen(card=Card.PLANCHISTE))["role"]["pack"]["members"]
    return "; ".join(words(member) for member in members if member["player"] != village.id(name))


def packs(village, moment):
    return [f"{moment}, {name}'s pack: {pack(village, name)}" for name in KITERS[:5]]


def on_the_daily_clock():
    village = Village(CLOCK, "preset trip", CARDS, "Ana vote Ana")
    for time in ("10T23:00", "10T23:30", "11T11:00", "11T15:00", "11T20:00", "11T22:00", "11T23:20", "12T06:00"):
        village.run(f"at 2027-05-{time}")
        yield from packs(village, time)


def at_table_pace():
    village = Village("preset trip")
    village.configure(pace="table")
    village.run(CARDS, "Ana vote Ana; next")
    for _ in range(5):
        village.wait(village.minutes_left / 2)
        yield from packs(village, village.play.step.name)
        village.run("next")


def with_a_convert():
    village = Village(
        CLOCK, "preset trip", CARDS, "Ana vote Ana; at 2027-05-11T13:00; Ana vote Wim; draw kitesurfeurs; next"
    )
    for time in ("11T14:00", "11T22:00", "12T06:00"):
        village.run(f"at 2027-05-{time}")
        yield from packs(village, time)
    village.run("Wim hunch Ana")
    yield f"Wim's own pack: {pack(village, 'Wim')}"
    yield from (f"{name}'s customers: {named(village, name, 'loueur')}" for name in [*KITERS[:5], "Wim"])


def votes_without_the_preset():
    """Each vote as it first shows, in steps of twenty minutes from nightfall."""
    village = Village(CLOCK)
    village.configure(alibis=True)
    village.run(CARDS, "Ana vote Ana")
    for day in (10, 11, 12):
        village.run(f"at 2027-05-{day}T23:00")
        for name in KITERS:
            holder, shown, changes = Holder(village.id(name), real=False), {}, []
            for minutes in range(0, 200, 20):
                votes = PACK.choices(village.game, holder, village.now + minutes * MINUTE)
                for seat in sorted({*shown, *votes}):
                    if shown.get(seat) != votes.get(seat):
                        changes.append(f"{'>'.join(map(village.name, [seat, *votes.get(seat, ())]))} at {minutes}")
                shown = votes
            yield f"{day}, {name}'s pack: {', '.join(changes) or 'no vote'}"


def to_the_millisecond():
    """How long a convert takes to leave a name for tonight, before and after he converts."""
    for pace in ("daily", "table"):
        village = Village(CLOCK, "preset trip")
        village.configure(pace=pace, hours={"vote_opens": "12:45", "night": "23:10"})
        village.run(CARDS, "Ana vote Ana; next; next; next; next; expect step vote")
        for script in ("Ana vote Wim", "draw kitesurfeurs; next"):
            village.run(script)
            yield f"{pace}, {village.play.step.name}: {[delay(village, name) for name in KITERS]}"


def delay(village, name):
    holder, wim = village.ids(name, "Wim")

    def has_chosen(after):
        return bool(Accomplices(village.game, holder, {holder, wim}, village.now + after).for_tonight(1)[wim])

    return bisect_left(range(DAY), True, key=has_chosen) if has_chosen(DAY) else None


def other_cards():
    village = Village("preset trip", CARDS, "Ana vote Ana; next; places hunt 2")
    village.run(*(f"{name} inspect Léa" for name in KITERS), "next")
    for name in KITERS:
        yield f"{name}: Léa is {answers(village, name)[0]}; prey: {named(village, name, 'secouriste')}"


def named(village, name, card):
    return " ".join(player for _, *players in facts(village, name, card) for player in players)


GAMES = [on_the_daily_clock, at_table_pace, with_a_convert, votes_without_the_preset, to_the_millisecond, other_cards]


@pytest.mark.parametrize("game", GAMES)
def test_a_decoy_shows_what_it_showed_before_the_upgrade(game):
    sections = {lines[0]: lines[1:] for lines in map(str.splitlines, SHOWN.read_text("utf-8").split("\n\n"))}
    assert list(game()) == sections[f"# {game.__name__}"]
