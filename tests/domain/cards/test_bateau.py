from tests.domain.bots.puppets import choices
from tests.domain.cards.screens import facts
from tests.domain.village import Village

CARDS = "cards Léa=planchiste Max=bateau Noé=kitesurfeur Pia=kitesurfeur Sam=kitesurfeur"
TO_HUNT = "Léa vote Sam; next"
NEXT_NIGHT = "next; next; next; next; expect step hunt"


def test_a_decoy_shields_nobody_and_is_barred_as_the_holder_is():
    village = Village("preset trip", CARDS, TO_HUNT, "Max guard Sam; Pia guard Noé; Sam guard Pia; Léa hunt Noé")
    village.run(NEXT_NIGHT, "expect dead Noé; refused Max guard Sam; refused Sam guard Pia; Pia guard Sam")
    assert facts(village, "Max", "bateau") == [("shielded", "Sam")]
    assert facts(village, "Sam", "bateau") == [("shielded", "Pia")]
    assert facts(village, "Pia", "bateau") == []


def test_a_decoy_shield_stays_void_when_its_author_is_given_the_card():
    village = Village("preset trip", CARDS, TO_HUNT, "Pia guard Noé; Léa hunt Noé")
    village.pilot("change_card", member="Pia", card="bateau")
    village.run("next; expect dead Noé")


def test_a_shield_goes_with_the_card():
    village = Village(CARDS, TO_HUNT, "Max guard Noé; Léa hunt Noé")
    village.pilot("change_card", member="Max", card="kitesurfeur")
    village.run("next; expect dead Noé")


def test_restoring_powers_does_not_lift_the_bar():
    village = Village(CARDS, TO_HUNT, "Max guard Noé", NEXT_NIGHT)
    village.pilot("restore_powers", member="Max")
    village.run("refused Max guard Noé")


def test_a_bot_shields_itself_then_someone_else():
    village = Village(CARDS, TO_HUNT)
    assert set(choices(village, "Max", "guard")) == {"Max"}
    village.run("Max guard Max", NEXT_NIGHT)
    assert not {"Max", None} & set(choices(village, "Max", "guard"))
