"""What the dead play, and how it is scored."""

import pytest

from domain.model.refusals import Reason
from domain.pace import dozes_off_at
from domain.queries import AskGhosts, AskStory
from domain.rules.predictions import questions
from domain.views.own import own_view
from tests.domain.village import CLOCK, MENEUR, Village, refused

CARDS = (
    "cards Léa=planchiste Max=planchiste Noé=kitesurfeur Pia=dehooke Rémi=kitesurfeur Sam=cupidon"
    " Tom=kitesurfeur Ugo=kitesurfeur Val=kitesurfeur Zoé=kitesurfeur"
)
TO_HUNT = "Léa vote Rémi; eliminate Zoé; next; Sam link Ugo Val; expect step hunt"
TO_VOTE = f"{TO_HUNT}; next; next; expect step vote"


class Beyond(Village):
    def predict(self, ghost, about, *names):
        self.do(ghost, "predict", about=about, targets=tuple(self.ids(*names)))

    def offers(self, name="Zoé"):
        return {offer["about"]: offer for offer in own_view(self.game, self.id(name))["predictions"]}

    def ranking(self, asker="Zoé"):
        scores = self.ask(asker, AskGhosts())["ranking"]
        return [(self.name(score["player"]), score["points"], score["rank"]) for score in scores]

    def points(self, name="Zoé"):
        """Of each prediction that was scored."""
        return [scored["points"] for scored in self.ask(name, AskGhosts())["history"]]

    def hunches(self):
        scores = self.ask(MENEUR, AskStory())["hunches"]
        return {self.name(score["player"]): (score["right"], score["named"]) for score in scores}


def test_each_step_asks_what_is_still_to_come():
    village, asked = Beyond(CLOCK, CARDS, "Léa vote Rémi; eliminate Zoé"), {}
    for _ in range(5):
        asked[village.play.step.name] = [(about, offer["most"]) for about, offer in village.offers().items()]
        assert village.offers("Léa") == {}
        village.run("next")

    assert asked == {
        "election": [("night", 3), ("hunch", 3)],
        "hunt": [("night", 1), ("hunch", 1)],
        "morning": [("vote", 1)],
        "vote": [("vote", 1), ("night", 3), ("hunch", 3)],
        "evening": [("night", 3), ("hunch", 3)],
    }


@pytest.mark.parametrize(
    ("names", "night", "points"),
    [
        (["Noé"], "Léa hunt Noé; next", 1),
        (["Tom"], "Léa hunt Noé; next", 0),
        ([], "Léa hunt Noé; next", 0),
        ([], "next", 1),
        (["Tom"], "next", 0),
        (["Val"], "Léa hunt Ugo; next; expect dead Zoé Ugo Val", 1),
        (["Tom"], "Léa hunt Pia; next; Pia shoot Tom", 0),
        (["Tom"], "next; eliminate Tom", 0),
    ],
    ids=["right", "wrong", "not nobody", "nobody", "a calm night", "grief", "a shot", "a correction"],
)
def test_a_night_is_scored_at_dawn(names, night, points):
    village = Beyond(CARDS, TO_HUNT)
    village.predict("Zoé", "night", *names)
    assert village.points() == []

    village.run(night)

    assert village.points() == [points]


def test_a_tie_closes_the_vote_and_is_scored_once_it_is_broken():
    village = Beyond(CARDS, TO_VOTE)
    village.predict("Zoé", "vote", "Noé")
    village.run("Léa vote Noé; Max vote Tom; next; expect step tiebreak")
    assert (village.points(), village.offers()["vote"]["closed"]) == ([], True)
    with refused(Reason.OUTCOME_SEEN):
        village.predict("Zoé", "vote", "Tom")

    village.run("Rémi pick Noé")
    assert village.points() == [1]
    village.run("undo")
    assert village.points() == []
    village.run("Rémi pick Tom")
    assert village.points() == [0]


def test_a_game_stopped_in_a_tie_designated_neither_somebody_nor_nobody():
    village = Beyond(CARDS, TO_VOTE)
    village.predict("Zoé", "vote")
    village.run("Léa vote Noé; Max vote Tom; next; stop")

    assert village.points() == []


