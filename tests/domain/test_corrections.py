"""The corrections that scripts have no word for."""

import pytest

from domain.queries import AskCard
from tests.domain.village import CARDS, MENEUR, TO_VOTE, Village, refused


@pytest.fixture
def village():
    return Village(CARDS, TO_VOTE)


def test_a_new_maire_counts_double_at_once(village):
    village.pilot("name_mayor", member="Max")
    village.run("Max vote Noé; Rémi vote Sam; next; expect dead Noé")


def test_naming_a_maire_settles_a_succession(village):
    village.run("eliminate Noé; eliminate Rémi")
    with refused("illegal_target"):
        village.pilot("name_mayor", member="Noé")
    village.pilot("name_mayor", member="Max")
    village.run("expect step vote; undo; expect step succession")


def test_a_new_maire_takes_over_a_tiebreak(village):
    village.run("Léa vote Noé; Max vote Sam; next")
    village.pilot("name_mayor", member="Max")
    village.run("refused Rémi pick Noé; next; expect dead Sam")


def test_the_first_maire_is_elected():
    with refused("wrong_step"):
        Village(CARDS).pilot("name_mayor", member="Max")


def test_powers_given_back_serve_again(village):
    village.run("Sam croissant Sam; eliminate Pia; Pia shoot Noé; revive Pia; next; next; next; next")
    village.run("refused Sam croissant Sam")
    village.pilot("restore_powers", member="Sam")
    village.pilot("restore_powers", member="Pia")
    village.run("Sam croissant Sam; eliminate Pia; expect step shot")


def test_giving_powers_back_is_accepted_for_anyone_and_gives_no_second_look(village):
    village.run("next; next; Max inspect Léa")
    village.pilot("restore_powers", member="Noé")
    village.pilot("restore_powers", member="Max")
    village.run("refused Max inspect Noé")


def test_the_journal_says_whose_powers_came_back_only_if_the_pilot_was_blind(village):
    village.pilot("appoint", member="Max", co_meneur=True)
    village.pilot("restore_powers", member="Sam")
    village.do("Max", "restore_powers", member="Sam")
    assert [(note["by"], note.get("subject")) for note in village.notes("piloted")[-2:]] == [
        (MENEUR, None),
        ("Max", "Sam"),
    ]


def test_a_ballot_cast_for_a_player_follows_the_rules_and_is_theirs_to_change(village):
    with refused("illegal_target"):
        village.pilot("cast_ballot", member="Noé", target="Noé")
    village.pilot("cast_ballot", member="Noé", target="Léa")
    note = village.notes("piloted")[-1]
    assert {key: note[key] for key in note.keys() - {"id", "at", "day", "caused_by", "by"}} == {
        "kind": "piloted",
        "act": "cast_ballot",
        "subject": "Noé",
    }
    village.run("next; expect result kitesurfeurs; undo; Noé vote Sam; next; expect dead Sam")


def test_a_changed_card_is_shown_once_and_played_from_then_on(village):
    village.run("next; next; Léa hunt Noé")
    village.pilot("change_card", member="Noé", card="planchiste")
    assert "subject" not in village.notes("piloted")[-1]
    village.do("Noé", "flip")
    assert village.ask("Noé", AskCard())["card"] == "planchiste"
    village.run("refused Léa withdraw; Noé hunt Sam; next; expect dead Sam")


def test_changing_the_last_planchistes_card_ends_the_game(village):
    village.pilot("change_card", member="Léa", card="cupidon")
    village.run("expect result kitesurfeurs; undo; expect step vote")


def test_a_pilot_who_plays_changes_no_card(village):
    village.pilot("hand_over", member="Max")
    with refused("not_while_playing"):
        village.do("Max", "change_card", member="Noé", card="planchiste")


def test_a_shot_may_be_declined_and_no_other_decision(village):
    village.run("Pia aim Léa")
    village.pilot("name_mayor", member="Pia")
    village.run("eliminate Pia")
    village.do("Pia", "decide", decision=village.play.decision.id, target=None)
    village.run("expect dead Pia; expect step succession")
    with refused("illegal_target"):
        village.do("Pia", "decide", decision=village.play.decision.id, target=None)


def test_hunt_votes_against_a_player_who_is_made_a_planchiste_go_and_the_others_stay():
    village = Village(f"{CARDS} Ugo=planchiste", "Léa vote Rémi; next; places hunt 2; Léa hunt Noé; Ugo hunt Sam")
    village.pilot("change_card", member="Noé", card="planchiste")
    village.run("next; expect dead Sam")


def test_a_ballot_cast_again_for_a_player_bears_the_name_of_the_last_pilot(village):
    village.pilot("appoint", member="Sam", co_meneur=True)
    village.pilot("cast_ballot", member="Max", target="Léa")
    village.do("Sam", "cast_ballot", member="Max", target="Noé")
    assert village.play.choice("vote", village.id("Max")).proxy.by == "Sam"
