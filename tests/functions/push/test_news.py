"""What is told, when, and to whom."""

import pytest

from tests.functions.push.rig import endpoint_of, holder, on


def name(phone):
    return next(player["name"] for player in phone.public["players"] if player["id"] == phone.id)


def last(rig, phone):
    notification = rig.told(phone)[-1]
    return notification["title"], notification["body"]


@pytest.mark.parametrize("cards", [{"planchiste": 1}, {"planchiste": 1, "secouriste": 1}])
def test_a_whole_day(rig, cards):
    meneur, phones = rig.lobby(6)
    rig.subscribe(phones[0], language="en")
    meneur.act("compose", cards=cards)
    meneur.act("deal")
    expected = {
        on(1, "19:00"): "The cards are dealt",
        on(1, "22:00"): "Last hour to vote",
        on(1, "23:00"): "The election is over, and night falls",
        on(2, "08:00"): "Dawn is near",
        on(2, "09:00"): "Day breaks",
        on(2, "12:00"): "The vote is open",
        on(2, "22:00"): "Last hour to vote",
        on(2, "23:00"): "The village has voted, and night falls",
    }
    for time, title in expected.items():
        if time > rig.clock.time:
            rig.run_until(time - 1)
            assert rig.titles(phones[0]) == []
        rig.run_until(time + 10_000)
        assert rig.titles(phones[0]) == [title]
        rig.forget()


def test_verdict_and_nightfall_are_one_notification_and_only_the_living_are_called(rig):
    meneur, phones = rig.subscribed(on(2, "22:30"))
    victim = next(one for one in phones if one.card == "kitesurfeur" and one.id != one.public["mayor"])
    voter = holder(phones, "planchiste")
    rig.subscribe(voter, language="fr")
    voter.choose("vote", victim)
    rig.run_until(on(2, "23:01"))

    assert rig.told(voter) == [
        {
            "title": "Le village a voté, et la nuit tombe",
            "body": f"Le vote élimine {name(victim)}.\n"
            "C’est la nuit\xa0: joue à l’abri des regards. Tu as jusqu’à 9\xa0h.",
            "tag": f"{voter.game}/verdict",
            "game": voter.game,
        }
    ]
    for onlooker in (victim, meneur):
        assert last(rig, onlooker) == ("The village has voted", f"The vote eliminates {name(victim)}.")


def test_a_decision_is_asked_of_its_owner_alone(rig):
    _, phones = rig.subscribed(on(2, "08:30"), {"planchiste": 1, "dehooke": 1})
    hunter, victim = holder(phones, "planchiste"), holder(phones, "dehooke")
    hunter.choose("hunt", victim)
    rig.run_until(on(2, "09:01"))

    news = f"The night took {name(victim)}."
    assert last(rig, victim) == ("Your decision", f"You have one last shot. You have until 12:00.\n{news}")
    assert last(rig, hunter) == ("Day breaks", news)

    victim.act("decide", decision=victim.public["decision"]["id"], target=hunter.id)
    ending = f"A last shot takes {name(hunter)}.\nCome and see the result, and the whole story."
    assert {last(rig, phone) for phone in phones} == {("The game is over", ending)}


def test_a_tie_goes_to_the_mayor(rig):
    _, phones = rig.subscribed(on(2, "22:30"))
    mayor = next(one for one in phones if one.id == one.public["mayor"])
    first, second, *_ = (one for one in phones if one is not mayor)
    first.choose("vote", second)
    second.choose("vote", first)
    rig.run_until(on(2, "23:01"))

    tie = f"It’s a tie between {name(first)} and {name(second)}."
    assert last(rig, mayor) == ("Your decision", f"Break the tie. You have until 23:30.\n{tie}")
    assert last(rig, first) == ("The village has voted", tie)


@pytest.mark.parametrize(
    ("command", "fields", "body"),
    [
        ("announce", {"text": "<b>{names}</b> 100%"}, "Meneur: “<b>{names}</b> 100%”"),
        ("set_places", {"contest": "vote", "places": 2}, "The number of eliminations changes."),
        ("call_election", {}, "A new election is called."),
        ("give_hint", {}, "A hint points at P"),
    ],
)
def test_a_twist_is_told_to_all(rig, command, fields, body):
    meneur, phones = rig.subscribed(on(2, "13:00"))
    meneur.act(command, **fields)
    (notification,) = rig.told(meneur)
    assert notification["title"] == "Plot twist!"
    assert notification["body"].startswith(body)
    assert all(rig.texts(phone) == rig.texts(meneur) for phone in phones)


