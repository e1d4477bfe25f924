import pytest

from domain.queries import AskStory
from domain.views.own import own_view
from domain.views.public import public_view
from domain.views.screen import screen
from tests.domain.village import MENEUR, Village

CARDS = "cards Léa=planchiste Max=local Noé=kitesurfeur Pia=kitesurfeur; Léa vote Pia; next"
HUNTED = "Léa hunt Max; next; expect dead"
NEXT_NIGHT = "next; next; next; expect step hunt"


def all_that_is_shown(village):
    game = village.game
    screens = [screen(game, seat, card, 0) for seat in game.play.living for card in public_view(game)["claimable"]]
    return public_view(game), game.journal, [own_view(game, seat) for seat in game.play.living], screens


def test_his_survival_looks_like_a_night_without_a_hunt_to_everyone():
    survived, quiet = (Village("preset trip", CARDS, night) for night in (HUNTED, "next"))
    assert all_that_is_shown(survived) == all_that_is_shown(quiet)
    assert [hand["spent"] for hand in survived.ask(MENEUR, AskStory())["hands"]] == [[], ["withstand"], [], []]


@pytest.mark.parametrize(
    ("rule", "first_night", "decoys"),
    [
        ("", "", "spent"),
        ("", "Léa hunt Zoé; next; next", "spent"),
        ("", "next; next", "later"),
        ("", "places hunt 2; Léa hunt Zoé; next; next", "later"),
        ("rule quiet-first-night", "next", "spent"),
        ("rule hidden-cards", "", "later"),
    ],
    ids=["first hunt", "after a victim", "after a calm night", "after an empty place", "after no hunt", "hidden"],
)
def test_his_death_spends_the_decoys_poison_unless_a_hunt_can_explain_it(rule, first_night, decoys):
    cards = "cards Léa=planchiste Max=local Noé=secouriste Pia=kitesurfeur Sam=kitesurfeur Zoé=kitesurfeur"
    village = Village("preset trip", rule, cards, "Léa vote Pia; next")
    if first_night:
        village.run(first_night, NEXT_NIGHT)
    village.run("Noé poison Max; next; next; expect step morning")

    offers = screen(village.game, village.id("Sam"), "secouriste", village.now)["role"]["offers"]
    assert [offer["status"] for offer in offers if offer["power"] == "poison"] == [decoys]


@pytest.mark.parametrize(("undone", "dead"), [(False, ""), (True, "Max")])
def test_restoring_powers_renews_his_luck(undone, dead):
    village = Village(CARDS, HUNTED)
    village.pilot("restore_powers", member="Max")
    village.run(*["undo"] * undone, NEXT_NIGHT, f"Léa hunt Max; next; expect dead {dead}")


@pytest.mark.parametrize(("prey", "dead"), [("Max", "Max"), ("Noé", "")])
def test_the_luck_goes_with_the_card(prey, dead):
    village = Village(CARDS)
    village.pilot("change_card", member="Max", card="kitesurfeur")
    village.pilot("change_card", member="Noé", card="local")
    village.run(f"Léa hunt {prey}; next; expect dead {dead}")
