"""Invented accomplices do nothing that real ones couldn't have done."""

import pytest

from domain.cards.decoys.accomplices import Accomplices
from tests.domain.test_pack import CARDS, SLEEPERS, accomplices, pack, role
from tests.domain.village import CLOCK, Village


def at(time, *before):
    return Village(CLOCK, "preset trip", *before, f"cards {CARDS} Will=wingfoiler", f"Ana vote Ana; at 2027-05-{time}")


def choices(village):
    return {key: one["choice"] for key, one in accomplices(village).items()}


@pytest.mark.parametrize("restoration", ["places hunt 1", "undo"])
def test_nobody_votes_while_the_hunt_is_called_off(restoration):
    village = at("10T23:05")
    before = choices(village)
    village.run(f"places hunt 0; at 2027-05-11T03:00; {restoration}")
    assert choices(village) == before

    village.run("at 2027-05-11T06:00")
    assert choices(village) != before


def test_nothing_left_for_tonight_is_played_if_night_falls_without_a_hunt():
    village = at("11T22:50")
    assert any(choices(village).values())
    village.run("places hunt 0; at 2027-05-12T03:00; places hunt 1")

    assert not any(choices(village).values())


def test_an_undone_closing_brings_back_the_votes_as_they_were():
    village = at("10T23:05")
    before = choices(village)
    village.run("next; at 2027-05-11T03:00")
    while village.play.step.name != "hunt":
        village.run("undo")

    assert choices(village) == before


def test_no_choice_or_signal_dates_from_a_period_that_was_undone():
    village = at("11T13:00")
    before = accomplices(village)
    village.run("next; at 2027-05-11T15:00")
    while village.play.step.name != "vote":
        village.run("undo")

    assert accomplices(village) == before


def test_a_player_whose_death_is_undone_neither_acted_nor_was_named_meanwhile():
    for name in ("Bob", *SLEEPERS[:3]):
        village = at("10T23:01")
        seat, before = village.id(name), accomplices(village)
        village.run(f"eliminate {name}; at 2027-05-11T03:00; undo")

        for key, one in accomplices(village).items():
            was = before[key]
            assert one == was or one["player"] != seat
            assert seat not in one["choice"] or seat in was["choice"]
            assert all(signal in was["signals"] for signal in one["signals"] if signal["target"] == seat)


def test_an_invented_convert_joins_in_that_evening_and_is_named_no_more():
    village = at("11T13:00")
    village.run("Ana vote Will; draw kitesurfeurs; next; expect step evening")
    will, before = village.id("Will"), accomplices(village)
    assert not any(one["choice"] or one["signals"] for one in before.values() if one["player"] == will)

    village.wait((village.play.step.deadline - village.now) // 60_000 - 1)
    after = accomplices(village)
    assert any(one["choice"] for one in after.values() if one["player"] == will)
    assert any(one["signals"] for one in after.values() if one["player"] == will)
    for (name, seat), one in after.items():
        new = [signal for signal in one["signals"] if signal not in before[name, seat]["signals"]]
        assert (name, will) not in after or will not in {signal["target"] for signal in new}


def test_a_seat_that_is_away_is_missing_from_real_and_decoy_packs_alike_until_it_comes():
    village = at("11T03:00", "away Cléo")
    cleo, names = village.id("Cléo"), ["Ana", *SLEEPERS]

    def packs():
        return {name: {one["player"] for one in pack(village, name)["members"]} for name in names}

    before = packs()
    for name in names:
        panel = role(village, name)
        signals = [signal for one in panel["pack"]["members"] for signal in one["signals"]]
        named = {seat for one in panel["pack"]["members"] for seat in one["choice"]} | {s["target"] for s in signals}
        assert cleo not in {*before[name], *named, *panel["offers"][0]["targets"]}
    assert len(before["Ana"]) == 2
    assert {len(before[name]) for name in SLEEPERS} == {2, 3}

    village.run("arrive Cléo")
    assert packs() == {name: seats | {cleo} if len(seats) == 2 else seats for name, seats in before.items()}
    assert not any(one["choice"] or one["signals"] for one in accomplices(village).values() if one["player"] == cleo)


def test_a_spare_name_is_played_when_the_first_has_died_before_nightfall():
    village = at("11T22:59")
    key, (first, second, *_) = next(
        (key, names)
        for key, names in choices(village).items()
        if len(names) > 1 and village.name(names[0]) in SLEEPERS and village.name(names[0]) != key[0]
    )
    village.run(f"eliminate {village.name(first)}; at 2027-05-11T23:00")

    assert choices(village)[key] == [second]


def test_names_are_left_for_tonight_even_while_the_hunt_is_called_off():
    village = at("11T12:00")
    village.run("places hunt 0; at 2027-05-11T22:50")

    assert choices(village) == choices(at("11T22:50"))


def test_a_death_stops_only_the_signals_that_would_have_named_the_dead():
    quiet = accomplices(at("11T06:00"))
    for name in SLEEPERS[:4]:
        village = at("10T23:00")
        village.run(f"eliminate {name}; at 2027-05-11T06:00")
        for key, one in accomplices(village).items():
            would_have = quiet.get(key, one)["signals"]
            assert one["signals"] == would_have or village.id(name) in {signal["target"] for signal in would_have}


def test_two_signals_may_come_at_the_same_moment(monkeypatch):
    monkeypatch.setattr(Accomplices, "_lateness", lambda self, what: 0.5)
    assert max(len(one["signals"]) for one in accomplices(at("11T06:00")).values()) > 1


def test_an_accomplice_who_disagreed_and_thinks_again_rallies_to_the_packs_choice(monkeypatch):
    village = at("11T06:00")
    monkeypatch.setattr(Accomplices, "_one_in", lambda self, odds, what: False)
    agreed = choices(village)
    monkeypatch.setattr(Accomplices, "_one_in", lambda self, odds, what: what.endswith(("/apart", "/again")))
    assert choices(village) == agreed


def test_a_vote_left_before_bed_is_thought_over_from_nightfall(monkeypatch):
    def comes_up(self, odds, what):
        """Everyone leaves a name, and takes it back at night."""
        return what[-1].isdigit() if what.startswith("tonight") else what.endswith(("/again", "/withdraws"))

    monkeypatch.setattr(Accomplices, "_one_in", comes_up)
    monkeypatch.setattr(Accomplices, "_lateness", lambda self, what: 0.5)
    village = at("11T23:29")
    assert all(choices(village).values())
    village.wait(2)
    assert not any(choices(village).values())
