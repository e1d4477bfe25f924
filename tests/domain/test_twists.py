"""Coups de théâtre. Those made of places are in the scripts."""

import pytest

from domain.model.limits import MAX_LETTERS_PER_PLAYER, MAX_SEALED_LETTERS
from domain.queries import AskLetters
from tests.domain.village import CARDS, CLOCK, MENEUR, TO_HUNT, TO_VOTE, Village, refused


@pytest.fixture
def night():
    return Village(CARDS, TO_HUNT)


def announced(village):
    return [note["text"] for note in village.notes("announcement")]


def received(village, name):
    return [letter["text"] for letter in village.ask(name, AskLetters())["received"]]


def test_a_text_for_all_is_announced_now_or_at_dawn(night):
    night.pilot("announce", text="Demain", at_dawn=True)
    night.pilot("announce", text="  <b>Apéro</b>\r\nà 19 h ")
    assert announced(night) == ["<b>Apéro</b>\nà 19 h"]
    night.run("next")
    assert announced(night)[1:] == ["Demain"]
    night.run("undo; next; next; next; next; next")
    assert announced(night)[1:] == ["Demain"]


def test_a_text_for_one_player_reaches_nobody_else(night):
    night.pilot("announce", text="Psst", to="Max")
    night.pilot("announce", text="Debout", to="Max", at_dawn=True)
    assert received(night, "Max") == ["Psst"]
    night.run("next")
    assert (received(night, "Max"), received(night, "Léa")) == (["Psst", "Debout"], [])
    assert "Psst" not in str(night.game.journal)
    assert "subject" not in night.notes("piloted")[-2]


def test_only_its_author_takes_back_a_text_and_only_until_dawn(night):
    night.pilot("appoint", member="Max", co_meneur=True)
    for text in ("Oups", "Bonjour"):
        night.pilot("announce", text=text, at_dawn=True)
    oups, bonjour = (letter["id"] for letter in night.ask(MENEUR, AskLetters())["sealed"])
    with refused("unknown_letter"):
        night.do("Max", "retract", letter=oups)
    night.pilot("retract", letter=oups)
    night.run("next")
    with refused("unknown_letter"):
        night.pilot("retract", letter=bonjour)
    assert announced(night) == ["Bonjour"]


def test_only_so_many_texts_wait_for_dawn(night):
    for _ in range(MAX_SEALED_LETTERS):
        night.pilot("announce", text="Encore", at_dawn=True)
    with refused("too_many_letters"):
        night.pilot("announce", text="Encore", at_dawn=True)


def test_a_new_election_takes_the_place_of_the_next_morning():
    village = Village(CLOCK, CARDS, "Léa vote Rémi; at 2027-05-10T23:30; Léa hunt Noé")
    village.pilot("call_election")
    with refused("no_change"):
        village.pilot("call_election")
    village.run("at 2027-05-11T09:00; expect step election; expect dead Noé; expect deadline 2027-05-11T12:00")
    village.run("expect mayor Rémi; Rémi vote Rémi; Léa vote Max; Sam vote Max")  # His ballot counts one.
    village.run("at 2027-05-11T12:00; expect mayor Max; expect step vote; expect day 2")
    village.run("at 2027-05-12T09:00; expect dead Noé; expect step morning")


def test_an_election_called_in_the_morning_opens_at_once_and_one_undo_takes_it_back(night):
    night.run("next")
    night.pilot("call_election")
    night.run("expect step election; undo; expect step morning; next; expect step vote")


def test_an_election_called_in_the_morning_leaves_a_shot_its_turn(night):
    night.run("Léa hunt Pia; next")
    night.pilot("call_election")
    night.run("expect step shot; Sam vote Sam; Pia shoot Noé; expect step election; next; expect mayor Sam")


def test_a_comeback_is_drawn_among_the_dead_who_have_not_left(night):
    night.run("remove Sam")
    with refused("nobody_is_dead"):
        night.pilot("draw_comeback")
    night.run("eliminate Noé; eliminate Max")
    night.draws.fixed.append(night.ids("Max"))
    night.pilot("draw_comeback")
    night.run("expect dead Sam Noé; undo; expect dead Sam Noé Max")


def test_a_hint_names_three_living_players_in_seat_order_with_a_planchiste_among_them():
    village = Village(CARDS, TO_VOTE, "eliminate Noé")
    for _ in range(12):
        village.pilot("give_hint")
    hints = [note["players"] for note in village.notes("hint")]
    for hint in hints:
        assert hint == sorted(set(hint) & set(village.play.living))
        assert (len(hint), hint[0]) == (3, village.id("Léa"))
    assert len(set(map(tuple, hints))) > 1


def test_no_hint_where_it_would_name_everyone_or_tell_the_end(night):
    night.run("eliminate Pia")
    with refused("decision_pending"):
        night.pilot("give_hint")
    night.run("Pia shoot Noé; eliminate Sam")
    with refused("too_few_players"):
        night.pilot("give_hint")


def test_a_pilot_writes_only_so_many_texts_to_one_player(night):
    for _ in range(MAX_LETTERS_PER_PLAYER):
        night.pilot("announce", text="Salut", to="Max")
    with refused("too_many_letters"):
        night.pilot("announce", text="Salut", to="Max")
    night.pilot("announce", text="Salut", to="Noé")


def test_a_text_announced_at_once_outlives_an_undo(night):
    night.run("next")
    night.pilot("announce", text="Apéro")
    night.run("undo")
    assert announced(night) == ["Apéro"]
