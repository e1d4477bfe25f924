"""A control's preview is what the control then does, and its alternatives save a day or a short step."""

import pytest

from domain.commands import COMMANDS
from domain.decide import Sent, decide
from domain.model.settings import Settings
from domain.queries import AskPreview
from infra.gamescript.words import written
from tests.domain.village import CLOCK, MENEUR, Village, refused

CARDS = "cards Léa=planchiste Max=secouriste Noé=kitesurfeur Pia=dehooke Rémi=kitesurfeur Sam=kitesurfeur"
ELECTED = f"{CLOCK}; {CARDS}; Léa vote Rémi"
DAILY = {"settings": Settings(), "only": ("timing.pace",)}


def aimed(village, kind, fields):
    ids = {"step": village.play.step.id, "move": village.game.last_move_id}
    return {**{name: value for name, value in ids.items() if name in COMMANDS[kind].model_fields}, **fields}


def plans(village, kind, asker=MENEUR, **fields):
    answer = village.ask(asker, AskPreview(command=COMMANDS[kind](**aimed(village, kind, fields))))
    return {
        plan["fit"]: [(step["name"], written(step["until"], village.zone)) for step in plan["steps"]]
        for plan in answer["plans"]
    }


def lobby_at(time):
    village = Village(f"clock {time} Europe/Paris")
    village.arrive("Léa", "Max", "Noé", "Pia", "Rémi")
    return village


def by_hand_until_evening():
    village = Village(ELECTED, "at 2027-05-11T10:00")
    village.configure(pace="manual")
    village.run("at 2027-05-11T18:30")
    return village


def after(script):
    return lambda: Village(ELECTED, script)


# The situation, the command, and for each plan when the open step and the next vote end, in May.
CASES = {
    "a pause over noon": (
        after("at 2027-05-11T11:00; pause; at 2027-05-11T18:30"),
        ("resume", {}),
        {None: ("12T12:00", "12T23:00"), "catch_up": ("11T19:00", "11T23:00")},
    ),
    "a pause until too late for a vote": (
        after("at 2027-05-11T11:00; pause; at 2027-05-11T22:00"),
        ("resume", {}),
        {None: ("12T12:00", "12T23:00")},
    ),
    "a short pause": (
        after("at 2027-05-11T10:00; pause; at 2027-05-11T10:10"),
        ("resume", {}),
        {None: ("11T12:00", "11T23:00")},
    ),
    "a pause of days": (
        after("at 2027-05-11T02:00; pause; at 2027-05-15T16:00"),
        ("resume", {}),
        {None: ("16T08:00", "16T23:00"), "catch_up": ("15T16:30", "15T23:00")},
    ),
    "a morning undo": (
        after("at 2027-05-11T23:00; at 2027-05-12T07:00"),
        ("undo", {}),
        {None: ("12T07:30", "13T23:00"), "catch_up": ("12T07:30", "12T23:00"), "full_time": ("12T23:00", "13T23:00")},
    ),
    "a change of pace": (
        by_hand_until_evening,
        ("configure", DAILY),
        {None: ("12T12:00", "12T23:00"), "catch_up": ("11T19:00", "11T23:00")},
    ),
    "an extension": (
        after("at 2027-05-11T10:00"),
        ("extend", {"minutes": 60}),
        {None: ("11T13:00", "11T23:00")},
    ),
    "a vote extended past the night": (
        after("at 2027-05-11T15:00"),
        ("extend", {"minutes": 480}),
        {None: ("12T07:00", "13T23:00"), "catch_up": ("12T07:00", "12T23:00")},
    ),
    "a vote closed early": (after("at 2027-05-11T15:00"), ("next", {}), {None: ("11T23:00", "12T23:00")}),
    "a late deal": (
        lambda: lobby_at("2027-05-10T23:20"),
        ("deal", {}),
        {None: ("10T23:50", "11T23:00"), "full_time": ("11T23:00", "12T23:00")},
    ),
    "a deal in good time": (lambda: lobby_at("2027-05-10T15:00"), ("deal", {}), {None: ("10T23:00", "11T23:00")}),
}


@pytest.mark.parametrize("case", CASES)
def test_each_plan_offered_comes_to_pass(case):
    situation, (kind, fields), expected = CASES[case]
    offered = plans(situation(), kind, **fields)
    assert {fit: (steps[0][1][8:], steps[-1][1][8:]) for fit, steps in offered.items()} == expected
    for fit, steps in offered.items():
        village = situation()
        command = COMMANDS[kind](**aimed(village, kind, fields), fit=fit)
        village.game = decide(village.game, Sent(village.id(MENEUR), command), village.now).game
        for name, until in steps:
            village.run(f"expect step {name}; expect deadline {until}; at {until}")


def test_a_decision_of_the_morning_catches_up_with_it():
    village = Village(ELECTED, "at 2027-05-11T11:00; eliminate Pia; pause; at 2027-05-11T18:30")
    village.pilot("resume", fit="catch_up")
    assert village.closes == "2027-05-11T19:00"


def test_the_preview_of_a_closing_tells_nothing_of_its_outcome():
    quiet, shot, won = (
        plans(Village(ELECTED, f"at 2027-05-11T15:00; Noé vote {target}"), "next") for target in ("Sam", "Pia", "Léa")
    )
    assert quiet == shot == won


def test_a_preview_is_refused_as_its_command_would_be():
    village = Village(ELECTED)
    with refused("not_paused"):
        plans(village, "resume")
    with refused("not_a_pilot"):
        plans(village, "next", asker="Noé")


def test_no_hour_is_promised_while_no_clock_runs():
    village = Village(ELECTED, "pause")
    assert plans(village, "next") == {None: []}
    village.configure(pace="manual")
    assert plans(village, "resume") == {None: []}


@pytest.mark.parametrize(
    ("script", "hunt", "dawn"),
    [
        ("extend 60; remove Max", "09:30", "09:30"),
        ("extend 60; remove Max; undo", "09:00", "09:30"),
        ("eliminate Max; revive Max; extend 45; undo", "09:15", "09:15"),
        ("eliminate Pia; Pia shoot Max", "09:00", "09:00"),
        ("eliminate Max; at 2027-05-11T07:45; revive Max", "08:15", "09:00"),
        ("eliminate Max; at 2027-05-11T08:50; revive Max", "09:20", "09:50"),
        ("eliminate Noé", "08:00", "09:00"),
    ],
)
def test_dawn_keeps_its_hour_and_each_step_its_half_hour(script, hunt, dawn):
    village = Village(ELECTED, "at 2027-05-10T23:30", script, f"expect deadline 2027-05-11T{hunt}")
    if hunt != dawn:
        village.run(f"at 2027-05-11T{hunt}; expect step rescue; expect deadline 2027-05-11T{dawn}")
    village.run(f"at 2027-05-11T{dawn}; expect step morning")
