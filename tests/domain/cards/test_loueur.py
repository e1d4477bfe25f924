from domain.bots.phone import read_village
from domain.model.values import replace
from domain.views.screen import screen
from tests.domain.bots.puppets import choices
from tests.domain.cards.screens import answers, facts
from tests.domain.village import Village

CARDS = (
    "cards Léa=planchiste Ugo=planchiste Max=loueur Sol=moniteur Wim=wingfoiler"
    " Noé=kitesurfeur Pia=kitesurfeur Sam=kitesurfeur Tom=kitesurfeur Zoé=kitesurfeur"
)
TO_HUNT = "Léa vote Sam; next"


def customers(village, name):
    return {customer for _, customer in facts(village, name, "loueur")}


def under_each_seed(village):
    game = village.game
    for seed in range(20):
        village.game = replace(game, seed=str(seed))
        yield village


def test_he_has_the_names_from_the_first_hunt_and_nothing_else_of_the_pack():
    village = Village("preset trip", CARDS)
    assert customers(village, "Max") == customers(village, "Noé") == set()
    village.run(TO_HUNT)
    before = screen(village.game, village.id("Max"), "loueur", 0)
    village.run("Léa hunt Noé; Léa signal spare Max")
    assert screen(village.game, village.id("Max"), "loueur", 0) == before
    assert customers(village, "Max") == {"Léa", "Ugo"}
    assert facts(village, "Léa", "planchiste") == [("accomplice", "Ugo")]


def test_his_list_follows_the_pack():
    village = Village("away Ugo", CARDS, TO_HUNT)
    assert customers(village, "Max") == {"Léa"}
    village.run("arrive Ugo; next; next; Léa vote Wim; draw planchistes; next; eliminate Léa")
    assert customers(village, "Max") == {"Ugo", "Wim"}
    village.run("undo")
    village.pilot("change_card", member="Ugo", card="kitesurfeur")
    assert customers(village, "Max") == {"Léa", "Wim"}


def test_a_decoy_names_a_whole_pack_of_others():
    lists = [customers(village, "Noé") for village in under_each_seed(Village("preset trip", CARDS, TO_HUNT))]
    assert {len(names) for names in lists} == {2}
    assert set().union(*lists) == {"Léa", "Ugo", "Max", "Sol", "Wim", "Pia", "Sam", "Tom", "Zoé"}


def test_a_decoy_agrees_with_revealed_cards_and_hints():
    village = Village("preset trip", CARDS, TO_HUNT, "eliminate Léa; eliminate Pia; revive Pia")
    village.pilot("give_hint")
    hinted = {village.name(seat) for seat in village.notes("hint")[0]["players"]}
    for each in under_each_seed(village):
        (name,) = customers(each, "Noé")
        assert name in hinted - {"Noé", "Pia"}


def test_a_decoy_omits_those_who_are_away():
    village = Village("preset trip; away Zoé Tom", CARDS, TO_HUNT)
    lists = [customers(each, "Noé") for each in under_each_seed(village)]
    assert {1, 2} <= {len(names) for names in lists}
    assert not {"Zoé", "Tom"} & set().union(*lists)


def test_a_hint_never_rests_on_him():
    village = Village(CARDS, TO_HUNT)
    for _ in range(3):
        village.pilot("give_hint")
    assert all({*hint["players"]} & {*village.ids("Léa", "Ugo")} for hint in village.notes("hint"))


def test_his_bot_spares_the_pack_as_an_accomplice_would():
    village = Village(CARDS, TO_HUNT, "next; next")
    by_him, by_a_stranger = (choices(village, name, "vote", seeds=150).count("Ugo") for name in ("Max", "Noé"))
    assert by_him < by_a_stranger / 2


def test_a_moniteur_bot_sees_his_card_and_neither_clears_nor_unmasks_him():
    village = Village(CARDS, TO_HUNT, "Sol inspect Max; next; next")
    assert answers(village, "Sol") == ["loueur"]
    assert {"Max"} < set(choices(village, "Sol", "vote", seeds=80))


def test_bots_do_not_take_a_revealed_loueur_for_a_hunter():
    village = Village(CARDS, TO_HUNT, "next; next; Noé vote Max; next; revive Max")
    suspicion = read_village(village.game).suspicion
    assert suspicion[village.id("Max")] == 0 < suspicion[village.id("Noé")]
