"""The proofs can fail: each leak is planted alone, and must be caught by a game that `make test` plays."""

from functools import partial
from inspect import getmembers, isfunction

import pytest

from domain.model.terms import Card
from tests.secrecy import leaks
from tests.secrecy.comparison import Leak
from tests.secrecy.stages import stages
from tests.secrecy.test_deniability import (
    BLUFFERS_SEEDS,
    SCEPTICS_SEEDS,
    bluff_with_every_power,
    play_alike,
    question_every_phone,
)
from tests.secrecy.test_hidden_cards import compare_a_fall_with_a_kitesurfeurs, designate, poison
from tests.secrecy.test_judge import JUDGES_SEEDS, hear
from tests.secrecy.test_night import compare_a_night_with_prey_and_one_without, compare_roles_with_a_sleeper
from tests.secrecy.test_non_interference import QUICK_SEEDS, TRIP_SEEDS, compare_twins, compare_twins_on_a_trip
from tests.secrecy.test_once import FORGETFUL_SEEDS, compare_a_phone_with_and_without, try_for_second_looks
from tests.secrecy.test_pack_and_lovers import (
    compare_a_lover_with_anyone,
    compare_lovers_of_either_card,
    signal_unnoticed,
)
from tests.secrecy.test_rights import check_command, check_query
from tests.secrecy.test_undo import compare_a_busy_night_with_a_quiet_one


def twins():
    for alibis in (False, True):
        compare_twins(QUICK_SEEDS, alibis)


twins_with_hidden_cards = partial(compare_twins, QUICK_SEEDS[1:], alibis=True)
sceptic = partial(question_every_phone, SCEPTICS_SEEDS)
judge = partial(hear, JUDGES_SEEDS)
twins_on_a_trip = partial(compare_twins_on_a_trip, TRIP_SEEDS)
forgetful = partial(try_for_second_looks, FORGETFUL_SEEDS)

CATCHES = {
    leaks.revisions_count_every_action: (twins, "The messages to member"),
    leaks.every_action_is_broadcast: (twins, "differ in number"),
    leaks.the_desk_names_who_is_done_at_night: (twins, "not_done"),
    leaks.the_preview_skips_a_rescue_without_prey: (twins, "The messages to member [12] "),
    leaks.the_undo_counts_the_nights_choices: (partial(compare_a_busy_night_with_a_quiet_one, "next"), "to member 1 "),
    leaks.a_pilot_is_refused_for_a_player_with_no_power: (twins, "restore_powers|no_change"),
    leaks.a_hunch_cannot_name_ones_own_camp: (twins, "refused"),
    leaks.the_dead_see_the_planchistes: (twins, "pack"),
    leaks.lovers_learn_each_others_card: (compare_lovers_of_either_card, "to a lover"),
    leaks.the_dawn_reminder_waits_for_a_prey: (compare_a_night_with_prey_and_one_without, "notifications to member"),
    leaks.everyone_is_notified_of_who_has_a_private_text: (twins, "The notifications to member"),
    leaks.only_roles_are_woken: (partial(compare_roles_with_a_sleeper, 0, alibis=False), "The notifications to a"),
    leaks.a_decoy_says_so: (sceptic, "another shape"),
    leaks.a_decoys_pack_is_one_short: (sceptic, "the pack has the wrong size"),
    leaks.a_decoys_answers_are_drawn_again_each_day: (sceptic, "past has changed"),
    leaks.a_decoys_potions_never_run_out: (partial(play_alike, Card.SECOURISTE), "A real secouriste and a decoy"),
    leaks.a_decoys_choice_counts: (partial(bluff_with_every_power, BLUFFERS_SEEDS), "an onlooker|Real screens"),
    leaks.a_screen_names_a_lover_in_the_preset: (judge, "no cupidon.*of another couple"),
    leaks.a_converts_decoy_counts_him_as_a_planchistes_card: (judge, "no planchiste.*no deal fits"),
    leaks.a_decoys_pack_forgets_the_revived: (judge, "no planchiste.*no deal fits"),
    leaks.a_decoys_pack_is_drawn_again_when_a_reserved_seat_is_claimed: (judge, "no planchiste.*no deal fits"),
    leaks.a_decoy_invents_a_card_for_someone_unforeseen: (judge, "no moniteur.*no deal fits"),
    leaks.the_cards_on_offer_leave_out_those_of_reserved_seats: (twins_on_a_trip, "claimable"),
    leaks.the_cards_on_offer_leave_out_those_of_the_hidden_dead: (twins_with_hidden_cards, "claimable"),
    leaks.the_rescue_stops_with_a_hidden_secouriste: (
        partial(compare_a_fall_with_a_kitesurfeurs, Card.SECOURISTE, designate),
        "rescue",
    ),
    leaks.a_decoys_poison_runs_out_when_a_hidden_planchiste_falls: (
        partial(compare_a_fall_with_a_kitesurfeurs, Card.PLANCHISTE, poison),
        "spent",
    ),
    leaks.a_decoys_pack_knows_the_cards_of_the_hidden_dead: (partial(hear, JUDGES_SEEDS[1:]), "no planchiste"),
    leaks.a_signal_puts_a_badge_on_the_packs_phones: (signal_unnoticed, "a signal (is pushed|changes)"),
    leaks.everyones_signals_count_against_a_players_own: (twins_on_a_trip, "signals_left"),
    leaks.only_lovers_get_a_look: (compare_a_lover_with_anyone, "to a lover and to anyone"),
    leaks.a_look_names_every_lover: (partial(compare_twins_on_a_trip, TRIP_SEEDS[1:]), '"type":"lovers"'),
    leaks.a_seat_move_reopens_the_card: (forgetful, "the card shows again"),
    leaks.an_undo_reopens_the_cards: (forgetful, "the card shows again"),
    leaks.the_screen_names_the_card: (partial(compare_a_phone_with_and_without, Card.DEHOOKE, alibis=True), "dehooke"),
    leaks.any_player_may_eliminate: (partial(check_command, "eliminate", True), "open to .*'player'"),
    leaks.a_playing_pilot_reads_the_story: (partial(check_query, "story", True), "open to .*'playing co-meneur'"),
    leaks.another_games_token_opens_this_one: (partial(check_command, "pause", True), "open to .*another game's"),
}
LEAKS = [
    plant for name, plant in getmembers(leaks, isfunction) if plant.__module__ == leaks.__name__ and name[0] != "_"
]


@pytest.mark.parametrize("plant", LEAKS, ids=lambda plant: plant.__name__)
def test_a_planted_leak_is_caught(plant, monkeypatch):
    proof, complaint = CATCHES[plant]
    stages(True)  # They are cached, so they must not be built under a leak.
    plant(monkeypatch)

    with pytest.raises(Leak, match=complaint):
        proof()
