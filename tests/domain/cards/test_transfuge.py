from domain.model.values import replace
from tests.domain.bots.puppets import choices
from tests.domain.cards.screens import answers
from tests.domain.village import Village

CARDS = "cards Léa=planchiste Max=moniteur Tom=transfuge Noé=kitesurfeur Pia=kitesurfeur Sam=kitesurfeur"
TO_HUNT = "Léa vote Sam; next"
NEXT_NIGHT = "next; next; next; next; expect step hunt"


def test_a_moniteur_sees_a_planchiste_and_the_village_his_true_card():
    village = Village(CARDS, TO_HUNT, "Max inspect Tom; Léa hunt Tom; next")
    assert answers(village, "Max") == ["planchiste"]
    assert village.notes("died")[0]["card"] == "transfuge"


def test_once_revealed_he_still_fools_real_and_decoy_moniteurs_alike():
    village = Village("preset trip", CARDS, TO_HUNT, "eliminate Tom; revive Tom; Max inspect Tom; Noé inspect Tom")
    assert answers(village, "Max") == answers(village, "Noé") == ["planchiste"]


def test_a_decoy_moniteur_finds_as_many_planchistes_as_a_real_one_and_never_a_transfuge():
    for seed in range(6):
        village = Village("preset trip", CARDS, TO_HUNT)
        village.game = replace(village.game, seed=str(seed))
        for name in ("Léa", "Max", "Tom", "Pia", "Sam"):
            village.run(f"Noé inspect {name}", NEXT_NIGHT)
        assert sorted(answers(village, "Noé")) == ["kitesurfeur"] * 3 + ["planchiste"] * 2


def test_an_answer_outlasts_a_change_of_card_and_the_next_follows_it():
    village = Village(CARDS, TO_HUNT, "Max inspect Tom")
    village.pilot("change_card", member="Tom", card="kitesurfeur")
    village.run(NEXT_NIGHT, "Max inspect Tom")
    assert answers(village, "Max") == ["planchiste", "kitesurfeur"]


def test_a_moniteur_bot_accuses_him_until_his_card_is_shown():
    village = Village(CARDS, TO_HUNT, "Max inspect Tom; next; next")
    assert set(choices(village, "Max", "vote")) == {"Tom"}
    village.run("eliminate Tom; revive Tom")
    assert choices(village, "Max", "vote").count("Tom") < 10
