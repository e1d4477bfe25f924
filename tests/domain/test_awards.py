"""Each award, in games whose right answer is plain."""

from domain.views.public import public_view
from tests.domain.village import Village

CARDS = (
    "cards Léa=planchiste Max=planchiste Noé=kitesurfeur Pia=kitesurfeur Rémi=kitesurfeur"
    " Sam=kitesurfeur Tom=wingfoiler Ugo=kitesurfeur Zoé=kitesurfeur"
)
TO_HUNT = "Léa vote Zoé; next; expect step hunt"
TO_VOTE = "next; next; expect step vote"
FIRST_VOTE = f"{TO_HUNT}; {TO_VOTE}"
NEXT_VOTE = f"next; next; {TO_VOTE}"


def award(kind, *script):
    """With its players by name, once the game is over or stopped. None if nobody has it."""
    village = script[0] if isinstance(script[0], Village) else Village(*script)
    if not village.play.outcome:
        village.run("stop")
    for given in public_view(village.game)["outcome"]["finale"]["awards"]:
        if given.pop("kind") == kind:
            return {**given, "players": " ".join(village.game.roster.members[seat].name for seat in given["players"])}
    return None


def test_a_game_in_which_nothing_happened_has_no_award():
    village = Village(CARDS, FIRST_VOTE, "next; stop")
    assert public_view(village.game)["outcome"]["finale"]["awards"] == []


def test_flair_counts_ballots_and_hunches_against_the_pack():
    script = (CARDS, TO_HUNT, "Noé hunch Léa; Pia hunch Sam", TO_VOTE, "Noé vote Max; Pia vote Max; next")
    assert award("flair", *script) == {"players": "Noé", "right": 2, "named": 2, "since": 1}


def test_flair_goes_to_the_fewest_mistakes_and_then_to_the_first_who_was_right():
    mistaken = (CARDS, TO_HUNT, "Noé hunch Sam", TO_VOTE, "Noé vote Max; Pia vote Max; next")
    early = (CARDS, TO_HUNT, "Noé hunch Léa", TO_VOTE, "Pia vote Max; next")
    assert award("flair", *mistaken)["players"] == "Pia"
    assert award("flair", *early)["players"] == "Noé"


def test_flair_is_not_for_the_pack_nor_for_the_election_nor_for_being_wrong():
    assert (
        award("flair", CARDS, "Noé vote Léa; next; Léa hunch Max", TO_VOTE, "Léa vote Max; Pia vote Sam; next") is None
    )


def test_three_share_an_award_and_four_do_not():
    three = "Noé vote Max; Pia vote Max; Sam vote Max"
    assert award("flair", CARDS, FIRST_VOTE, three, "next")["players"] == "Noé Pia Sam"
    assert award("flair", CARDS, FIRST_VOTE, three, "Ugo vote Max; next") is None


def test_the_best_liar_came_through_the_most_votes():
    script = (
        CARDS,
        FIRST_VOTE,
        "Noé vote Léa; Pia vote Max; Sam vote Max",
        NEXT_VOTE,
        "Zoé vote Noé; Léa vote Noé; next",
    )
    assert award("liar", *script) == {"players": "Léa", "votes": 2, "against": 1, "framed": 1}


def test_level_liars_are_parted_by_the_ballots_against_them_and_then_by_whom_they_framed():
    assert award("liar", CARDS, FIRST_VOTE, "Zoé vote Noé; Noé vote Léa; Léa vote Noé; next")["players"] == "Max"
    assert award("liar", CARDS, FIRST_VOTE, "Zoé vote Noé; Léa vote Noé; next")["players"] == "Léa"


def test_a_vote_for_nobody_is_one_more_that_the_pack_came_through():
    script = ("rule blank-ballot", CARDS, FIRST_VOTE, "Zoé blank; next")
    assert award("liar", *script) == {"players": "Léa Max", "votes": 1, "against": 0, "framed": 0}
    assert award("flair", *script) is None


def test_a_pack_caught_at_once_has_no_liar():
    assert award("liar", CARDS, FIRST_VOTE, "places vote 2; Noé vote Léa; Pia vote Max; next; expect step over") is None


def test_votes_before_someone_came_are_not_theirs():
    script = ("away Max", CARDS, FIRST_VOTE, "Zoé vote Noé; Noé vote Léa; next; arrive Max")
    assert award("liar", *script)["players"] == "Léa"


def test_a_convert_is_judged_by_the_camp_of_each_day():
    script = (CARDS, FIRST_VOTE, "Noé vote Tom; Pia vote Tom; draw planchistes", NEXT_VOTE, "Sam vote Tom; next")
    assert award("flair", *script) == {"players": "Sam", "right": 1, "named": 1, "since": 3}
    assert award("accused", *script) is None


def test_the_most_wrongly_accused_drew_the_most_ballots_as_a_kitesurfeur():
    first = "Léa vote Noé; Max vote Noé; Noé vote Max; Pia vote Max; Sam vote Max; Ugo vote Max"
    script = (CARDS, FIRST_VOTE, first, NEXT_VOTE, "Léa vote Noé; Zoé vote Pia; Sam vote Pia; next")
    assert award("accused", *script) == {"players": "Noé", "against": 3, "designated": False}


def test_a_verdict_parts_the_accused_and_one_ballot_is_too_few():
    level = "Léa vote Noé; Max vote Noé; Zoé vote Pia; Sam vote Pia; next"
    assert award("accused", CARDS, FIRST_VOTE, level) == {"players": "Pia", "against": 2, "designated": True}
    assert award("accused", CARDS, FIRST_VOTE, "Zoé vote Noé; next") is None


def test_a_vote_that_was_undone_counts_for_nothing():
    script = (CARDS, FIRST_VOTE, "Zoé vote Noé; Max vote Noé; Pia vote Léa; next")
    for kind in ("flair", "liar", "accused"):
        assert award(kind, *script)
        assert award(kind, *script, "undo") is None


def haunted(**predictions):
    village = Village(CARDS, FIRST_VOTE, "eliminate Noé; eliminate Pia")
    for ghost, target in predictions.items():
        village.do(ghost, "predict", about="vote", targets=village.ids(target))
    village.run("Zoé vote Sam; next")
    return village


def test_the_best_ghost_has_the_most_points_and_at_least_one():
    best = award("ghost", haunted(Noé="Sam", Pia="Ugo"))
    assert (best["players"], best["points"] > 0) == ("Noé", True)
    assert award("ghost", haunted(Noé="Léa", Pia="Ugo")) is None
