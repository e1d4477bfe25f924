"""The work that one change costs."""

from unittest.mock import patch

from functions.service import broadcast
from tests.bench.games import at_the_vote, ballot


def test_a_ballot_builds_the_public_view_once(rig):
    voter, *_ = phones = at_the_vote(rig, players=6)
    with patch.object(broadcast, "public_view", wraps=broadcast.public_view) as built:
        voter.request(ballot(phones, voter))
    assert built.call_count == 1
    assert all(phone.public["voted"] == [voter.id] for phone in phones)
