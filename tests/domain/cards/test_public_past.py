"""Who the village knows to have been alive at each moment, and the packs and prey that decoys draw from it."""

from domain.cards.decoys.facts import a_hunt_may_have_failed, nightfall_roll
from domain.cards.decoys.moments import latest_first, undecided
from domain.cards.decoys.pack import first_outside_the_pack, invented_pack
from tests.domain.cards.test_believable_deals import HIDDEN, believable, hint, night

KITERS = {"Ana", "Bob", "Cyd", "Dan", "Eva"}


def names(village, seats):
    return set(map(village.name, seats))


def admit(village, name):
    village.arrive(name)
    village.pilot("admit", member=name)


def test_a_nights_prey_is_drawn_among_those_who_were_alive_as_it_fell():
    village = night("Léa=planchiste", "away Eva")
    village.run("eliminate Bob; next; next; next; next; expect step hunt; eliminate Cyd; revive Bob; arrive Eva")
    admit(village, "Zoé")
    alive, died = nightfall_roll(village.game)
    assert (names(village, alive), names(village, died)) == ({"Léa", "Ana", "Cyd", "Dan"}, {"Cyd"})


def test_the_game_is_known_to_have_gone_on_between_moves_and_not_within_one():
    village = night("Léa=planchiste Max=cupidon")
    village.run("Max link Bob Cyd; eliminate Bob; eliminate Dan")
    admit(village, "Zoé")
    rolls = undecided(village.play, list(latest_first(village.game)))
    absent = [names(village, village.play.hands.keys() - roll.living) for roll in rolls]
    assert absent == [{"Zoé"}, {"Zoé", "Bob", "Cyd"}, {"Zoé", "Bob", "Cyd", "Dan"}, {"Bob", "Cyd", "Dan"}]


def test_before_either_of_two_conversions_neither_had_a_camp():
    village = night("Léa=planchiste Wim=wingfoiler Zoé=wingfoiler")
    village.run("next; next; places vote 2; Ana vote Wim; Bob vote Zoé; next")
    *_, deal = latest_first(village.game)
    assert names(village, deal.before.unconverted) == {"Wim", "Zoé"}


def test_a_dehooke_with_no_shot_left_is_not_waited_for_beyond_the_step():
    village = night("Léa=planchiste Pia=dehooke", HIDDEN)
    village.run("eliminate Pia; Pia shoot Dan; revive Pia; eliminate Pia; next; eliminate Bob")
    assert not believable(village, "Bob=planchiste")


def test_a_shot_is_waited_for_through_a_change_of_card():
    village = night("Léa=planchiste Pia=dehooke", HIDDEN)
    village.run("eliminate Pia")
    village.pilot("change_card", member="Eva", card="moniteur")
    village.run("eliminate Bob")
    assert believable(village, "Bob=planchiste")


def test_a_claim_that_a_hint_has_belied_still_shows_a_pack_of_the_right_size():
    village = night("Léa=planchiste")
    cleared = village.id(min(KITERS - hint(village)))
    assert invented_pack(village.game, cleared) == {cleared}


def test_no_pack_has_a_convert_who_fell_at_night_in_a_game_without_poison():
    village = night("Léa=planchiste Wim=wingfoiler", HIDDEN)
    village.run("next; next; Ana vote Wim; draw kitesurfeurs; next")
    wim, decoys = village.id("Wim"), village.ids(*KITERS)
    assert any(wim in invented_pack(village.game, decoy) for decoy in decoys)
    village.run("next; Léa hunt Wim; next")
    assert not any(wim in invented_pack(village.game, decoy) for decoy in decoys)


def test_no_invented_prey_is_someone_who_must_be_a_planchiste():
    village = night("Léa=planchiste Sol=secouriste")
    village.draws.fixed.append(village.ids("Bob", "Cyd"))
    assert hint(village) == {"Léa", "Bob", "Cyd"}
    village.run("eliminate Bob; eliminate Cyd")
    assert first_outside_the_pack(village.game, village.id("Ana"), village.ids("Léa", "Dan"), 1) == village.ids("Dan")


def test_a_giver_who_died_during_the_vote_still_explains_its_reprieve_a_day_later():
    village = night("Léa=planchiste Sam=croissant", HIDDEN)
    village.run("next; next; Sam croissant Bob; eliminate Sam; Ana vote Bob; next; next; next; next; expect step vote")
    assert believable(village, "Sam=croissant")


def test_after_a_quiet_night_the_second_is_the_first_whose_hunt_may_have_failed():
    village = night("Léa=planchiste", "rule quiet-first-night")
    village.run("next; next; next; next; expect step hunt")
    assert not a_hunt_may_have_failed(village.game)
    village.run("next")
    assert a_hunt_may_have_failed(village.game)
