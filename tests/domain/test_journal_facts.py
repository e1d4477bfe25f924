"""The journal tells what happened, and nothing that didn't."""

from tests.domain.village import CARDS, TO_HUNT, TO_VOTE, Village


def kinds(village):
    return [entry["kind"] for entry in village.game.journal]


def test_a_vote_that_is_called_off_publishes_no_ballot():
    village = Village(CARDS, TO_VOTE, "Léa vote Max; places vote 0; next")
    assert not village.notes("vote_closed")[0]["ballots"]


def test_there_is_no_tie_with_the_blank_ballots_once_the_places_are_filled():
    village = Village("rule blank-ballot", CARDS, TO_VOTE, "Léa vote Max; Noé vote Max; Max vote Noé; Pia blank; next")
    village.run("expect dead Max")
    tied = Village(CARDS, TO_VOTE, "Léa vote Max; Max vote Noé; next")
    assert kinds(tied)[-1] not in kinds(village)


def test_a_pilots_pause_is_not_told_as_a_game_that_dozed_off():
    assert "dozed_off" not in kinds(Village(CARDS, "pause"))


def test_a_revival_is_told_apart_from_a_comeback():
    village = Village(CARDS, TO_HUNT, "eliminate Max; revive Max; eliminate Max")
    village.pilot("draw_comeback")
    assert [entry["drawn"] for entry in village.notes("revived")] == [False, True]


def test_a_shot_names_its_author_for_its_target_and_not_for_whoever_dies_of_grief():
    village = Village(f"{CARDS} Zoé=cupidon", TO_HUNT, "Zoé link Max Noé; eliminate Pia; Pia shoot Max")
    assert [entry.get("actor") for entry in village.notes("died")] == [None, village.id("Pia"), None]


def test_a_quiet_nights_hunt_had_no_place():
    assert Village("rule quiet-first-night", CARDS, TO_HUNT, "next").play.hunt_places == 0
