"""Locking the door, sending a spectator away, and what people type."""

import json
from contextlib import closing

import pytest

from domain.model.terms import Card
from infra.cli.main import main
from infra.local.database import FILE_NAME, Database
from infra.local.store import SqliteStore
from tests.secrecy.deals import ALL_RULES
from tests.secrecy.world import MENEUR, World
from tests.support.rig import Refused

HOSTILE = ["<img src=x onerror=a()>", '"},"own":{"id":1}\\', "{name} {0} %s ${x}", "'; DROP TABLE records--", "=1+1"]


@pytest.fixture
def world():
    return World([Card.KITESURFEUR, Card.KITESURFEUR, Card.KITESURFEUR, Card.KITESURFEUR, Card.PLANCHISTE])


@pytest.fixture(params=["plain", "variants"])
def any_world(request):
    if request.param == "plain":
        return request.getfixturevalue("world")
    return World([Card.LOCAL, Card.TRANSFUGE, Card.BATEAU, Card.LOUEUR, Card.PLANCHISTE], house_rules=ALL_RULES)


@pytest.mark.parametrize("play", [True, False])
def test_a_locked_game_takes_nobody_new_until_it_is_unlocked(world, play):
    world.act(MENEUR, "redeal")
    world.act(MENEUR, "lock", locked=True)
    with pytest.raises(Refused, match="locked"):
        world.arrive("Stranger", play=play)

    world.act(MENEUR, "lock", locked=False)
    assert world.arrive("Friend", play=play) in world.game.roster.members


def test_a_locked_game_still_opens_to_its_members_and_their_seat_codes(world):
    world.act(MENEUR, "lock", locked=True)
    code = world.act(MENEUR, "issue_code", member=3, then={"type": "codes"})["answer"]["seats"][0]["code"]

    assert world.phones[4].join(world.code, "P4").id == 4
    assert world.rig.phone().reclaim(world.code, code).id == 3


def test_a_spectator_who_is_sent_away_hears_nothing_more(any_world):
    world = any_world
    spectator = world.phones[world.spectator]
    world.act(MENEUR, "dismiss", member=world.spectator)
    pushed = world.notifications(world.spectator)
    world.next(until="morning")

    assert json.loads(spectator.received[-1]) == {"type": "bye", "game": world.code, "reason": "sent_away"}
    assert world.notifications(world.spectator) == pushed != world.notifications(world.overseer)
    with pytest.raises(Refused, match="sent_away"):
        spectator.join(world.code, "Someone else")


def test_a_phone_whose_seat_has_moved_hears_nothing_more(any_world):
    world = any_world
    code = world.act(5, "move_seat", then={"type": "codes"})["answer"]["seats"][0]["code"]
    world.rig.phone().reclaim(world.code, code)
    pushed = world.notifications(5)
    world.next(until="morning")

    assert json.loads(world.messages(5)[-1])["reason"] == "seat_moved"
    assert world.notifications(5) == pushed != world.notifications(4)


@pytest.mark.parametrize("text", HOSTILE)
def test_names_and_announcements_stay_text_in_views_notifications_and_the_log(world, text):
    world.act(MENEUR, "rename", member=MENEUR, name=text)
    world.act(MENEUR, "announce", text=text)
    world.act(MENEUR, "announce", text=text, to=3)
    public, notice = world.phones[3].public, next(json.loads(n) for n, _ in world.notifications(4)[-1:])

    assert public["players"][0]["name"] == text
    assert [(entry["by"], entry["text"]) for entry in public["news"] if entry["kind"] == "announcement"] == [
        (text, text)
    ]
    assert world.phones[3].ask("letters")["received"][0]["text"] == text
    assert notice["body"].count(text) == 2
    assert world.rig.game(world.code).roster.meneur.name == text


def test_an_export_holds_names_and_announcements_as_text(world, tmp_path, capsys):
    texts = [*HOSTILE, "Two\nlines 🪁"]
    for text in HOSTILE:
        world.act(MENEUR, "rename", member=3, name=text)
    for text in texts:
        world.act(MENEUR, "announce", text=text)
    records = world.rig.store.read(world.code, after=0)
    with closing(Database(tmp_path / FILE_NAME)) as database:
        for record in records:
            SqliteStore(database).append(world.code, record)

    assert main(["export", world.code, "--data", str(tmp_path)]) == 0

    lines = capsys.readouterr().out.splitlines()
    events = [event for line in lines for event in json.loads(json.loads(line)["body"])["events"]]
    assert len(lines) == len(records)
    assert all(line.isascii() and line.isprintable() for line in lines)
    assert [event["name"] for event in events if event["type"] == "renamed"] == HOSTILE
    assert [event["text"] for event in events if event["type"] == "announced"] == texts
