"""What blank ballots show, and how bots use them. The scripts check how they count."""

import pytest

from domain.bots import play_turn, turns
from domain.model.refusals import Reason
from domain.views.own import own_view
from domain.views.public import public_view
from tests.domain.village import CARDS, MENEUR, TO_VOTE, Village, refused

RULE = "rule blank-ballot"
TIE = "Max blank; Léa vote Noé; next"


def voting(*script):
    return Village(RULE, CARDS, TO_VOTE, *script)


def own(village, name):
    return own_view(village.game, village.id(name))


def test_a_blank_ballot_looks_like_any_other_until_the_vote_closes():
    blank, named = voting("Max blank"), voting("Max vote Léa")
    assert public_view(blank.game) == public_view(named.game)
    assert own(blank, MENEUR) == own(named, MENEUR)
    (offer,) = own(blank, "Max")["offers"]
    assert (offer["least"], offer["chosen"]) == (0, [])


def test_an_old_page_finds_only_players_in_the_ballots_and_the_tie():
    village = voting(TIE)
    lea, max_, noe = village.ids("Léa", "Max", "Noé")
    (closed,), (tie,) = village.notes("vote_closed"), village.notes("tie")
    assert (closed["ballots"], closed["blank"]) == ([(lea, noe)], [max_])
    assert (tie["players"], tie["with_nobody"]) == ([noe], True)
    decision = public_view(village.game)["decision"]
    assert (decision["options"], decision["may_decline"]) == ([noe], True)


@pytest.mark.parametrize(
    ("script", "timed_out"),
    [(f"{TIE}; Rémi pick nobody", None), ("Rémi blank; Léa vote Noé; Max vote Noé; next; next", True)],
)
def test_the_news_says_that_the_maire_sided_with_the_blank_ballots(script, timed_out):
    village = voting(script)
    picked, verdict = village.game.journal[-2:]
    assert (picked["kind"], picked["players"]) == ("nobody_picked", village.ids("Noé"))
    assert picked.get("timed_out") is timed_out
    assert (verdict["kind"], verdict.get("players"), verdict.get("timed_out")) == ("nobody_designated", None, None)


def test_a_pilot_casts_one_and_the_player_is_told_what_was_replaced():
    village = voting("Max blank; Noé vote Léa")
    with refused(Reason.ALREADY_PLAYED):
        village.pilot("cast_ballot", member="Max", target="Léa", replace=False)
    for target in ("Léa", "Noé"):
        village.pilot("cast_ballot", member="Max", target=target)
    village.pilot("cast_ballot", member="Noé", target=None)
    assert own(village, "Max")["proxy"] == {"by": MENEUR, "replaced": None, "replaced_blank": True}
    assert own(village, "Noé")["proxy"] == {"by": MENEUR, "replaced": village.id("Léa")}
    assert own(village, "Noé")["offers"][0]["chosen"] == []


@pytest.mark.parametrize("script", [f"{CARDS}; {TO_VOTE}", f"{RULE}; {CARDS}"])
def test_a_pilot_casts_none_without_the_rule_or_in_an_election(script):
    with refused(Reason.ILLEGAL_TARGET):
        Village(script).pilot("cast_ballot", member="Max", target=None)


def test_the_desk_takes_it_for_a_vote():
    village = voting("Max blank")
    assert own(village, MENEUR)["desk"]["last_move"]["ballots"] == 1
    village.run("next; next; next; next; next")
    missed = own(village, MENEUR)["desk"]["missed_votes"]
    assert missed == village.play.living_but(village.id("Max"))


def with_bots(village, bots):
    for seat, turn in turns(village.game, bots):
        village.game = play_turn(village.game, seat, turn, village.now).game


def test_some_bots_vote_blank_while_there_is_nothing_to_go_by():
    cards = " ".join(f"P{seat}={'planchiste' if seat < 2 else 'kitesurfeur'}" for seat in range(20))
    village = Village(RULE, f"cards {cards}; P9 vote P9; next; next; next")
    for _ in range(2):
        with_bots(village, village.play.living)
        village.run("next")
        while village.play.step.name != "vote":
            village.run("next")
    first, second = village.notes("vote_closed")
    assert 0 < len(first["blank"]) < len(first["ballots"])
    assert "blank" not in second


@pytest.mark.parametrize(("accused", "dead"), [("Rémi", []), ("Noé", ["Noé"])])
def test_a_bot_maire_picks_nobody_rather_than_itself(accused, dead):
    village = voting(f"Max blank; Léa vote {accused}; next")
    with_bots(village, village.ids("Rémi"))
    assert (list(village.play.dead), village.play.tie) == (village.ids(*dead), None)
