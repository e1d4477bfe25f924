"""The brake, through the template's own alarm, function and policies. CloudWatch's counts are set by hand."""

import json
import re
from datetime import UTC, datetime
from unittest.mock import patch

import boto3
import pytest

from domain.model.terms import DAY, HOUR, MINUTE
from functions.aws import throttle
from functions.handlers.runtime import HandlerFailed
from infra.cli.main import main
from tests.cloud.cloud_rig import fire_until_it_moves, stored_game
from tests.cloud.permissions import granted
from tests.cloud.stand_ins import failing
from tests.cloud.template import ACCOUNT, REGION

MILLION = 1_000_000
ALARM = {"source": "aws.cloudwatch", "alarmData": {"state": {"value": "ALARM"}}}
SHUT = {"ThrottlingRateLimit": 0, "ThrottlingBurstLimit": 0}

# The price of a million of each, worked out from the list in docs/costs.md.
PRICES = {
    "MessageCount": 1.20,
    "ConnectCount": 30.40,
    "Duration": 0.0133334,
    "ConsumedWriteCapacityUnits": 0.625,
    "ConsumedReadCapacityUnits": 0.125,
}


def spending_alarm(template):
    return next(one for one in template.all("AWS::CloudWatch::Alarm").values() if "Spending" in one["AlarmName"])


def spend(rig, dollars, metric="MessageCount"):
    """Publishes the count that costs so much, under the very name and dimensions that the alarm watches."""
    watched = [one["MetricStat"]["Metric"] for one in spending_alarm(rig.aws.template)["Metrics"][1:]]
    (meter,) = (one for one in watched if one["MetricName"] == metric)
    rig.clock.time += MINUTE
    point = {
        "Timestamp": datetime.fromtimestamp(rig.clock.time / 1000, UTC),
        "Value": dollars / PRICES[metric] * MILLION,
    }
    data = [{"MetricName": metric, "Dimensions": meter["Dimensions"], **point}]
    boto3.client("cloudwatch").put_metric_data(Namespace=meter["Namespace"], MetricData=data)
    rig.clock.time += MINUTE


def check(rig):
    rig.aws.invoke("brake", json.loads(rig.aws.checks["Target"]["Input"]))


def release():
    assert main(["release"]) == 0


def is_shut(rig):
    return rig.aws.stage == {"DefaultRouteSettings": SHUT, "RouteSettings": {"$connect": SHUT}}


def test_the_alarm_prices_a_sliding_day_and_may_call_the_brake(template, with_options):
    alarm = spending_alarm(template)
    total, *meters = alarm["Metrics"]
    prices = {name: float(price) for price, name in re.findall(r"([\d.]+) \* FILL\((\w+), 0\)", total["Expression"])}
    counted = {one["MetricStat"]["Metric"]["MetricName"]: prices[one["Id"]] * MILLION for one in meters}
    assert counted == pytest.approx(PRICES)
    assert {(one["MetricStat"]["Period"], one["MetricStat"]["Stat"]) for one in meters} == {(86_400, "Sum")}
    assert (alarm["Threshold"], alarm["EvaluationPeriods"], spending_alarm(with_options)["Threshold"]) == (5, 1, 2.5)
    brake = template.arn_of(template.functions["brake"])
    callers = [
        one["Principal"] for one in template.all("AWS::Lambda::Permission").values() if one["FunctionName"] == brake
    ]
    assert (brake in alarm["AlarmActions"], callers) == (True, ["lambda.alarms.cloudwatch.amazonaws.com"])


def test_the_alarm_shuts_the_socket_and_says_how_to_release_it(rig):
    rig.aws.invoke("brake", ALARM)
    (message,) = rig.aws.published
    assert is_shut(rig)
    assert "$5 within a day" in message["Message"]
    assert "planchistes release --stage prod" in message["Message"]


def test_the_socket_is_shut_even_if_nobody_can_be_told(rig):
    rig.aws.faults["Publish"] = failing("InternalError")
    with pytest.raises(HandlerFailed):
        rig.aws.invoke("brake", ALARM)
    assert is_shut(rig)


