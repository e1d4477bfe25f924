"""What the rules refuse, and with which reason: a phone puts it into words."""

import pytest

from domain.commands import COMMANDS
from tests.domain.village import CARDS, MENEUR, TO_HUNT, TO_VOTE, Village, refused

SHOT = f"{TO_VOTE}; eliminate Pia; expect step shot"


@pytest.mark.parametrize(
    ("script", "sender", "command", "fields", "reason"),
    [
        (TO_VOTE, "Max", "withdraw", {"power": "vote"}, "nothing_to_withdraw"),
        (TO_VOTE, "Max", "choose", {"power": "fly", "targets": ()}, "no_such_power"),
        (TO_HUNT, "Max", "choose", {"power": "hunt", "targets": ()}, "no_such_power"),
        (f"{TO_VOTE}; eliminate Max", "Max", "done", {}, "you_are_dead"),
        (f"{TO_VOTE}; eliminate Max", "Max", "request_card", {}, "you_are_dead"),
        (f"{TO_VOTE}; eliminate Max", "Max", "signal", {"phrase": "agree"}, "you_are_dead"),
        (f"{TO_HUNT}; pause", "Léa", "signal", {"phrase": "agree"}, "paused"),
        (TO_HUNT, "Max", "signal", {"phrase": "agree"}, "no_such_power"),
        (TO_VOTE, "Max", "decide", {"decision": 1, "target": None}, "decision_closed"),
        (SHOT, "Pia", "decide", {"decision": 1, "target": None}, "decision_closed"),
        (TO_VOTE, "Max", "put_away", {"look": "lovers"}, "card_not_seen"),
        (TO_VOTE, "Max", "sit", {"seated": False}, "wrong_step"),
        (TO_VOTE, "Max", "leave", {}, "wrong_step"),
        (TO_VOTE, "Max", "pause", {}, "not_a_pilot"),
        (TO_VOTE, MENEUR, "done", {}, "not_a_player"),
        (f"{TO_VOTE}; pause", MENEUR, "pause", {}, "paused"),
        (TO_VOTE, MENEUR, "resume", {}, "not_paused"),
        (SHOT, MENEUR, "extend", {"minutes": 5}, "decision_pending"),
        (TO_VOTE, MENEUR, "extend", {"minutes": 5, "decision": 1}, "decision_closed"),
        (TO_VOTE, MENEUR, "extend", {"minutes": 5}, "no_deadline"),
        (TO_VOTE, MENEUR, "revive", {"member": "Max"}, "illegal_target"),
        (f"{TO_VOTE}; remove Max", MENEUR, "remove", {"member": "Max"}, "illegal_target"),
        (f"{TO_VOTE}; eliminate Max", MENEUR, "reopen_card", {"member": "Max"}, "illegal_target"),
        (f"{TO_VOTE}; eliminate Max", MENEUR, "cast_ballot", {"member": "Max", "target": "Léa"}, "illegal_target"),
        (TO_HUNT, MENEUR, "cast_ballot", {"member": "Max", "target": "Léa"}, "wrong_step"),
        (f"{TO_VOTE}; places vote 0", MENEUR, "cast_ballot", {"member": "Max", "target": "Léa"}, "wrong_step"),
        (TO_VOTE, MENEUR, "name_mayor", {"member": "Rémi"}, "no_change"),
        (TO_VOTE, MENEUR, "change_card", {"member": "Max", "card": "moniteur"}, "no_change"),
        (TO_VOTE, MENEUR, "set_places", {"contest": "vote", "places": 1}, "no_change"),
        (TO_VOTE, MENEUR, "admit", {"member": "Max"}, "no_change"),
        (TO_VOTE, MENEUR, "lock", {"locked": False}, "no_change"),
        (TO_VOTE, MENEUR, "appoint", {"member": "Max", "co_meneur": False}, "no_change"),
        (TO_VOTE, MENEUR, "appoint", {"member": MENEUR, "co_meneur": True}, "meneur_stays"),
        (TO_VOTE, MENEUR, "hand_over", {"member": MENEUR}, "no_change"),
        (TO_VOTE, MENEUR, "leave", {}, "meneur_stays"),
        (TO_VOTE, MENEUR, "announce", {"text": "Salut", "to": MENEUR}, "illegal_target"),
        (TO_VOTE, MENEUR, "decline", {"member": "Max", "request": "card"}, "no_change"),
    ],
    ids=lambda value: value if isinstance(value, str) and ";" not in value else "",
)
def test_a_command_that_makes_no_sense_now_is_refused(script, sender, command, fields, reason):
    village = Village(CARDS, script)
    with refused(reason):
        village.do(sender, command, **fields)


def test_a_decision_waits_for_the_end_of_a_pause():
    Village(CARDS, SHOT, "pause; refused Pia shoot Max; resume; Pia shoot Max; expect dead Pia Max")


def test_a_decoy_of_a_card_that_was_not_dealt_takes_no_choice():
    Village("preset trip", CARDS, TO_HUNT, "Noé inspect Max; refused Noé poison Max")


def test_a_pilot_can_only_name_someone_who_is_in_the_game():
    village = Village()
    village.arrive("Léa")
    dismissal = COMMANDS["dismiss"](member=village.id("Léa"))
    village.send(village.id(MENEUR), dismissal)
    with refused("illegal_target"):
        village.send(village.id(MENEUR), dismissal)


def test_an_epitaph_is_erased_only_if_there_is_one():
    village = Village()
    with refused("no_change"):
        village.pilot("erase_epitaph", member=MENEUR)
    with refused("illegal_target"):
        village.send(village.id(MENEUR), COMMANDS["erase_epitaph"](member=99))


def test_no_hint_is_given_while_a_convert_may_be_the_last_to_hunt():
    village = Village("preset trip", "rule hidden-cards", f"{CARDS} Wim=wingfoiler", TO_VOTE)
    village.run("Léa vote Wim; draw kitesurfeurs; next; eliminate Noé")
    with refused("no_planchiste"):
        village.pilot("give_hint")


def test_no_signal_is_sent_with_a_look_in_hand():
    village = Village(CARDS, TO_HUNT)
    village.pilot("reopen_card", member="Léa")
    with refused("card_not_seen"):
        village.do("Léa", "signal", phrase="agree")


def test_a_deal_is_set_for_a_new_time_before_the_game_expires():
    village = Village()
    with refused("deal_time_out_of_range"):
        village.pilot("schedule_deal", at=village.game.expires_at)
    with refused("no_change"):
        village.pilot("schedule_deal", at=None)
