"""A job may run late, and a notification says nothing that has stopped being true."""

import pytest

from tests.functions.push.rig import on

UNDO = "The host has taken back the last move."


def bodies(rig, phone):
    return [notification["body"] for notification in rig.told(phone)]


def test_a_hint_that_was_taken_back_is_not_told(rig):
    meneur, (phone, *_) = rig.subscribed(on(2, "15:00"))
    meneur.act("give_hint")
    meneur.undo()
    assert bodies(rig, phone) == [UNDO]


def test_nobody_is_asked_to_choose_again_once_the_step_is_over(rig):
    meneur, (phone, *_) = rig.subscribed(on(2, "15:00"))
    meneur.next()
    meneur.undo()
    meneur.next()
    assert bodies(rig, phone)[0] == UNDO


def test_a_letter_that_went_with_its_deal_is_not_told(rig):
    meneur, (reader, *_) = rig.subscribed(on(1, "20:00"))
    meneur.act("announce", text="Psst", to=reader.id)
    meneur.act("redeal")
    assert not any("private message" in body for body in bodies(rig, reader))


def test_a_pause_that_is_over_is_not_told(rig):
    meneur, (phone, *_) = rig.subscribed(on(2, "15:00"))
    held, rig.post = [], lambda bulletin: held.append(bulletin)
    rig.restart()
    while not meneur.public["paused"]:
        rig.run_until(rig.clock.time + 3_600_000)
    rig.forget()
    meneur.act("resume")
    rig.jobs += held[-2:]
    assert rig.titles(phone) == ["The game resumes"]


def test_a_game_that_is_over_does_not_resume(rig):
    meneur, (phone, *_) = rig.subscribed(on(2, "15:00"))
    for command in ("pause", "resume", "stop"):
        meneur.act(command)
    assert rig.titles(phone) == ["The game is over"]


def test_a_step_that_opens_in_a_pause_calls_to_play_at_the_resumption(rig):
    meneur, (phone, *_) = rig.subscribed(on(2, "10:00"))
    meneur.next()
    meneur.act("pause")
    assert bodies(rig, phone) == []
    meneur.act("resume")
    assert bodies(rig, phone) == ["Vote against the one you suspect. You have until 23:00."]


@pytest.mark.parametrize(("preset", "titles"), [(None, []), ("trip", ["Night is near"])])
def test_nobody_is_called_to_a_vote_that_is_called_off_or_reminded_of_it(rig, preset, titles):
    meneur, phones = rig.subscribed(on(2, "10:00"), preset=preset)
    meneur.act("set_places", contest="vote", places=0)
    rig.forget()
    rig.run_until(on(2, "22:30"))
    assert all(rig.titles(phone) == titles for phone in phones)
