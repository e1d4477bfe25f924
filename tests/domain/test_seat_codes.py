"""Moving to another phone, with codes as people type them."""

import pytest

from domain.model.codes import ALPHABET, derive_code, read_code
from domain.queries import AskCard, AskCodes
from tests.domain.village import CARDS, MENEUR, Village, refused


@pytest.fixture
def village():
    return Village(CARDS)


def issued_by(village, name):
    return village.ask(name, AskCodes())["seats"][-1]["code"]


def recovery(village, name=MENEUR):
    return village.ask(name, AskCodes())["recovery"]


@pytest.mark.parametrize(
    "typed",
    ["ke7m3a", "KE7 M3A", "ke7-m3a\n", " K.E.7–M_3 A", "«\xa0KE7M3A\xa0»", "Ké7m3à", "\uff2b\uff25\uff17m\u200b3a"],
)
def test_a_code_reads_the_same_however_it_is_typed(typed):
    assert read_code(typed) == "KE7M3A"


def test_codes_hold_no_characters_that_look_alike():
    assert all(len(set(ALPHABET) & set(alike)) <= 1 for alike in ["0OQ", "1IL", "2Z", "5S", "6G", "8B", "UV"])
    assert set("".join(derive_code("secret", str(number), 6) for number in range(100))) == set(ALPHABET)


def test_a_players_own_code_works_once_and_quietly(village):
    village.do("Léa", "move_seat")
    code = issued_by(village, "Léa")
    village.reclaim(f"{code[:4]} - {code[4:]}".lower(), "new phone")
    assert village.game.roster.holder_of("new phone").name == "Léa"
    assert village.game.roster.former_tokens == {"token/Léa": "moved"}
    assert not village.notes("seat_moved")
    with refused("wrong_code"):
        village.reclaim(code, "third phone")


def test_a_code_dies_after_ten_minutes_or_at_the_next_one(village):
    village.do("Léa", "move_seat")
    first = issued_by(village, "Léa")
    village.do("Léa", "move_seat")
    second = issued_by(village, "Léa")
    with refused("wrong_code"):
        village.reclaim(first, "new phone")
    village.wait(10)
    with refused("wrong_code"):
        village.reclaim(second, "new phone")


def test_a_lost_phone_is_in_the_journal_and_its_card_stays_shut(village):
    village.pilot("issue_code", member="Léa")
    village.reclaim(issued_by(village, MENEUR), "borrowed phone")
    assert [(note["subject"], "recovered" in note) for note in village.notes("seat_moved")] == [("Léa", False)]
    with refused("card_already_seen"):
        village.ask("Léa", AskCard())
    with refused("card_already_seen"):
        village.do("Léa", "flip")


def test_a_lost_phone_cannot_cancel_the_code_that_will_sign_it_out(village):
    village.do("Léa", "move_seat")
    finders = issued_by(village, "Léa")
    village.pilot("issue_code", member="Léa")
    with refused("wrong_code"):
        village.reclaim(finders, "the finder's phone")
    with refused("code_pending"):
        village.do("Léa", "move_seat")
    village.wait(10)
    village.do("Léa", "move_seat")
    assert issued_by(village, "Léa") != finders


def test_a_pilots_codes_never_repeat_and_owe_nothing_to_a_players_quiet_moves(village):
    def two_codes(village):
        for _ in range(2):
            village.pilot("issue_code", member="Léa")
            yield issued_by(village, MENEUR)

    restless = Village(CARDS)
    restless.do("Léa", "move_seat")
    own = issued_by(restless, "Léa")
    codes = list(two_codes(restless))
    assert codes == list(two_codes(village))
    assert len({own, *codes}) == 3


def test_a_co_meneur_has_no_way_into_the_meneurs_seat(village):
    village.pilot("appoint", member="Max", co_meneur=True)
    with refused("not_the_meneur"):
        village.do("Max", "issue_code", member=MENEUR)
    assert recovery(village, "Max") is None
    village.do("Max", "issue_code", member="Sam")
    code = issued_by(village, "Max")
    village.pilot("hand_over", member="Sam")
    with refused("wrong_code"):
        village.reclaim(code, "Max's other phone")


def test_a_dismissed_co_meneurs_codes_die(village):
    village.pilot("appoint", member="Max", co_meneur=True)
    village.do("Max", "issue_code", member="Léa")
    code = issued_by(village, "Max")
    village.pilot("appoint", member="Max", co_meneur=False)
    with refused("wrong_code"):
        village.reclaim(code, "Max's other phone")


@pytest.mark.parametrize("pilot", [MENEUR, "Max"])
def test_the_codes_issued_from_a_pilots_lost_phone_die_with_it(village, pilot):
    village.pilot("appoint", member="Max", co_meneur=True)
    village.do(pilot, "issue_code", member="Léa")
    stolen = issued_by(village, pilot)
    village.pilot("issue_code", member="Max")
    village.reclaim(recovery(village) if pilot == MENEUR else issued_by(village, MENEUR), "new phone")
    with refused("wrong_code"):
        village.reclaim(stolen, "the finder's phone")


def test_a_pilot_who_changes_browser_keeps_the_codes_they_issued(village):
    village.pilot("issue_code", member="Léa")
    code = issued_by(village, MENEUR)
    village.pilot("move_seat")
    village.reclaim(issued_by(village, MENEUR), "new browser")
    village.reclaim(code, "borrowed phone")
    assert village.game.roster.holder_of("borrowed phone").name == "Léa"


def test_the_recovery_code_changes_when_used_and_when_the_game_is_handed_over(village):
    first = recovery(village)
    village.reclaim(first, "new phone")
    assert village.game.roster.meneur.token_hash == "new phone"
    second = recovery(village)
    village.pilot("hand_over", member="Sam")
    for code in (first, second, "", "é\ud800"):
        with refused("wrong_code"):
            village.reclaim(code, "third phone")


def test_a_players_own_codes_count_up_from_one_and_a_pilots_are_kept_apart_below_zero(village):
    village.do("Léa", "move_seat")
    village.pilot("issue_code", member="Max")
    own, pilots = (village.game.roster.passes[seat].serial for seat in village.ids("Léa", "Max"))
    assert own == 1
    assert pilots < 0
