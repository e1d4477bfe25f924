"""What a rematch takes over from the game before."""

import pytest

from domain.commands import FollowMove, OpenRematch
from domain.decide import NO_GAME, decide
from domain.events import Configured
from domain.evolve import evolve
from domain.model.emojis import EMOJIS
from domain.model.settings import Settings, Timing
from tests.domain.test_seat_codes import issued_by
from tests.domain.village import MENEUR, Village, refused


def rematch(village):
    village.game = decide(NO_GAME, OpenRematch(village.game, "AGAIN", "again"), village.now).game


def test_a_reserved_seat_keeps_its_place_among_the_others():
    village = Village()
    village.pilot("reserve_seat", name="Zoé")
    village.arrive("Léa")
    members = village.game.roster.members
    rematch(village)
    assert [(id_, m.name, m.away) for id_, m in village.game.roster.members.items()] == [
        (id_, m.name, m.away) for id_, m in members.items()
    ]


@pytest.mark.parametrize(("emoji", "epitaph"), [(min(EMOJIS), None), (None, "Parti au large")])
def test_an_emoji_or_an_epitaph_alone_is_kept(emoji, epitaph):
    village = Village()
    village.arrive("Léa")
    village.do("Léa", "personalise", emoji=emoji, epitaph=epitaph)
    rematch(village)
    assert (village.member("Léa").emoji, village.member("Léa").epitaph) == (emoji, epitaph)


def test_a_line_added_in_the_rematch_is_numbered_after_those_that_it_took_over():
    village = Village()
    village.pilot("add_line", topic="calm", text="Le vent tombe.")
    rematch(village)
    village.pilot("add_line", topic="calm", text="Le vent se lève.")
    assert [line.id for line in village.game.roster.narration.lines] == [1, 2]


def test_a_zone_that_a_new_game_is_refused_is_kept():
    village, timing = Village(), Timing(zone="Factory")
    with refused("unknown_zone"):
        village.open_lobby(timing, village.now)
    village.game = evolve(village.game, Configured(settings=Settings(timing=timing)), village.now)
    rematch(village)
    assert village.game.timing.zone == "Factory"


def move(village, name, token):
    village.do(name, "move_seat")
    village.reclaim(issued_by(village, name), token)


def test_each_seat_follows_its_own_move_once_and_one_that_never_moved_stays():
    earlier, later = Village(), Village()
    earlier.arrive("Léa", "Max", "Noé")
    later.game = earlier.game
    rematch(later)
    move(earlier, "Léa", "Léa's second")
    move(earlier, "Max", "Max's second")
    later.apply(FollowMove(earlier.game, earlier.member("Max")))
    assert [later.member(name).token_hash for name in ("Léa", "Max")] == ["token/Léa", "Max's second"]

    move(later, "Max", "Max's third")
    move(later, "Noé", "Noé's second")
    before = later.game
    later.apply(FollowMove(earlier.game, earlier.member("Max")), FollowMove(earlier.game, earlier.member(MENEUR)))
    assert later.game == before


def test_a_move_is_not_followed_again_nor_passed_on_by_a_game_that_only_followed_it():
    first, second, third = Village(), Village(), Village()
    first.arrive("Léa")
    second.game = third.game = first.game
    first.pilot("issue_code", member="Léa")
    first.reclaim(issued_by(first, MENEUR), "second phone")
    second.apply(FollowMove(first.game, first.member("Léa")))
    third.apply(FollowMove(second.game, second.member("Léa")))
    assert [game.member("Léa").token_hash for game in (second, third)] == ["second phone", "token/Léa"]

    move(second, "Léa", "third phone")
    second.apply(FollowMove(first.game, first.member("Léa")))
    assert second.member("Léa").token_hash == "third phone"
