"""What the notifications do for those who are asleep or away."""

from typing import get_args

from domain.model.roster import DealObstacle
from functions.push.catalogues import FRENCH
from tests.functions.push.rig import holder, on

INVITATION = "Night falls at 23:00. Before bed, get it ready in “My secrets”."
NO_BALLOT = "You haven’t voted, and the vote closes at {}."


def trip(rig, until, **hours):
    meneur = rig.phone().create("Meneur", play=False, preset="trip")
    phones = [rig.phone().join(meneur.game, f"P{number}") for number in range(6)]
    meneur.act("configure", settings={"alibis": True, "timing": {"hours": hours}})
    meneur.act("compose", cards={"planchiste": 1, "moniteur": 1})
    rig.subscribe(meneur, *phones, language="en")
    meneur.act("deal")
    for phone in phones:
        phone.card = phone.act("flip", then={"type": "card"})["answer"]["card"]
    phones[0].choose("vote", phones[0])
    rig.run_until(until)
    for phone in (meneur, *phones):
        phone.send(phone.message("hello", device=phone.device))
    return meneur, phones


def bodies(rig, phone):
    return [one["body"] for one in rig.told(phone)]


def test_the_first_evening_invites_all_the_living_alike_whatever_they_have_left(rig):
    meneur, phones = trip(rig, on(1, "20:00"))
    assert all("The first night comes right after" in bodies(rig, phone)[0] for phone in phones)
    rig.forget()
    for phone in phones:
        phone.choose("vote", phones[0])
    holder(phones, "planchiste").choose("hunt_tonight", holder(phones, "moniteur"))
    rig.run_until(on(1, "22:59"))
    assert len({tuple(rig.texts(phone)) for phone in phones}) == 1
    assert (rig.titles(phones[0]), bodies(rig, phones[0]), rig.told(meneur)) == (["Night is near"], [INVITATION], [])


def test_one_reminder_speaks_of_the_ballot_the_night_and_the_ranking(rig):
    _, (mayor, idler, *_) = trip(rig, on(2, "13:00"))
    rig.forget()
    rig.run_until(on(2, "22:59"))
    assert bodies(rig, idler) == [f"{NO_BALLOT.format('23:00')}\n{INVITATION}"]
    assert bodies(rig, mayor) == [
        f"{bodies(rig, idler)[0]}\nYou are Mayor: your ranking can break a tie while you sleep."
    ]


def test_after_a_verdict_at_dinner_the_evening_has_its_own(rig):
    _, (_, idler, *_) = trip(rig, on(2, "13:00"), vote_closes="21:00")
    rig.forget()
    rig.run_until(on(2, "22:59"))
    assert bodies(rig, idler) == [NO_BALLOT.format("21:00"), "Come and watch the count.", INVITATION]


def test_the_news_says_that_time_ran_out_and_that_chance_chose(rig):
    meneur, (mayor, *others) = trip(rig, on(2, "13:00"))
    assert mayor.card != "planchiste"
    others[0].choose("vote", mayor)
    rig.run_until(on(2, "23:31"))
    assert bodies(rig, meneur)[-1].startswith("The time to decide has run out.\nChance passes the Mayor’s sash to P")


def test_only_the_pilots_are_told_why_a_deal_failed(rig):
    meneur, (guest,) = rig.lobby(1)
    rig.subscribe(meneur, guest, language="en")
    meneur.act("schedule_deal", at=on(1, "20:00"))
    rig.run_until(on(1, "20:01"))
    assert bodies(rig, meneur) == ["There are too few players.\nOnce that is mended, deal or set a new time."]
    assert rig.told(guest) == []
    assert {f"no_deal.{obstacle}" for obstacle in get_args(DealObstacle)} <= set(FRENCH)
