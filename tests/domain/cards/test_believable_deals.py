"""What the village can work out about the hidden cards, which no decoy may contradict."""

import pytest

from domain.cards.decoys.clues import HINTS_HEEDED, Clue, Evidence
from domain.cards.decoys.deals import Deals
from domain.cards.decoys.facts import since_the_deal
from domain.model.terms import Card
from tests.domain.village import Village

HIDDEN = "rule hidden-cards"
NEXT_VOTE = "next; next; next; expect step vote"


def night(cards, *before, kiters="Ana Bob Cyd Dan Eva"):
    plain = " ".join(f"{name}=kitesurfeur" for name in kiters.split())
    return Village(*before, f"cards {cards} {plain}", "Ana vote Ana; next")


def believable(village, supposed, turned=()):
    """Whether, for all that the village knows, the cards could lie as in "Léa=planchiste Max=moniteur"."""
    pairs = (pair.split("=") for pair in supposed.split())
    clues = [Clue.of([village.id(name)], Card(card)) for name, card in pairs]
    return Deals(village.game, set(village.ids(*turned))).allow(clues)


def hint(village):
    village.pilot("give_hint")
    return {village.name(seat) for seat in village.notes("hint")[-1]["players"]}


def could_be(village, card):
    hidden = [village.name(seat) for seat in village.play.hands if seat not in village.play.revealed]
    return {name for name in hidden if believable(village, f"{name}={card}")}


def test_no_card_is_held_more_often_than_it_was_dealt():
    village = night("Léa=planchiste Max=moniteur")
    assert believable(village, "Ana=planchiste Bob=moniteur")
    assert not believable(village, "Ana=planchiste Bob=planchiste")
    assert not believable(village, "Ana=planchiste Ana=moniteur")


def test_a_lone_planchiste_is_among_those_whom_a_hint_names_even_once_it_is_undone():
    village = night("Léa=planchiste")
    named = hint(village)
    assert could_be(village, "planchiste") == named
    village.run("undo")
    assert could_be(village, "planchiste") == named


def test_a_hint_says_no_more_once_one_of_its_three_proves_a_planchiste():
    village = night("Léa=planchiste Ugo=planchiste", kiters="Ana Bob Cyd Dan Eva Fred Gus")
    culprit = min(hint(village) & {"Léa", "Ugo"})
    village.run(f"eliminate {culprit}")
    assert len(could_be(village, "planchiste")) == 8


@pytest.mark.parametrize("undone", [False, True])
def test_a_change_of_card_voids_the_earlier_hints(undone):
    village = night("Léa=planchiste")
    hint(village)
    village.pilot("change_card", member="Bob", card="moniteur")
    if undone:
        hint(village)
        village.run("undo; undo")
    assert len(could_be(village, "planchiste")) == 6


def test_only_the_last_hints_are_heeded():
    village = night("Léa=planchiste", kiters=" ".join(f"Kiter{n}" for n in range(20)) + " Ana")
    hints = [set(village.ids(*hint(village))) for _ in range(HINTS_HEEDED + 1)]
    clues = [clue.seats for clue in Evidence(village.game, set()).clues()]
    assert [named in clues for named in hints] == [False] + [True] * HINTS_HEEDED


@pytest.mark.parametrize(
    ("before", "cards", "undone", "binds"),
    [
        ((), "Wim=wingfoiler", "next", False),
        ((), "Wim=wingfoiler", "places vote 2", True),
        ((), "Wim=moniteur", "next", True),
        (("preset trip",), "Wim=wingfoiler", "next", True),
    ],
    ids=["a verdict", "a twist", "nobody can convert", "hints never name a convert"],
)
def test_an_undone_hint_may_have_named_a_convert_if_the_verdict_before_it_was_undone_too(before, cards, undone, binds):
    village = night(f"Léa=planchiste {cards}", *before)
    village.run("next; next; expect step vote", undone)
    named = hint(village)
    village.run("undo; undo")
    assert (could_be(village, "planchiste") == named) is binds


def test_a_hint_that_stands_binds_whatever_is_undone_later():
    village = night("Léa=planchiste Wim=wingfoiler")
    named = hint(village)
    village.run("next; next; next; undo; expect step vote")
    assert could_be(village, "planchiste") == named


@pytest.mark.parametrize("had_converted", [True, False])
def test_a_hint_may_have_named_a_convert_only_once_he_had_converted(had_converted):
    village = night("Wim=wingfoiler Léa=planchiste", kiters="Ana Bob")
    converts = "next; next; Ana vote Wim; draw kitesurfeurs; next"
    if had_converted:
        village.run(converts)
    village.draws.fixed.append(village.ids("Wim", "Ana"))
    assert hint(village) == {"Léa", "Wim", "Ana"}
    if not had_converted:
        village.run(converts)
    assert believable(village, "Bob=planchiste", turned=["Wim"]) is had_converted


