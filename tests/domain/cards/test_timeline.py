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


def test_whoever_comes_during_a_stretch_was_not_there_at_its_start_and_only_the_revived_were_dead():
    village = Village(CLOCK, "away Noé", CARDS, "eliminate Sam; at 2027-05-10T23:30; revive Sam; arrive Noé")
    (night,) = timeline(village).periods()
    assert night.alive == set(village.ids("Léa", "Max", "Pia", "Rémi"))
    assert night.deaths == {village.id("Sam"): night.start}


@pytest.mark.parametrize(("delay", "shows_after"), [(5, 5), (10, 30), (15, 35)])
def test_an_acts_delay_stands_still_in_a_pause_whatever_happens_in_it(delay, shows_after):
    village = at("10T21:00", "pause; resume; at 2027-05-10T23:10; pause; at 2027-05-10T23:20; eliminate Sam")
    village.run("at 2027-05-10T23:30; resume; at 2027-05-11T01:00")
    (night,) = timeline(village).periods()
    moment = timeline(village).moment(night, village.id("Max"), "hunt", (), delay * MINUTE)
    assert moment == night.start + shows_after * MINUTE


def test_it_stands_still_too_while_the_game_has_dozed_off():
    village = at("13T20:00")
    day = next(timeline(village).periods())
    delay = village.game.paused_at - day.start + MINUTE
    village.run("resume")
    resumed = village.now
    village.wait(5)
    assert timeline(village).moment(next(timeline(village).periods()), 2, "signal", (), delay) == resumed + MINUTE
