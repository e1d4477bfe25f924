"""What an undo does to deadlines, to "done" and to a decoy's choices."""

import pytest

from domain.model.game import HistoryNeeded
from domain.model.values import replace
from tests.domain.cards.test_spent_powers import offer
from tests.domain.village import CARDS, CLOCK, TO_HUNT, TO_VOTE, Village, refused


def at_the_table(*script):
    village = Village(CARDS, TO_VOTE)
    village.configure(pace="table")
    village.run(*script)
    return village


def say_done(village, *, but=()):
    for seat in village.play.living:
        if village.name(seat) not in but:
            village.do(village.name(seat), "done")


def test_an_undone_correction_leaves_half_an_hour_to_act():
    Village(CLOCK, CARDS, "at 2027-05-11T22:50; remove Max; undo; expect deadline 2027-05-11T23:20")


@pytest.mark.parametrize(("extension", "left"), [((), 30), (("extend 60",), 65)])
@pytest.mark.parametrize("move", ["Pia shoot Max", "revive Pia"])
def test_a_shot_that_returns_gets_its_whole_time_again_or_what_is_left_of_an_extension(move, extension, left):
    village = Village(CARDS, TO_VOTE, "eliminate Pia", *extension)
    village.wait(25)
    village.run(move, "undo")
    assert village.minutes_left == left


def test_a_shot_that_let_the_night_fall_is_asked_afresh_once_undone():
    village = Village(CLOCK, CARDS, "Léa vote Rémi; at 2027-05-11T13:00; Léa vote Pia; at 2027-05-11T23:00")
    asked = village.play.decision
    village.run("Pia shoot Max; expect step hunt; undo; expect step shot")
    with refused("decision_closed"):
        village.do("Pia", "decide", decision=asked.id, target="Max")


@pytest.mark.parametrize("paused", [False, True])
def test_an_undo_that_leaves_everyone_done_asks_them_again_unless_a_pause_holds_the_step(paused):
    village = at_the_table("eliminate Sam; revive Sam")
    say_done(village, but=["Sam"])
    village.run(*["pause"] * paused, "undo; expect step vote")
    assert village.play.done == (set(village.play.living) if paused else set())


def test_or_a_decision_does():
    village = at_the_table("eliminate Pia")
    say_done(village)
    village.run("places vote 2; undo; expect step shot")
    assert village.play.done == set(village.play.living)


def test_done_comes_back_with_a_ballot_whatever_else_its_author_has_chosen_since():
    village = at_the_table("Max vote Sam")
    village.do("Max", "done")
    village.run("eliminate Sam; Max testament Noé; undo")
    assert village.play.done == {village.id("Max")}


def test_a_decoys_choice_outlives_an_undone_correction_as_a_real_one_does():
    village = Village("preset trip", f"{CARDS} Sol=secouriste", TO_HUNT, "remove Sam; Noé poison Max; undo")
    assert offer(village, "Noé", "secouriste", "poison")["chosen"] == village.ids("Max")


def test_the_pause_that_returns_with_an_undone_end_is_not_told_as_dozing_off():
    village = Village(CARDS, "pause; stop; undo")
    assert village.game.paused_at is not None
    assert not village.notes("dozed_off")


def test_a_move_whose_past_was_not_loaded_asks_for_the_whole_log():
    village = Village(CARDS, "stop")
    village.game = replace(village.game, moves=tuple(replace(move, before=None) for move in village.game.moves))
    with pytest.raises(HistoryNeeded):
        village.run("undo")


def test_a_choice_made_with_a_new_card_goes_when_the_change_is_undone():
    village = Village("preset trip", f"{CARDS} Sol=secouriste", TO_HUNT)
    village.pilot("change_card", member="Noé", card="secouriste")
    village.do("Noé", "flip")
    village.run("Noé poison Max; undo")
    assert village.play.choice("poison", village.id("Noé")) is None


def test_the_gift_that_a_change_of_card_took_back_returns_in_place_of_a_later_one():
    village = Village("preset trip", CARDS, TO_VOTE, "Noé croissant Max")
    village.pilot("change_card", member="Noé", card="moniteur")
    village.do("Noé", "flip")
    village.run("Noé croissant Léa; undo")
    assert village.play.choice("croissant", village.id("Noé")).targets == (village.id("Max"),)


def test_a_wish_for_someone_who_is_dead_again_waits_for_their_return():
    Village(CARDS, TO_VOTE, "eliminate Sam; revive Sam; Pia aim Sam; undo; revive Sam; eliminate Pia; next").run(
        "expect dead Pia Sam"
    )


def test_whoever_is_dead_again_keeps_the_wish_that_they_died_with():
    village = Village(CARDS, TO_VOTE, "Pia aim Max; eliminate Pia; revive Pia; Pia aim Noé; undo")
    village.run("next; expect dead Pia Max")