def test_a_reserved_seat_never_holds_cupidon_even_once_claimed():
    village = night("Léa=planchiste Max=cupidon", "away Dan Eva")
    village.run("arrive Eva")
    assert could_be(village, "cupidon") == {"Léa", "Max", "Ana", "Bob", "Cyd"}


def test_whoever_was_designated_and_did_not_convert_is_no_wingfoiler():
    village = night("Léa=planchiste Wim=wingfoiler Sam=croissant", HIDDEN)
    village.run("next; next; Sam croissant Bob; Ana vote Bob; next; next; next; next; Ana vote Cyd; next")
    assert could_be(village, "wingfoiler") == {"Léa", "Wim", "Sam", "Ana", "Dan", "Eva"}


def test_whoever_died_without_a_shot_is_no_dehooke_unless_removed():
    village = night("Léa=planchiste Pia=dehooke", HIDDEN)
    village.run("eliminate Bob; remove Cyd")
    assert could_be(village, "dehooke") == {"Léa", "Pia", "Ana", "Cyd", "Dan", "Eva"}


def test_a_card_that_was_seen_to_act_was_held_by_someone_alive_then():
    village = night("Léa=planchiste Sam=croissant", HIDDEN)
    village.run("eliminate Cyd; next; next; Sam croissant Bob; Ana vote Bob; next; eliminate Dan")
    assert could_be(village, "croissant") == {"Léa", "Sam", "Ana", "Bob", "Dan", "Eva"}


def test_someone_who_came_back_later_was_not_there_to_act():
    village = night("Léa=planchiste Sam=croissant", HIDDEN, "away Eva")
    village.run("eliminate Cyd; next; next; Sam croissant Bob; Ana vote Bob; next; revive Cyd; arrive Eva")
    assert could_be(village, "croissant") == {"Léa", "Sam", "Ana", "Bob", "Dan"}


@pytest.mark.parametrize(
    ("deeds", "proved"),
    [
        ("Léa hunt Bob; Sol poison Cyd", True),
        ("Sol poison Cyd", False),
        ("places hunt 2; Léa hunt Bob; Sol poison Cyd", False),
        ("places hunt 2; Léa hunt Bob; Ugo hunt Dan; Sol poison Cyd", True),
        ("places vote 0; places vote 1; Léa hunt Bob; Sol poison Cyd", True),
        ("Léa hunt Bob; next; next; next; next; next; Léa hunt Cyd", False),
    ],
)
def test_more_deaths_in_a_night_than_a_hunt_could_make_prove_that_the_secouriste_was_alive(deeds, proved):
    village = night("Léa=planchiste Ugo=planchiste Sol=secouriste", HIDDEN, kiters="Ana Bob Cyd Dan Eva Fred")
    village.run("eliminate Eva", deeds, "next; next; expect step morning")
    assert believable(village, "Eva=secouriste") is not proved


def test_a_planchiste_who_falls_at_night_proves_that_the_secouriste_was_there():
    village = night("Léa=planchiste Ugo=planchiste Sol=secouriste", "away Eva")
    assert believable(village, "Eva=secouriste")
    village.run("Sol poison Ugo; next; next")
    assert not believable(village, "Eva=secouriste")


@pytest.mark.parametrize(("medic", "restored", "most"), [(False, True, 0), (True, False, 1), (True, True, 2)])
def test_no_more_planchistes_fell_at_night_than_there_were_poisons(medic, restored, most):
    pack = "Léa=planchiste Ugo=planchiste Zoé=planchiste Tom=planchiste"
    village = night(f"{pack} Sol={'secouriste' if medic else 'moniteur'}", HIDDEN)
    if restored:
        village.pilot("restore_powers", member="Ana")
    victims = ["Bob", "Cyd", "Dan"]
    for victim in victims:
        village.run(f"Léa hunt {victim}; next; next; next; next", *["next"] * medic, "expect step hunt")

    fallen = [" ".join(f"{name}=planchiste" for name in victims[:count]) for count in (most, most + 1)]
    assert [believable(village, supposed) for supposed in fallen] == [True, False]


def test_a_convert_who_fell_at_night_took_the_poison_if_he_was_of_the_pack():
    village = night("Léa=planchiste Ugo=planchiste Sol=secouriste Wim=wingfoiler", HIDDEN)
    village.run("Léa hunt Bob", NEXT_VOTE, "Ana vote Wim; draw kitesurfeurs; next; next; Léa hunt Wim; next; next")
    assert believable(village, "Bob=planchiste")
    assert believable(village, "", turned=["Wim"])
    assert not believable(village, "Bob=planchiste", turned=["Wim"])


def test_both_camps_lived_as_long_as_the_game_went_on():
    village = night("Léa=planchiste Ugo=planchiste", HIDDEN, kiters="Ana Bob Cyd")
    village.run("eliminate Bob; eliminate Cyd; eliminate Ugo; revive Bob")
    assert believable(village, "Bob=planchiste Ana=planchiste")
    assert not believable(village, "Bob=planchiste Cyd=planchiste")
    assert not believable(village, "Ana=planchiste Léa=planchiste")