def test_someone_spared_was_designated():
    village = Beyond(CARDS.replace("Tom=kitesurfeur", "Tom=wingfoiler"), TO_VOTE)
    village.predict("Zoé", "vote", "Tom")
    village.run("Léa vote Tom; next; expect dead Zoé")

    assert village.points() == [1]


def test_two_places_take_two_names_and_one_place_counts_the_first():
    village = Beyond(CARDS, TO_VOTE, "eliminate Max; places vote 2")
    village.predict("Zoé", "vote", "Noé", "Tom")
    village.predict("Max", "vote", "Tom", "Sam")
    village.run("Léa vote Noé; Sam vote Noé; Pia vote Tom; next")
    assert village.ranking() == [("Zoé", 2, 1), ("Max", 1, 2), ("Noé", 0, 3), ("Tom", 0, 3)]

    village.run("undo; places vote 1; next")

    assert village.ranking() == [("Zoé", 1, 1), ("Max", 0, 2), ("Noé", 0, 2)]


def test_of_the_names_left_before_bed_the_first_still_in_play_counts():
    village = Beyond(CARDS, TO_VOTE)
    village.predict("Zoé", "night", "Noé", "Tom", "Sam")
    village.run("Léa vote Noé; next; next; expect step hunt")
    offer = village.offers()["night"]
    assert (offer["chosen"], offer["dropped"]) == (village.ids("Tom"), village.ids("Noé"))

    village.run("Léa hunt Tom; next")

    assert village.points() == [1]


def test_a_prediction_whose_names_have_all_died_is_void_until_an_undo_brings_one_back():
    village = Beyond(CARDS, TO_HUNT)
    village.predict("Zoé", "night", "Noé")
    village.run("eliminate Noé")
    assert village.offers()["night"]["chosen"] is None
    village.run("next")
    assert village.points() == []

    village.run("undo; undo; Léa hunt Noé; next")

    assert village.points() == [1]


def test_an_undone_dawn_takes_back_its_points_and_lets_nobody_use_what_it_showed():
    village = Beyond(CARDS, TO_HUNT, "eliminate Tom")
    village.predict("Zoé", "night", "Noé")
    village.run("Léa hunt Noé; next; undo")
    assert village.ranking() == [("Tom", 0, 1), ("Zoé", 0, 1)]
    with refused(Reason.OUTCOME_SEEN):
        village.predict("Tom", "night", "Noé")

    village.run("next")

    assert village.ranking()[0] == ("Zoé", 1, 1)


def test_a_vote_closed_by_mistake_before_any_ballot_can_be_predicted_again():
    village = Beyond(CARDS, TO_VOTE, "next; undo")
    village.predict("Zoé", "vote", "Noé")
    village.run("Léa vote Noé; next")

    assert village.points() == [1]


def test_blank_ballots_that_were_counted_give_the_vote_away():
    village = Beyond("rule blank-ballot", CARDS, TO_VOTE, "Léa blank; next; undo")
    with refused(Reason.OUTCOME_SEEN):
        village.predict("Zoé", "vote")


@pytest.mark.parametrize(("start", "about", "contest"), [(TO_HUNT, "night", "hunt"), (TO_VOTE, "vote", "vote")])
def test_what_is_called_off_gives_no_free_point(start, about, contest):
    village = Beyond(CARDS, start)
    village.predict("Zoé", about)
    village.run(f"places {contest} 0")
    with refused(Reason.WRONG_STEP):
        village.predict("Zoé", about)
    village.run("next")

    assert village.points() == []


def test_a_quiet_night_asks_for_a_hunch_alone():
    village = Beyond("rule quiet-first-night", CARDS, "eliminate Zoé")
    assert list(village.offers()) == ["hunch"]
    village.run("next; expect step hunt")
    assert list(village.offers()) == ["hunch"]


def test_the_revived_keep_their_points_and_neither_play_nor_look():
    village = Beyond(CARDS, TO_HUNT)
    village.predict("Zoé", "night", "Noé")
    village.run("Léa hunt Noé; next; next")
    village.predict("Zoé", "vote", "Tom")
    village.run("revive Zoé; Zoé vote Tom; next")

    assert village.ranking("Noé") == [("Zoé", 1, 1), ("Noé", 0, 2), ("Tom", 0, 2)]
    assert village.offers() == {}
    with refused(Reason.YOU_ARE_ALIVE):
        village.ranking()


