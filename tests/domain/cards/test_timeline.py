"""The stretches of the public past in which invented accomplices act."""

import pytest

from domain.cards.decoys.timeline import Timeline
from domain.model.terms import MINUTE
from tests.domain.village import CARDS, CLOCK, Village


def at(time, *script):
    return Village(CLOCK, CARDS, f"Léa vote Rémi; at 2027-05-{time}", *script)


def timeline(village):
    return Timeline(village.game, [], village.now)


def test_a_stretch_knows_who_was_alive_at_its_start_and_when_each_has_died():
    village = at("10T22:00", "eliminate Sam; next; Léa hunt Noé")
    nightfall, (sam, max_, noe) = village.now, village.ids("Sam", "Max", "Noé")
    village.run("at 2027-05-10T23:30; eliminate Max")
    midway = village.now
    village.run("next")
    day, night = timeline(village).periods()

    assert night.alive == set(village.play.hands) - {sam}
    assert night.deaths == {sam: nightfall, max_: midway, noe: village.now}
    assert day.alive == night.alive - {max_}


def test_someone_who_was_revived_before_a_stretch_is_alive_in_it():
    village = at("10T22:00", "eliminate Sam; revive Sam; next")
    (night,) = timeline(village).periods()
    assert (night.alive, night.deaths) == (set(village.play.hands), {})


def test_one_who_dies_just_before_nightfall_is_not():
    village = at("11T13:00", "Léa vote Sam; at 2027-05-11T23:00")
    assert village.id("Sam") not in next(timeline(village).periods()).alive


def test_the_first_bedtime_runs_from_the_deal_to_nightfall():
    village = Village(CLOCK, CARDS)
    dealt = village.now
    village.run("at 2027-05-10T23:00")
    nightfall = village.now
    village.wait(60)
    stretch = timeline(village).before_bed()
    assert (stretch.start, stretch.end) == (dealt, nightfall)


def test_an_act_shows_once_its_moment_has_passed():
    village = at("10T23:10")
    night, seat = next(timeline(village).periods()), village.id("Max")
    assert timeline(village).moment(night, seat, "hunt", (), 9 * MINUTE) == night.start + 9 * MINUTE
    assert timeline(village).moment(night, seat, "hunt", (), 10 * MINUTE) is None


@pytest.mark.parametrize(
    ("script", "called_off"),
    [
        ("places hunt 0; next", True),
        ("places hunt 0; next; at 2027-05-10T23:30; places hunt 1", True),
        ("places hunt 0; places hunt 1; next", False),
        ("next; at 2027-05-10T23:30; places hunt 0", False),
    ],
)
def test_a_night_began_without_a_hunt_only_if_it_was_called_off_as_night_fell(script, called_off):
    village = at("10T22:00", script)
    assert timeline(village).began_called_off(next(timeline(village).periods())) is called_off
