"""Who the ending unmasks."""

from domain.queries import AskStory
from domain.views.public import public_view
from tests.domain.village import TO_HUNT, Village

CARDS = (
    "cards Léa=planchiste Max=planchiste Noé=cupidon Pia=kitesurfeur Rémi=kitesurfeur"
    " Sam=kitesurfeur Tom=wingfoiler Ugo=kitesurfeur"
)


def finale(village):
    return public_view(village.game)["outcome"]["finale"]


def test_the_pack_has_its_dead_and_its_converts_but_not_who_never_came():
    village = Village(
        "away Max", CARDS, TO_HUNT, "next; next; Léa vote Tom; draw planchistes; next; eliminate Léa; stop"
    )
    assert (finale(village)["pack"], finale(village)["allies"]) == (village.ids("Léa", "Tom"), [])


def test_an_ally_stands_apart_from_the_pack_and_has_no_flair_for_knowing_it():
    village = Village(CARDS.replace("cupidon", "loueur"), TO_HUNT, "Noé hunch Léa; stop")
    assert (finale(village)["pack"], finale(village)["allies"]) == (village.ids("Léa", "Max"), village.ids("Noé"))
    assert finale(village)["awards"] == village.ask("Noé", AskStory())["hunches"] == []


def test_the_couple_is_the_real_one():
    village = Village("preset trip", CARDS, TO_HUNT)
    village.do("Ugo", "choose", power="link", targets=village.ids("Léa", "Max"))
    village.run("Noé link Sam Pia; stop")
    assert finale(village)["couples"] == [tuple(village.ids("Pia", "Sam"))]


def test_the_fallen_come_in_the_order_of_their_last_death():
    village = Village(CARDS, TO_HUNT, "Noé link Léa Max; eliminate Pia; eliminate Sam; Léa hunt Ugo; next")
    village.run("revive Pia; revive Sam; eliminate Pia; stop")
    assert finale(village)["fallen"] == [{"player": seat, "day": 2} for seat in village.ids("Ugo", "Pia")]


def test_an_ending_that_is_undone_is_no_longer_shown():
    village = Village(CARDS, TO_HUNT, "stop; undo")
    assert public_view(village.game)["outcome"] is None
