"""Who may take a seat, leave one or be sent away, and the limits on each."""

import pytest

from domain.commands import ClaimSeat, CorrectEntry, WithdrawClaim
from domain.rules import members
from tests.domain.village import CARDS, MENEUR, Village, refused


@pytest.fixture
def lobby():
    village = Village()
    village.arrive("Léa", "Max")
    village.arrive("Zoé", to_play=False)
    return village


def correct(village, name, to, *, to_play):
    village.apply(CorrectEntry(village.id(name), to, to_play))


WAYS_TO_A_SEAT = {
    "arriving": lambda village: village.arrive("Tom"),
    "a reservation": lambda village: village.pilot("reserve_seat", name="Tom"),
    "sitting down": lambda village: village.do("Zoé", "sit", seated=True),
    "an admission": lambda village: village.pilot("admit", member="Zoé"),
    "a corrected entry": lambda village: correct(village, "Zoé", "Zoé", to_play=True),
}


@pytest.mark.parametrize("way", WAYS_TO_A_SEAT)
def test_a_full_table_seats_nobody_by_any_way(lobby, monkeypatch, way):
    monkeypatch.setattr(members, "MAX_PLAYERS", 2)
    with refused("table_full"):
        WAYS_TO_A_SEAT[way](lobby)
    lobby.do("Max", "sit", seated=False)
    WAYS_TO_A_SEAT[way](lobby)
    assert len(lobby.game.roster.seats) == 2
    assert not any(member.wants_seat for member in lobby.game.roster.members.values())


@pytest.mark.parametrize("way", ["arriving", "a reservation"])
def test_arrivals_run_out_until_a_pilot_opens_the_door_again(lobby, monkeypatch, way):
    monkeypatch.setattr(members, "MAX_ARRIVALS", 4)
    with refused("too_many_arrivals"):
        WAYS_TO_A_SEAT[way](lobby)
    lobby.pilot("lock", locked=False)
    WAYS_TO_A_SEAT[way](lobby)
    assert lobby.member("Tom").seated


WAYS_TO_TYPE_A_NAME = {
    "to play": lambda village: village.arrive("léa"),
    "to watch": lambda village: village.arrive("léa", to_play=False),
    "a reservation": lambda village: village.pilot("reserve_seat", name="léa"),
    "a corrected entry": lambda village: correct(village, "Zoé", "léa", to_play=True),
}


@pytest.mark.parametrize("limit", ["MAX_PLAYERS", "MAX_SPECTATORS", "MAX_ARRIVALS"])
@pytest.mark.parametrize("way", WAYS_TO_TYPE_A_NAME)
def test_a_name_that_is_taken_is_said_to_be_even_when_there_is_no_room(lobby, monkeypatch, way, limit):
    monkeypatch.setattr(members, limit, 1)
    with refused("name_taken"):
        WAYS_TO_TYPE_A_NAME[way](lobby)


def test_whoever_types_their_own_name_at_a_locked_door_is_led_to_a_claim(lobby):
    lobby.pilot("lock", locked=True)
    with refused("name_taken"):
        lobby.arrive("léa")
    lobby.apply(ClaimSeat("léa", "new phone"))
    assert lobby.game.roster.claims["new phone"].member == lobby.id("Léa")


def test_locking_twice_is_refused_even_once_arrivals_have_run_out(lobby, monkeypatch):
    monkeypatch.setattr(members, "MAX_ARRIVALS", 4)
    lobby.pilot("lock", locked=True)
    with refused("no_change"):
        lobby.pilot("lock", locked=True)


def test_a_lock_stops_neither_a_player_from_standing_up_nor_a_pilot_from_sitting_down(lobby):
    lobby.pilot("lock", locked=True)
    lobby.do("Léa", "sit", seated=False)
    lobby.do(MENEUR, "sit", seated=True)
    assert lobby.game.roster.seats == lobby.ids(MENEUR, "Max")
    with refused("no_change"):
        lobby.do("Max", "sit", seated=True)


def test_an_entry_may_be_corrected_in_its_seating_alone_even_at_a_full_table(lobby, monkeypatch):
    monkeypatch.setattr(members, "MAX_PLAYERS", 2)
    correct(lobby, "Max", "Maxime", to_play=True)
    correct(lobby, "Léa", "Léa", to_play=False)
    assert lobby.game.roster.seats == lobby.ids("Maxime")


def test_an_entry_is_not_corrected_through_a_lock_or_after_the_deal(lobby):
    lobby.pilot("lock", locked=True)
    for village in (lobby, Village(CARDS)):
        correct(village, "Max", "Maxime", to_play=True)
        assert village.member("Max").seated


def test_after_the_deal_a_spectator_asks_for_a_seat_and_may_think_again():
    village = Village(CARDS)
    village.arrive("Zoé", to_play=False)
    for wish in (True, False):
        village.do("Zoé", "sit", seated=wish)
        assert (village.member("Zoé").seated, village.member("Zoé").wants_seat) == (False, wish)


def test_a_co_meneur_sends_away_a_guest_and_only_the_meneur_a_co_meneur(lobby):
    for name in ("Léa", "Max"):
        lobby.pilot("appoint", member=name, co_meneur=True)
    lobby.do("Léa", "dismiss", member="Zoé")
    with refused("not_the_meneur"):
        lobby.do("Léa", "dismiss", member="Max")
    lobby.pilot("dismiss", member="Max")
    assert [member.name for member in lobby.game.roster.members.values()] == [MENEUR, "Léa"]


def test_a_member_may_be_renamed_to_another_spelling_of_their_own_name(lobby):
    lobby.pilot("rename", member="Léa", name="Lea")
    assert lobby.member("Lea").seated


def test_withdrawing_a_claim_that_no_longer_waits_changes_nothing(lobby):
    lobby.apply(ClaimSeat("Léa", "new phone"))
    lobby.pilot("decline_claim", member="Léa", claim=1)
    before = lobby.game
    lobby.apply(WithdrawClaim("new phone"), WithdrawClaim("a phone that never claimed"))
    assert lobby.game == before