def test_a_convert_keeps_alive_the_camp_that_he_is_supposed_to_have_joined():
    village = night("Léa=planchiste Wim=wingfoiler", HIDDEN, kiters="Ana Bob")
    village.run("next; next; Ana vote Wim; draw kitesurfeurs; next; eliminate Bob")
    assert not believable(village, "Bob=planchiste")
    assert believable(village, "Bob=planchiste", turned=["Wim"])
    village.run("eliminate Ana")
    assert believable(village, "Léa=planchiste")
    assert not believable(village, "Léa=planchiste", turned=["Wim"])


def test_a_game_that_waits_for_a_shot_proves_nothing_by_going_on():
    village = night("Léa=planchiste Pia=dehooke", HIDDEN)
    village.run("eliminate Pia; expect step shot; eliminate Bob")
    assert believable(village, "Bob=planchiste")
    village.run("eliminate Cyd")
    assert believable(village, "Bob=planchiste")
    village.run("Pia shoot Dan")
    assert not believable(village, "Bob=planchiste")


@pytest.mark.parametrize("settled", ["Pia shoot Dan", "next", "revive Pia"], ids=["fired", "lapsed", "revived"])
def test_it_proves_something_again_once_no_shot_is_owed(settled):
    village = night("Léa=planchiste Pia=dehooke", HIDDEN)
    village.run("eliminate Pia", settled, "eliminate Bob; revive Bob")
    assert not believable(village, "Bob=planchiste")


def test_a_dehooke_who_is_removed_owes_no_shot():
    village = night("Léa=planchiste Pia=dehooke", "away Eva")
    village.run("remove Pia")
    assert not believable(village, "Eva=planchiste")


@pytest.mark.parametrize(
    ("cards", "dead", "supposed", "possible"),
    [
        ("Ugo=planchiste", "Ugo Eva", "Ana=planchiste Bob=planchiste", True),
        ("Ugo=planchiste", "Ugo Eva Dan", "Ana=planchiste Bob=planchiste", False),
        ("Ugo=planchiste Wim=wingfoiler", "Ugo Eva Wim", "Ana=planchiste Bob=planchiste Cyd=wingfoiler", False),
        ("Ugo=planchiste Wim=wingfoiler", "Ugo Eva", "Ana=planchiste Bob=planchiste Cyd=wingfoiler", True),
    ],
)
def test_under_parity_the_village_has_always_outnumbered_the_pack(cards, dead, supposed, possible):
    village = night(f"Léa=planchiste {cards}", HIDDEN, "rule parity")
    village.run(*(f"eliminate {name}" for name in dead.split()))
    assert believable(village, supposed) is possible


@pytest.mark.parametrize(
    ("dead", "as_loyal", "as_turned"), [("Eva", 1, 1), ("Eva Dan", 1, 0), ("Eva Dan Cyd Ugo", 0, 0)]
)
def test_under_parity_a_convert_counts_for_the_camp_that_he_is_supposed_to_have_joined(dead, as_loyal, as_turned):
    village = night("Léa=planchiste Ugo=planchiste Wim=wingfoiler", HIDDEN, "rule parity")
    village.run("next; next; Ana vote Wim; draw kitesurfeurs; next", *(f"eliminate {name}" for name in dead.split()))
    supposed = "Ana=planchiste Bob=planchiste"
    assert [believable(village, supposed, turned) for turned in ((), ["Wim"])] == [as_loyal, as_turned]


def test_under_parity_a_kitesurfeur_whose_card_is_public_counts_for_the_village():
    village = night("Léa=planchiste Ugo=planchiste", "rule parity")
    village.run("eliminate Cyd; revive Cyd; eliminate Dan; eliminate Eva")
    assert believable(village, "Ana=planchiste Bob=planchiste")


def test_the_last_hidden_card_is_known():
    village = night("Léa=planchiste", kiters="Ana Bob Cyd")
    village.run(*(f"eliminate {name}; revive {name}" for name in ("Ana", "Bob", "Cyd")))
    assert could_be(village, "kitesurfeur") == set()


def test_a_seat_that_holds_one_card_explains_no_clue_about_another():
    village = night("Léa=planchiste Max=cupidon", "away Eva")
    ana, eva = village.ids("Ana", "Eva")
    assert not Deals(village.game, set()).allow([Clue.of([ana], Card.PLANCHISTE), Clue.of([ana, eva], Card.CUPIDON)])


def test_a_seat_that_was_removed_and_restored_before_its_player_came_was_never_alive():
    village = night("Léa=planchiste", "away Eva")
    village.run("remove Eva; revive Eva; arrive Eva")
    assert not {"died", "revived"} & {entry["kind"] for entry in since_the_deal(village.game)}