def test_each_death_is_told_apart_from_the_last():
    village = Beyond(CARDS, TO_HUNT)

    def death():
        return own_view(village.game, village.id("Zoé"))["death"]

    assert death() == village.notes("died")[0]["id"]
    village.run("revive Zoé")
    assert death() is None
    village.run("eliminate Zoé")
    assert death() == village.notes("died")[1]["id"]
    village.run("undo; undo")
    assert death() == village.notes("died")[0]["id"]


def test_those_who_went_home_play_on_and_a_seat_never_claimed_is_not_ranked():
    village = Beyond("away Tom", CARDS, TO_HUNT, "remove Tom; remove Zoé; remove Noé")
    for ghost in ("Zoé", "Noé"):
        village.predict(ghost, "night")
    village.run("next")

    assert village.ranking() == [("Noé", 1, 1), ("Zoé", 1, 1)]


def test_hunches_join_those_of_the_living_at_the_end_and_a_planchistes_do_not_count():
    village = Beyond(CARDS, TO_HUNT, "eliminate Max")
    village.predict("Zoé", "hunch", "Noé")
    village.predict("Max", "hunch", "Léa")
    village.run("Tom hunch Léa; next; next")
    village.predict("Zoé", "hunch", "Noé", "Léa")
    village.run("Léa vote Noé; next; next; expect step hunt")
    assert village.hunches() == {"Tom": (1, 1)}

    village.run("stop")

    assert village.hunches() == {"Tom": (1, 1), "Zoé": (1, 2)}


def test_a_hunch_left_for_a_night_that_never_fell_does_not_count():
    village = Beyond(CARDS, TO_VOTE)
    village.predict("Zoé", "hunch", "Léa")
    village.run("stop")

    assert village.hunches() == {}


@pytest.mark.parametrize(
    ("about", "names"),
    [("night", ["Zoé"]), ("night", ["Noé", "Tom"]), ("night", [MENEUR]), ("hunch", [])],
)
def test_only_the_living_can_be_named_and_no_more_than_the_places(about, names):
    with refused(Reason.ILLEGAL_TARGET):
        Beyond(CARDS, TO_HUNT).predict("Zoé", about, *names)


def test_a_prediction_can_be_taken_back_once_and_not_in_a_pause():
    village = Beyond(CARDS, TO_HUNT)
    village.predict("Zoé", "night")
    village.run("pause")
    with refused(Reason.PAUSED):
        village.do("Zoé", "predict", about="night", targets=None)
    village.run("resume")
    village.do("Zoé", "predict", about="night", targets=None)
    with refused(Reason.NOTHING_TO_WITHDRAW):
        village.do("Zoé", "predict", about="night", targets=None)
    village.run("next")

    assert village.points() == []


def test_the_dead_do_not_keep_an_idle_game_awake():
    village = Beyond(CLOCK, CARDS, "eliminate Zoé")
    before = dozes_off_at(village.game)
    village.wait(10)
    village.predict("Zoé", "night")

    assert dozes_off_at(village.game) == before


def test_a_new_deal_forgets_the_dead():
    village = Beyond(CARDS, "eliminate Zoé")
    village.predict("Zoé", "night", "Noé")
    village.pilot("redeal")
    village.pilot("deal")
    village.run("eliminate Zoé")

    assert village.offers()["night"]["chosen"] is None


def test_a_tie_closes_the_prediction_of_a_ghost_who_had_made_none():
    village = Beyond(CARDS, TO_VOTE, "Léa vote Tom; Tom vote Léa; next; expect step tiebreak")
    assert next(question for question in questions(village.game) if question.round.about == "vote").closed


def test_during_the_rescue_a_prediction_has_the_places_that_the_hunt_had():
    village = Beyond(f"{CARDS} Sol=secouriste", TO_HUNT, "places hunt 2; next; expect step rescue")
    assert village.offers()["night"]["most"] == 2


def test_a_tie_has_the_places_of_its_own_vote():
    village = Beyond(CARDS, TO_VOTE, "next; next; next; next; expect step vote; places vote 2")
    village.run("Léa vote Tom; Tom vote Léa; Max vote Noé; next; expect step tiebreak")
    assert next(question for question in questions(village.game) if question.round.about == "vote").places == 2
