"""A game on the daily clock, through the template's own handlers. Only the schedules that they create move time."""

from random import Random

import pytest

from domain.model.limits import GAME_LIFETIME
from domain.model.terms import DAY, Card
from tests.cloud.cloud_rig import fire_until_it_moves, play_turn, subscription
from tests.cloud.permissions import granted

_BY_LAMBDA = "Lambda itself writes the logs."
_TO_THE_QUEUE = "Lambda or Scheduler sends a failed event to the queue."
_INTERRUPTED_PURGE = "Whoever loads a game finishes a deletion that was interrupted."
UNUSED = {
    "connect": {"logs:CreateLogStream": _BY_LAMBDA, "logs:PutLogEvents": _BY_LAMBDA},
    "socket": {"logs:CreateLogStream": _BY_LAMBDA, "logs:PutLogEvents": _BY_LAMBDA},
    "timer": {
        "logs:CreateLogStream": _BY_LAMBDA,
        "logs:PutLogEvents": _BY_LAMBDA,
        "sqs:SendMessage": _TO_THE_QUEUE,
        "dynamodb:BatchWriteItem": _INTERRUPTED_PURGE,
    },
    "notifier": {
        "logs:CreateLogStream": _BY_LAMBDA,
        "logs:PutLogEvents": _BY_LAMBDA,
        "sqs:SendMessage": _TO_THE_QUEUE,
        "dynamodb:BatchWriteItem": _INTERRUPTED_PURGE,
    },
    "scheduler": {"sqs:SendMessage": _TO_THE_QUEUE},
}


@pytest.mark.parametrize(
    ("players", "cards"),
    [
        pytest.param(6, {Card.PLANCHISTE: 2, Card.MONITEUR: 1, Card.SECOURISTE: 1}, id="small"),
        # A lone Planchiste could fall on the first night.
        pytest.param(
            len(Card) + 2, dict.fromkeys(Card, 1) | {Card.PLANCHISTE: 3}, id="every card", marks=pytest.mark.full
        ),
    ],
)
def test_a_whole_game_needs_every_right_that_is_granted_and_no_other(rig, template, players, cards):
    """The deployment checks each call against its function's policy as it is made."""
    start, logs = rig.clock.time, rig.aws.logs
    meneur, phones = rig.dealt(players, cards)
    _subscribe(rig, phones)
    _play_to_the_end(rig, meneur, phones)
    assert meneur.public["outcome"]["result"] != "stopped"
    assert rig.clock.time - start > DAY
    assert all(phone.public == meneur.public for phone in phones)
    assert len(set(rig.aws.pushed)) == 2
    _check_expiry(rig, meneur.game, start)
    meneur.act("delete")
    while schedules := rig.aws.schedules():
        rig.aws.fire(schedules[0])

    assert len(_items_of(rig, meneur.game)) == 1, "only the tombstone is left"
    assert _unused(rig.aws, template) == {who: set(actions) for who, actions in UNUSED.items()}
    assert logs.troubles(template) == set()


def _subscribe(rig, phones):
    rig.aws.gone_endpoints.add(subscription(0)["endpoint"])
    for number, phone in enumerate(phones[:2]):
        phone.request(phone.message("push_key"))
        phone.request(phone.message("subscribe", subscription=subscription(number), language="fr"))


def _play_to_the_end(rig, meneur, phones):
    chance = Random(1)
    # Its socket dies with no goodbye.
    rig.outbox.gone.add(rig.phone().join(meneur.game, "Télé", play=False).connection)
    while not meneur.public["outcome"]:
        for phone in phones:
            play_turn(phone, chance)
        if meneur.public["step"]["name"] == "morning":
            rig.aws.go_cold()
        assert meneur.public["outcome"] or fire_until_it_moves(rig, [meneur, *phones], late=chance.randrange(60_000))


def _items_of(rig, game):
    return [item for item in rig.aws.items() if game in item["pk"]["S"]]


def _check_expiry(rig, game, start):
    ttl = rig.aws.template.one("AWS::DynamoDB::Table")["TimeToLiveSpecification"]["AttributeName"]
    expiries = {(item["sk"]["S"].partition("#")[0], int(item[ttl]["N"]) * 1000) for item in _items_of(rig, game)}
    lasting = {(kind, at) for kind, at in expiries if kind != "listener"}
    assert lasting == {(kind, start + GAME_LIFETIME) for kind in ("log", "snapshot", "subscriber", "claim")}
    assert max(at for _, at in expiries) == start + GAME_LIFETIME


def _unused(deployment, template):
    roles = {name: function["Role"] for name, function in template.functions.items() if name != "brake"}
    roles["scheduler"] = template.functions["timer"]["Environment"]["Variables"]["SCHEDULER_ROLE_ARN"]
    return {who: granted(template.statements(role)) - deployment.needs[who] for who, role in roles.items()}