def test_a_release_restores_the_throttles_that_were_deployed(rig, capsys):
    deployed = dict(rig.aws.stage)
    release()
    assert "was not on" in capsys.readouterr().out
    rig.aws.invoke("brake", ALARM)
    release()
    assert (rig.aws.stage, "is released" in capsys.readouterr().out) == (deployed, True)


def test_a_release_warns_that_the_alarm_can_apply_the_brake_again_with_nothing_more_spent(rig, capsys):
    rig.aws.invoke("brake", ALARM)
    release()
    assert "can act sooner" in capsys.readouterr().out
    rig.aws.invoke("brake", ALARM)
    assert is_shut(rig)


def test_a_release_that_cannot_arm_its_checks_leaves_the_brake_on(rig, capsys):
    rig.aws.invoke("brake", ALARM)
    rig.aws.faults["CreateSchedule"] = failing("InternalServerException")
    assert (main(["release"]), is_shut(rig)) == (1, True)
    assert "Planchistes-prod-brake failed" in capsys.readouterr().err


def test_a_stage_that_does_not_exist_is_named(rig, capsys):
    assert main(["release", "--stage", "other"]) == 1
    assert "stage other can't be reached" in capsys.readouterr().err


@pytest.mark.parametrize("metric", PRICES)
def test_after_a_release_only_new_traffic_counts(rig, metric):
    spend(rig, 6, metric)
    rig.aws.invoke("brake", ALARM)
    release()
    spend(rig, 4.9, metric)
    check(rig)
    assert not is_shut(rig)
    spend(rig, 0.2, metric)
    check(rig)
    check(rig)
    assert (is_shut(rig), len(rig.aws.published)) == (True, 2)


def test_a_second_release_replaces_the_first_ones_checks_until_the_alarm_can_ring_again(rig, template):
    release()
    spend(rig, 6)
    check(rig)
    release()
    check(rig)
    assert not is_shut(rig)
    assert rig.aws.checks["EndDate"].timestamp() * 1000 > rig.clock.time + DAY
    unused = granted(template.statements(template.functions["brake"]["Role"])) - rig.aws.needs["brake"]
    assert unused == {"logs:CreateLogStream", "logs:PutLogEvents", "sqs:SendMessage"}
    assert rig.aws.checks["Target"]["Arn"] == f"arn:aws:lambda:{REGION}:{ACCOUNT}:function:Planchistes-prod-brake"


def test_a_game_waits_under_the_brake_and_comes_back_whole(rig):
    meneur, (voter, candidate, *_) = rig.lobby(4)
    meneur.act("deal")
    voter.act("flip")
    voter.act("choose", power="vote", targets=[candidate.id])
    before, deadline = stored_game(rig, meneur.game), meneur.public["step"]["deadline"]
    rig.aws.invoke("brake", ALARM)
    while rig.clock.time < deadline + HOUR:
        rig.aws.fire(rig.aws.schedules("timer")[0])
    rig.aws.fire(rig.aws.schedules("timer")[0], late=2 * DAY)
    assert stored_game(rig, meneur.game) == before

    release()
    assert fire_until_it_moves(rig, [meneur])
    assert (meneur.public["mayor"], meneur.public["step"]["name"]) == (candidate.id, "hunt")
    assert meneur.public["step"]["deadline"] >= rig.clock.time + 30 * MINUTE


def test_a_deadline_falls_when_the_throttle_cannot_be_read(rig):
    meneur, _ = rig.lobby(4)
    meneur.act("deal")
    rig.aws.faults["GetStage"] = failing("TooManyRequestsException")
    assert fire_until_it_moves(rig, [meneur])


def test_a_warm_timer_reads_the_throttle_afresh_with_the_client_that_it_has(monkeypatch):
    monkeypatch.setenv("API_ID", "api")
    with patch("boto3.client") as client:
        client.return_value.get_stage.side_effect = [{"DefaultRouteSettings": SHUT}, {"DefaultRouteSettings": {}}]
        answers = [throttle.is_known_to_be_shut() for _ in range(2)]
    throttle._throttle.cache_clear()
    assert (answers, client.call_count) == ([True, False], 1)
