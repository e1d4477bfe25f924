"""What the pack sees and says, on the real screen and on a decoy."""

from collections import Counter

import pytest

from domain.cards import PACK as PACK_RULES
from domain.model.signals import MAX_SIGNALS_A_DAY, Phrase
from domain.model.terms import HOUR, Card
from domain.model.values import replace
from domain.queries import AskScreen, AskStory
from tests.domain.village import CLOCK, MENEUR, Village, refused

PACK, SLEEPERS = ["Ana", "Bob", "Cléo"], [f"Kiter{number}" for number in range(1, 13)]
DAN, EVA, FRED, GUS = SLEEPERS[:4]
CARDS = " ".join([*(f"{name}=planchiste" for name in PACK), *(f"{name}=kitesurfeur" for name in SLEEPERS)])


@pytest.fixture
def election():
    return Village(CLOCK, "preset trip", f"cards {CARDS} Will=wingfoiler", "Ana vote Ana")


@pytest.fixture
def night(election):
    election.run("at 2027-05-10T23:00; expect step hunt")
    return election


def role(village, name):
    return village.ask(name, AskScreen(card=Card.PLANCHISTE))["role"]


def pack(village, name):
    return role(village, name)["pack"]


def member(village, viewer, name):
    return next(one for one in pack(village, viewer)["members"] if one["player"] == village.id(name))


def said(village, viewer, name):
    return [signal["phrase"] for signal in member(village, viewer, name)["signals"]]


def accomplices(village):
    """By claimant and seat, those whom the living sleepers' decoys invent."""
    claimants = [name for name in SLEEPERS if village.id(name) in village.play.living]
    members = ((name, one) for name in claimants for one in pack(village, name)["members"])
    return {(name, one["player"]): one for name, one in members if one["player"] != village.id(name)}


def acts(village):
    return sum(len(one["choice"]) + len(one["signals"]) for one in accomplices(village).values())


@pytest.mark.parametrize("name", ["Ana", DAN])
def test_nothing_tells_of_the_pack_during_the_first_election(election, name):
    election.do(name, "choose", power="hunt_tonight", targets=election.ids("Bob", "Cléo", EVA))
    panel = role(election, name)
    tonight = next(offer for offer in panel["offers"] if offer["power"] == "hunt_tonight")

    assert "pack" not in panel
    assert tonight["targets"] == election.play.living_but(election.id(name))
    assert tonight["chosen"] == election.ids("Bob", "Cléo", EVA)
    with refused("wrong_step"):
        election.do(name, "signal", phrase=Phrase.AGREE)


def test_the_pack_sees_its_votes_their_count_and_a_tie(night):
    night.run(f"Ana hunt {EVA}; Bob hunt {DAN}")
    assert pack(night, "Cléo")["tied"] == night.ids(DAN, EVA)

    night.run(f"Cléo hunt {EVA}; {FRED} hunt Ana")
    seen = pack(night, "Bob")
    assert (seen["choosing"], seen["tied"]) == ("hunt", [])
    assert seen["count"] == [{"target": night.id(EVA), "votes": 2}, {"target": night.id(DAN), "votes": 1}]


def test_the_pack_sees_the_names_left_for_tonight_that_could_still_be_played(night):
    night.run("at 2027-05-11T13:00", f"Ana tonight {DAN} {EVA} {FRED}; eliminate {DAN}")

    assert member(night, "Bob", "Ana")["choice"] == night.ids(EVA, FRED)
    assert pack(night, "Bob")["choosing"] == "tonight"
    assert pack(night, "Bob")["count"] == [{"target": night.id(EVA), "votes": 1}]


@pytest.mark.parametrize(("sender", "viewer"), [("Ana", "Bob"), (DAN, DAN)])
def test_the_last_three_signals_show_and_a_day_has_only_so_many(night, sender, viewer):
    night.run(*[f"{sender} signal agree"] * (MAX_SIGNALS_A_DAY - 2), f"{sender} signal follow; {sender} signal scatter")
    assert said(night, viewer, sender) == ["agree", "follow", "scatter"]
    with refused("too_many_signals"):
        night.do(sender, "signal", phrase=Phrase.AGREE)

    night.run("at 2027-05-11T09:00")
    assert pack(night, sender)["signals_left"] == MAX_SIGNALS_A_DAY


@pytest.mark.parametrize(("phrase", "target"), [("spare", None), ("agree", DAN), ("spare", "Bob"), ("spare", EVA)])
def test_a_signal_names_someone_who_could_be_hunted_or_nobody(night, phrase, target):
    night.run(f"eliminate {EVA}")
    with refused("illegal_target"):
        night.do("Ana", "signal", phrase=Phrase(phrase), target=target)


