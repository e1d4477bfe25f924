"""In the preset, a notification invites to a staging and leaves the result to it."""

import pytest

from tests.functions.push.rig import holder, on

CARDS = {"planchiste": 1, "dehooke": 1}
NIGHT_CALL = "It’s night: play where nobody can see. You have until 09:00."


def game_at(rig, time):
    """The Planchiste is Maire, so that no other death calls for a succession."""
    meneur, phones = rig.subscribed(on(1, "22:30"), CARDS, preset="trip")
    hunter = holder(phones, "planchiste")
    hunter.choose("vote", hunter)
    rig.run_until(time)
    rig.forget()
    return meneur, phones, hunter


def told(rig, phones):
    return {(one["title"], one["body"]) for phone in phones for one in rig.told(phone)}


@pytest.mark.parametrize("has_victim", [False, True])
def test_dawn_reads_the_same_whatever_the_night_did(rig, has_victim):
    meneur, phones, hunter = game_at(rig, on(2, "08:30"))
    if has_victim:
        hunter.choose("hunt", holder(phones, "kitesurfeur"))
    rig.run_until(on(2, "09:01"))
    assert any("dead" in player for player in meneur.public["players"]) == has_victim
    assert told(rig, phones) == {("Day breaks", "Come and see who made it to breakfast.")}


def test_whoever_the_vote_eliminates_reads_what_the_living_do(rig):
    _, phones, hunter = game_at(rig, on(2, "22:30"))
    hunter.choose("vote", holder(phones, "kitesurfeur"))
    rig.run_until(on(2, "23:01"))
    assert told(rig, phones) == {("The village has voted, and night falls", f"Come and watch the count.\n{NIGHT_CALL}")}


def test_the_election_doesnt_name_the_mayor(rig):
    _, phones, _ = game_at(rig, on(1, "22:45"))
    rig.run_until(on(1, "23:01"))
    assert told(rig, phones) == {("The election is over, and night falls", f"Come and see who is Mayor.\n{NIGHT_CALL}")}


def test_a_count_that_ends_the_game_doesnt_say_so(rig):
    meneur, phones, hunter = game_at(rig, on(2, "22:30"))
    holder(phones, "kitesurfeur").choose("vote", hunter)
    rig.run_until(on(2, "23:01"))
    assert meneur.public["outcome"]
    assert told(rig, phones) == {("The village has voted", "Come and watch the count.")}


def test_a_shot_is_neither_named_to_its_holder_nor_told_to_the_others(rig):
    _, phones, hunter = game_at(rig, on(2, "08:30"))
    shooter = holder(phones, "dehooke")
    hunter.choose("hunt", shooter)
    rig.run_until(on(2, "09:01"))
    body = "A decision is waiting for you. You have until 12:00.\nCome and see who made it to breakfast."
    assert told(rig, [shooter]) == {("Your decision", body)}

    rig.forget()
    shooter.act("decide", decision=shooter.public["decision"]["id"], target=holder(phones, "kitesurfeur").id)
    assert told(rig, phones) == {("News from the village", "Come and see what happened.")}


@pytest.mark.parametrize(("seconds", "body"), [(5, "Come and see what happened."), (60, "The Mayor’s sash passes to")])
def test_a_succession_is_told_only_once_the_staging_is_over(rig, seconds, body):
    meneur, phones, hunter = game_at(rig, on(2, "08:30"))
    mayor = holder(phones, "kitesurfeur")
    meneur.act("name_mayor", member=mayor.id)
    hunter.choose("hunt", mayor)
    rig.run_until(on(2, "09:00") + seconds * 1000)
    rig.forget()
    mayor.act("decide", decision=mayor.public["decision"]["id"], target=hunter.id)
    assert rig.told(hunter)[0]["body"].startswith(body)


def test_what_is_not_staged_is_told(rig):
    meneur, phones, _ = game_at(rig, on(2, "22:30"))
    meneur.act("set_places", contest="vote", places=0)
    rig.forget()
    rig.run_until(on(2, "23:01"))
    meneur.act("stop")
    bodies = [one["body"].split("\n")[0] for one in rig.told(phones[0])]
    assert bodies == ["The vote eliminates nobody.", "Come and see the result, and the whole story."]