@pytest.mark.parametrize("at_dawn", [False, True])
def test_a_letter_is_told_once_to_its_reader_without_its_text(rig, at_dawn):
    meneur, (reader, other, *_) = rig.subscribed(on(2, "13:00"))
    meneur.act("announce", text="under the pier", to=reader.id, at_dawn=at_dawn)
    rig.run_until(on(4, "10:00"))

    (notification,) = (one for one in rig.told(reader) if one not in rig.told(other))
    assert notification["title"] == ("Day breaks" if at_dawn else "A message for you")
    assert notification["body"].endswith("A private message is waiting for you.")
    assert not any("pier" in text for text in rig.texts(reader))


def test_the_night_is_the_same_on_every_phone_and_a_letter_waits_for_dawn(rig):
    cards = {"planchiste": 2, "moniteur": 1, "secouriste": 1, "cupidon": 1}
    meneur, phones = rig.subscribed(on(1, "22:30"), cards, players=8)
    rig.run_until(on(1, "23:30"))
    reader = holder(phones, "kitesurfeur")
    holder(phones, "planchiste").choose("hunt", reader)
    meneur.act("announce", text="Psst", to=reader.id)
    meneur.act("announce", text="Sleep well")
    rig.run_until(on(2, "08:59"))

    assert rig.titles(reader) == ["The election is over, and night falls", "Plot twist!", "Dawn is near"]
    assert len({tuple(parcel[1:] for parcel in rig.parcels[endpoint_of(phone)]) for phone in phones}) == 1
    rig.run_until(on(2, "09:01"))
    assert [phone for phone in phones if "private message" in last(rig, phone)[1]] == [reader]


def test_a_ballot_or_a_night_action_gives_the_notifier_no_work(rig):
    _, phones = rig.subscribed(on(1, "20:00"))
    for time, power in ((on(1, "20:01"), "vote"), (on(2, "01:00"), "hunt"), (on(2, "13:00"), "vote")):
        rig.run_until(time)
        waiting = list(rig.jobs)
        holder(phones, "planchiste").choose(power, holder(phones, "kitesurfeur"))
        assert rig.jobs == waiting
        holder(phones, "planchiste").act("withdraw", power=power)


def test_an_undo_is_told_and_what_it_took_back_is_not(rig):
    meneur, (phone, *_) = rig.subscribed(on(2, "22:50"))
    meneur.next()
    meneur.undo()
    body = (
        "The host has taken back the last move.\nChoices made since are gone: check yours.\n"
        "Vote against the one you suspect. You have until 23:20."
    )
    assert [(one["title"], one["body"]) for one in rig.told(phone)] == [("One step back", body)]


def test_an_undo_that_keeps_the_ballots_calls_nobody_to_vote_again(rig):
    meneur, (phone, *_) = rig.subscribed(on(2, "15:00"))
    meneur.act("set_places", contest="vote", places=2)
    meneur.undo()
    assert [one["body"] for one in rig.told(phone)] == ["The host has taken back the last move."]


def test_an_undo_told_after_the_end_calls_nobody_to_choose_again(rig):
    meneur, (phone, *_) = rig.subscribed(on(2, "22:50"))
    meneur.next()
    meneur.undo()
    meneur.act("stop")
    assert rig.told(phone)[0]["body"] == "The host has taken back the last move."


def test_a_bulletin_that_comes_twice_is_sent_once(rig):
    meneur, (phone, *_) = rig.subscribed(on(2, "10:00"))
    meneur.next()
    rig.jobs *= 2
    assert rig.titles(phone) == ["The vote is open"]


def test_old_news_is_not_sent(rig):
    meneur, (phone, *_) = rig.subscribed(on(2, "10:00"))
    meneur.act("announce", text="Lunch!")
    rig.clock.time = on(2, "22:01")
    assert rig.told(phone) == []