def test_the_story_publishes_the_real_signals_alone(night):
    night.run(f"Bob signal spare {EVA}; {DAN} signal agree; stop")

    assert night.ask(DAN, AskStory())["days"][0]["signals"] == [
        {"player": night.id("Bob"), "phrase": "spare", "target": night.id(EVA), "day": 1, "time": "night"}
    ]


def test_an_undo_drops_only_the_signals_of_a_period_that_it_takes_back(night):
    night.run(f"eliminate {EVA}; Ana signal agree; undo; at 2027-05-11T09:30; Ana signal follow")
    assert said(night, "Bob", "Ana") == ["agree", "follow"]

    night.run("undo; expect step hunt")
    assert said(night, "Bob", "Ana") == ["agree"]


@pytest.mark.parametrize("camp", ["planchistes", "kitesurfeurs"])
def test_a_converts_earlier_signals_go_whichever_camp_he_joins(night, camp):
    night.run("Will signal agree; at 2027-05-11T13:00; Ana vote Will", f"draw {camp}; next; Will signal follow")

    assert said(night, "Will", "Will") == ["follow"]


def test_a_decoy_hides_its_holders_signal_about_someone_who_proves_a_planchiste(night):
    name = next(name for name in SLEEPERS if (name, night.id("Bob")) not in accomplices(night))
    night.run(f"{name} signal agree; {name} signal hunt Bob; eliminate Bob")

    assert said(night, name, name) == ["agree"]


def test_a_new_deal_forgets_the_signals(night):
    night.run("Ana signal agree; undo")
    night.do(MENEUR, "redeal")

    assert (night.game.signals, night.game.first_flips) == ((), {})


def test_invented_signals_stay_as_they_were_shown_and_use_every_phrase(night):
    before, phrases = accomplices(night), set()
    for _ in range(20):
        night.run("Ana signal agree")  # A game that nobody plays would pause itself.
        night.wait(3 * 60)
        now = accomplices(night)
        for key, one in now.items():
            old, new = before[key]["signals"], one["signals"]
            assert any(old[gone:] == new[: len(old) - gone] for gone in range(len(old) + 1 if len(new) == 3 else 1))
            assert all(signal["day"] <= night.play.day for signal in new)
            phrases |= {signal["phrase"] for signal in new}
        before = now

    assert phrases == set(Phrase)


def test_an_invented_choice_for_tonight_becomes_the_first_vote(night):
    night.run("at 2027-05-11T22:59:59")
    left = {key: one["choice"] for key, one in accomplices(night).items()}
    night.run("at 2027-05-11T23:00; expect step hunt")

    assert {key: one["choice"] for key, one in accomplices(night).items()} == {k: v[:1] for k, v in left.items()}
    assert Counter(map(len, left.values())).keys() == {0, 1, 2, 3}


def test_an_invented_pack_mostly_agrees_on_the_first_night_whenever_each_has_chosen(night):
    assert any(one["choice"] for one in accomplices(night).values())
    night.wait(8 * 60)
    counts = [[line["votes"] for line in pack(night, name)["count"]] for name in SLEEPERS]

    assert counts.count([2]) > counts.count([1, 1])


def test_invented_accomplices_wait_for_their_flip_and_then_take_their_time(night):
    night.game = replace(night.game, first_flips={})
    night.wait(8 * 60)
    assert acts(night) == 0

    night.game = replace(night.game, first_flips=dict.fromkeys(night.play.living, night.now))
    assert acts(night) == 0
    night.pass_time(night.now + HOUR // 2, timers_fire=True)
    assert acts(night) > 0


def test_a_pause_is_no_time_for_invented_accomplices(night):
    night.run("at 2027-05-10T23:20; pause")
    before = accomplices(night)
    night.run("at 2027-05-11T03:00")
    assert accomplices(night) == before
    night.run("resume")

    assert accomplices(night) == before


def test_a_name_left_for_tonight_is_not_told_as_a_vote(night):
    night.run("at 2027-05-11T13:00", f"Ana tonight {DAN}")
    assert {fact["kind"] for fact in role(night, "Bob")["facts"]} == {"accomplice"}


def test_the_packs_card_leaves_the_game_with_the_last_who_may_hunt(night):
    night.run(*(f"eliminate {name}" for name in PACK))
    assert not PACK_RULES.is_in_play(night.game)
