"""A decision's id says whether an answer that is on its way still counts."""

from tests.domain.village import CARDS, TO_VOTE, Village, refused

SHOT = f"{TO_VOTE}; eliminate Pia; expect step shot"


def shoot(village, decision):
    village.do("Pia", "decide", decision=decision.id, target="Max")


def test_an_answer_sent_before_a_pause_counts_after_it():
    village = Village(CARDS, SHOT)
    asked = village.play.decision
    village.run("pause; resume")
    shoot(village, asked)
    village.run("expect dead Pia Max")


def test_an_answer_that_was_undone_does_not_count_a_second_time():
    village = Village(CARDS, SHOT)
    asked = village.play.decision
    village.run("Pia shoot Max; undo; expect step shot")
    with refused("decision_closed"):
        shoot(village, asked)


def test_a_decision_stands_as_it_is_when_another_comes_to_wait_behind_it():
    village = Village(CARDS, SHOT)
    asked = village.play.decision
    village.run("eliminate Rémi")
    assert village.play.decision == asked


def test_each_of_a_maires_two_picks_has_its_own_time():
    village = Village(CARDS, TO_VOTE, "places vote 2; Léa vote Max; Max vote Noé; Noé vote Sam; next")
    village.wait(20)
    village.run("Rémi pick Max; expect step tiebreak")
    assert village.minutes_left == 30
