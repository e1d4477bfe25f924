"""The manual states each limit as it is, and those of the service hold at their very edge."""

import dataclasses
import json

import pytest

from domain.cards.powers import NAMES_FOR_TONIGHT
from domain.model import limits, roster, signals
from domain.model.emojis import EMOJIS
from domain.model.terms import DAY, HOUR, MINUTE, SECOND
from functions.protocol import frames
from functions.protocol import messages as protocol
from functions.service import committing, joining
from functions.service.broadcast import SOCKETS_PER_MEMBER
from functions.service.rate_limits import Policy
from infra.gamescript import reader
from infra.local import gateway
from tests.support.manual import DOCS, rows
from tests.support.protocol import SUBSCRIPTION
from tests.support.rig import Refused, Rig

DEEPEST = 200

OF_THE_RULES = {
    "MIN_PLAYERS": ("Players, at least", "{}", 1),
    "MAX_PLAYERS": ("Players, at most", "{}", 1),
    "MAX_SPECTATORS": ("Members without a seat", "{}", 1),
    "MAX_ARRIVALS": ("Arrivals since the door was last opened", "{}", 1),
    "MAX_NAME_LENGTH": ("A name", "{} letters", 1),
    "MAX_GAME_NAME_LENGTH": ("A game's name", "{} letters", 1),
    "MAX_TEXT_LENGTH": ("An announcement or a letter", "{} characters", 1),
    "MAX_SEALED_LETTERS": ("A pilot's texts that wait for dawn", "{}", 1),
    "MAX_LETTERS_PER_PLAYER": ("A pilot's letters to one player", "{}", 1),
    "MAX_EPITAPH_LENGTH": ("An epitaph", "{} characters", 1),
    "MAX_LINE_LENGTH": ("A pilot's line of narration", "{} characters", 1),
    "MAX_PILOTS_LINES": ("The pilots' lines of narration", "{}", 1),
    "CARD_SHOWING": ("A flipped card", "{} seconds", SECOND),
    "SEAT_CODE_LIFETIME": ("A seat code", "{} minutes", MINUTE),
    "GAME_LIFETIME": ("A game, from its creation", "{} days", DAY),
}
OF_THE_POLICY = {
    "wrong_guesses": ("Wrong guesses of one kind from one address", "{0.most} in {1} minutes"),
    "creations": ("New games of one kind from one address", "{0.most} in {1} minutes"),
    "messages_per_second": ("Messages on one socket, sustained", "{} a second"),
    "message_burst": ("Messages on one socket, at once", "{}"),
    "actions_per_member": ("A guest's commands in one game", "{:,}"),
    "actions_per_newcomer": ("A newcomer's commands, at least", "{}"),
    "reserve": ("A reserve", "{0.most} in {1:,} minutes"),
    "actions_per_pilot": ("A pilot's commands in one game", "{:,}"),
}
OTHERS = {
    "A request": f"{protocol.MAX_REQUEST_BYTES:,} bytes",
    "A request's nesting": f"{DEEPEST} levels",
    "A frame to the server": f"{gateway.MAX_FRAME_BYTES:,} bytes",
    "A frame from the server": f"{frames.MAX_FRAME_BYTES:,} bytes",
    "A game script": f"{reader.MAX_SCRIPT_BYTES:,} bytes",
    "A script's instructions": f"{reader.MAX_INSTRUCTIONS:,}",
    "A script's line": f"{reader.MAX_WORDS} words",
    "Uses of the recovery code, hand-overs included": str(joining.MAX_RECOVERIES),
    "Seat claims since the door was last opened": str(roster.MAX_CLAIMS),
    "Seat claims that wait at once": str(roster.MAX_WAITING_CLAIMS),
    "A player's signals to the pack, from dawn to dawn": str(signals.MAX_SIGNALS_A_DAY),
    "Names in a dead player's prediction": str(NAMES_FOR_TONIGHT),
    "Emojis to choose from": str(len(EMOJIS)),
    "A seat claim": f"{roster.CLAIM_LIFETIME // MINUTE} minutes",
    "A member's sockets that are sent views": str(SOCKETS_PER_MEMBER),
    "A socket": f"{gateway.SOCKET_SECONDS * SECOND // HOUR} hours",
    "Tries at writing one command": str(committing.ATTEMPTS),
}


def test_the_manual_states_every_limit_as_it_is():
    expected = dict(OTHERS)
    for name in {name for name in vars(limits) if name.isupper()} - {"SECOND", "MINUTE", "HOUR", "DAY"}:
        label, wording, unit = OF_THE_RULES[name]
        expected[label] = wording.format(getattr(limits, name) // unit)
    for name in {field.name for field in dataclasses.fields(Policy)} - {"passphrase", "address_key"}:
        (label, wording), value = OF_THE_POLICY[name], getattr(Policy(), name)
        expected[label] = wording.format(value, getattr(value, "window", 0) // MINUTE)
    assert {label: value for label, value, _ in rows((DOCS / "limits.md").read_text("utf-8"))} == expected


@pytest.fixture
def meneur():
    return Rig().phone().create("Ana")


def test_the_largest_request_is_served_and_one_more_byte_is_not(meneur):
    text = json.dumps(meneur.message("peek", game=meneur.game)).ljust(protocol.MAX_REQUEST_BYTES)
    assert meneur.send(text)["type"] == "ok"
    assert meneur.send(text + " ")["reason"] == "too_large"


@pytest.mark.parametrize(("levels", "reason"), [(DEEPEST, "no_push"), (DEEPEST + 2, "malformed")])
def test_nesting_is_bounded_even_where_unknown_fields_are_ignored(meneur, levels, reason):
    nested = json.loads("[" * (levels - 2) + "]" * (levels - 2))
    subscribe = meneur.message("subscribe", subscription=SUBSCRIPTION | {"extra": nested}, language="fr")
    assert meneur.send(subscribe)["reason"] == reason


def test_coming_and_going_cannot_lengthen_the_log_for_ever(meneur):
    for _ in range(limits.MAX_ARRIVALS - 1):
        meneur.rig.phone().join(meneur.game, "Bob", play=False).act("leave")
    with pytest.raises(Refused, match="too_many_arrivals"):
        meneur.rig.phone().join(meneur.game, "Bob")


def test_a_members_newest_sockets_are_sent_views_and_the_oldest_is_left_out(meneur):
    tabs = [meneur.rig.phone() for _ in range(SOCKETS_PER_MEMBER)]
    for tab in tabs:
        meneur.rig.clock.time += SECOND
        tab.request(meneur.message("hello", device=tab.device))
    meneur.rig.phone().join(meneur.game, "Bob")
    assert [len(phone.public["players"]) for phone in (meneur, *tabs)] == [1] + [2] * SOCKETS_PER_MEMBER
