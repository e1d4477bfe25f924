"""Every command, query and request of the protocol, from every kind of viewer.

The list comes from the protocol, so a new one fails until `rights.py` gives it its rights.
"""

import pytest

from domain.commands import COMMANDS
from tests.secrecy.comparison import suspect
from tests.secrecy.examples import example, query, request
from tests.secrecy.rights import OUTSIDERS, command_rights, groups, query_rights, request_rights
from tests.secrecy.stages import PAWN, STAGES, stages
from tests.support.protocol import QUERIES, REQUESTS

both_meneurs = pytest.mark.parametrize("meneur_plays", [True, False], ids=["meneur plays", "meneur watches"])


def served(stage, viewers, make_message):
    """Those who get an `ok`. A refusal must store nothing and show nothing."""
    successes = set()
    for viewer in viewers:
        reply, stored = stage.send(viewer, lambda phone, viewer=viewer: make_message(phone, viewer))
        if reply["type"] == "ok":
            successes.add(viewer)
        else:
            assert not stored
            assert (set(reply), reply["detail"]) == ({"type", "id", "now", "reason", "detail"}, None)
    return successes


def require_exactly(what, viewers, expected):
    suspect(viewers - expected, f"{what} is open to {sorted(viewers - expected)}")
    assert viewers == expected, what


def everyone(meneur_plays):
    return groups(meneur_plays).members | set(OUTSIDERS)


def check_command(kind, meneur_plays):
    moments = stages(meneur_plays)
    right = command_rights(meneur_plays, moments["vote"].members["bystander"])[kind]

    def try_at(stage, viewers):
        def command(phone, viewer):
            fields = example(kind, stage.game, PAWN, PAWN) | (right.fields or {})
            if kind == "retract":
                own = [letter.id for letter in stage.game.roster.letters if letter.author == stage.members.get(viewer)]
                fields["letter"] = own[0] if own else 1
            return phone.message("act", device=phone.device, seq=1, command={"type": kind, **fields})

        return served(stage, viewers, command)

    require_exactly(kind, try_at(moments[right.stage], everyone(meneur_plays)), right.now)
    for name, stage in moments.items():
        require_exactly(f"{kind} at {name}", try_at(stage, everyone(meneur_plays) - (right.ever or right.now)), set())


def check_query(kind, meneur_plays):
    expected = query_rights(meneur_plays)[kind]
    for name, stage in stages(meneur_plays).items():
        asked = served(stage, everyone(meneur_plays), lambda phone, _: phone.message("ask", query=query(kind)))
        require_exactly(f"{kind} at {name}", asked, expected.get(name, set()))


@both_meneurs
@pytest.mark.parametrize("kind", COMMANDS)
def test_a_command_is_for_those_whom_the_rules_name(kind, meneur_plays):
    check_command(kind, meneur_plays)


@both_meneurs
@pytest.mark.parametrize("kind", QUERIES)
def test_a_query_is_for_those_whom_the_rules_name(kind, meneur_plays):
    check_query(kind, meneur_plays)


@pytest.mark.parametrize("kind", QUERIES)
def test_a_query_that_follows_a_command_has_the_same_rights(kind):
    stage, command = stages(True)["vote"], {"type": "move_seat"}

    def is_answered(viewer):
        fields = {"seq": 1, "command": command, "then": query(kind)}
        return "answer" in stage.send(viewer, lambda phone: phone.message("act", device=phone.device, **fields))[0]

    assert set(filter(is_answered, everyone(True))) == query_rights(True)[kind].get("vote", set())


@pytest.mark.parametrize("kind", REQUESTS)
def test_a_request_is_for_those_whom_the_rules_name(kind):
    viewers = everyone(True) - ({"meneur"} if kind == "create" else set())  # His would be a retry.

    successes = served(stages(True)["vote"], viewers, lambda phone, _: request(phone, kind))

    assert successes == request_rights(True)[kind] & viewers


@pytest.mark.parametrize(("viewer", "reason"), OUTSIDERS.items())
def test_an_outsider_is_told_only_what_became_of_their_own_token(viewer, reason):
    stage = stages(True)["vote"]

    assert {stage.send(viewer, lambda phone, k=kind: request(phone, k))[0]["reason"] for kind in ("hello", "act")} == {
        reason
    }


@both_meneurs
@pytest.mark.parametrize("name", STAGES)
def test_only_the_meneur_reads_the_recovery_code_and_only_pilots_see_the_desk(name, meneur_plays):
    stage, (meneur, _, pilots, *_, members) = stages(meneur_plays)[name], groups(meneur_plays)
    codes = {m: stage.send(m, lambda phone: phone.message("ask", query={"type": "codes"}))[0] for m in members}
    views = {m: stage.send(m, lambda phone: request(phone, "hello"))[0] for m in members}

    assert {viewer for viewer in members if codes[viewer]["answer"]["recovery"]} == meneur
    assert {viewer for viewer in members if views[viewer]["view"]["own"]["desk"]} == pilots
