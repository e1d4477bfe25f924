"""What one game asks of AWS's quotas as its vote closes, with every phone on the game and subscribed."""

from domain.model.terms import MINUTE
from tests.bench.bill import seconds_of, usage_of
from tests.bench.figure import Figure
from tests.bench.games import NO_POWERS, dealt_trip, plain_victim
from tests.bench.metered_aws import metered_rig
from tests.cloud.cloud_rig import subscription
from tests.support.rig import paris

FIRST_VOTE_CLOSES = paris("2027-07-04T23:00")


def measure():
    with metered_rig() as rig:
        phones = dealt_trip(rig, cards=NO_POWERS)
        rig.aws.run_until(FIRST_VOTE_CLOSES - MINUTE)
        for phone in phones:
            phone.request(phone.message("subscribe", subscription=subscription(phone.id), language="fr"))
            phone.request(phone.message("hello", device=phone.device))
        victim = plain_victim(phones)
        for phone in phones:
            phone.choose("vote", phones[0] if phone is victim else victim)
        rig.aws.invocations.clear()
        rig.aws.go_cold()
        rig.aws.run_until(FIRST_VOTE_CLOSES + MINUTE)
    assert phones[0].public["step"]["name"] == "hunt"
    # Among many games an instance is running already, and has not read this one.
    invocations = [invocation._replace(cold=False) for invocation in rig.aws.invocations]
    usage = usage_of(invocations)
    for item in ("Lambda calls", "socket messages", "read units", "write units", "schedules"):
        yield Figure(item[0].upper() + item[1:], usage[item])
    yield Figure("Lambda's time", sum(map(seconds_of, invocations)), "s")
