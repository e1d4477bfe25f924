"""A gift outlives its giver, and decoys must allow for that."""

from domain.views.screen import screen
from tests.domain.cards.screens import facts
from tests.domain.village import TO_VOTE, Village

OTHERS = ("Pia", "Rémi", "Sam", "Tom", "Ugo", "Val", "Zoé")
GIVER_DIES = "Max croissant Pia; eliminate Max; Léa vote Pia"


def village_with(second_card):
    plain = " ".join(f"{name}=kitesurfeur" for name in OTHERS)
    cards = f"cards Léa=planchiste Max=croissant Noé={second_card} Ana=planchiste {plain}"
    return Village("preset trip", cards, TO_VOTE)


def test_a_dead_givers_gift_changes_no_invented_pack():
    village = village_with("kitesurfeur")
    village.pilot("give_hint")
    village.run(GIVER_DIES)
    before = [facts(village, name, "planchiste") for name in OTHERS[1:]]

    village.run("next; expect dead Max")

    assert [facts(village, name, "planchiste") for name in OTHERS[1:]] == before


def test_a_living_croissant_is_not_the_only_one_with_a_gift_left():
    village = village_with("croissant")
    village.run(GIVER_DIES, "next; expect dead Max")

    def status(name):
        (offer,) = screen(village.game, village.id(name), "croissant", village.now)["role"]["offers"]
        return offer["status"]

    assert status("Noé") == "later"
    assert {status(name) for name in OTHERS} == {"later", "spent"}
