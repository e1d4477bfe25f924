"""`planchistes simulate`: what it prints, and what it refuses."""

import json

import pytest

from domain.balance import proposal
from domain.balance.setup import Setup
from domain.cards import VARIANT_CARDS
from domain.model.settings import HouseRules
from infra.balance import pool
from infra.balance.simulation import played_out
from infra.balance.simulation import simulate as simulate_one
from infra.cli.main import main


@pytest.fixture
def simulate(capsys, monkeypatch):
    monkeypatch.setattr(pool, "cores", lambda: 1)

    def run(*arguments, status=0):
        assert main(["simulate", *arguments]) == status
        return capsys.readouterr()

    return run


def test_the_proposal_is_played_and_is_still_about_even(simulate):
    report = json.loads(simulate("--players", "6", "--games", "200", "--json").out)
    assert list(report) == ["cards", "results", "median_days"]
    assert report["cards"] == proposal(6, None)
    assert list(report["results"]) == ["kitesurfeurs", "planchistes", "couple", "nobody"]
    assert sum(report["results"].values()) == pytest.approx(1)
    # The even range, and two standard errors.
    assert 0.35 <= report["results"]["kitesurfeurs"] <= 0.65
    assert 3 <= report["median_days"] <= 4


def test_a_game_whose_end_is_certain(simulate):
    printed = simulate("--players", "4", "--cards", "planchiste=3", "--games", "20")
    assert printed.out.splitlines() == [
        "4 players: kitesurfeur=1 planchiste=3",
        "  kitesurfeurs    0.0%",
        "  planchistes   100.0%",
        "  couple          0.0%",
        "  nobody          0.0%",
        "The Kitesurfeurs won 0% (± 22 points) of the 20 games that a camp won.",
        "Half the games ended by day 2, and 9 in 10 by day 2.",
    ]
    assert printed.err.splitlines() == [f"{played}/20 games" for played in range(2, 21, 2)]


def test_the_same_seed_gives_the_same_report_and_others_do_not(simulate):
    a, again, *others = (
        simulate("--players", "5", "--games", "20", "--seed", s).out for s in ("a", "a", "b", "\udcff")
    )
    assert a == again
    assert len({a, *others}) > 1


def test_two_places_get_their_own_proposal_and_a_shorter_game(simulate):
    one, two = (
        json.loads(simulate("--players", "20", "--games", "7", "--json", *more).out)
        for more in ([], ["--double-above", "6"])
    )
    assert two["cards"] == proposal(20, 6)
    assert two["median_days"] < one["median_days"]


def test_house_rules_are_played_and_reported(simulate):
    game = ("--players", "5", "--cards", "planchiste=2", "--games", "30")
    plain = json.loads(simulate(*game, "--json").out)
    report = json.loads(simulate(*game, "--json", "--rules", "Hidden_cards,", "parity").out)
    assert report["rules"] == ["parity", "hidden-cards"]
    # Two against three: the first hunt brings parity.
    assert (report["results"]["planchistes"], report["median_days"]) == (1, 2)
    assert plain["results"]["planchistes"] < 1
    assert "House rules: parity." in simulate(*game, "--rules", "parity").out


def test_bots_play_every_variant_at_once():
    cards = {"kitesurfeur": 2, "planchiste": 2, "moniteur": 1, **dict.fromkeys(VARIANT_CARDS, 1)}
    setup = Setup.of(cards, None, HouseRules(**dict.fromkeys(HouseRules.model_fields, True)))
    deeds = [deed for seed in "abcd" for deed in played_out(setup, seed).play.deeds]
    assert {"guard", "hunt"} <= {deed.power for deed in deeds}


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--rules sudden-death", "no rule is called 'sudden-death': the rules are quiet-first-night, blank-ballot"),
        ("--rules parity --cards planchiste=3", "parity needs fewer Planchistes"),
        ("--rules parity --cards planchiste=2 loueur=2", "parity needs fewer Planchistes"),
        ("--cards loueur=1", "needs a Planchiste"),
    ],
)
def test_variants_that_can_t_be_played(simulate, arguments, complaint):
    printed = simulate("--players", "6", *arguments.split(), status=1)
    assert (printed.out, complaint in printed.err) == ("", True)


def test_several_cores_play_the_same_games_as_one():
    jobs = [(Setup.of(proposal(7, None)), str(seed)) for seed in range(24)]
    assert pool.play(jobs, workers=2) == [simulate_one(*job) for job in jobs]


@pytest.mark.parametrize(
    "typed",
    [
        ["planchiste=2", "dehooke=1"],
        ["planchiste=2", "--cards", "dehooke"],
        ["2 Planchistes, Déhooké"],
        ["2x planchiste; De\u0301hooke\u0301: 1"],
        ['{"kitesurfeur": 3, "planchiste": 2, "dehooke": 1}'],
    ],
)
def test_cards_as_people_type_them(simulate, typed):
    report = json.loads(simulate("--players", "6", "--games", "1", "--json", "--cards", *typed).out)
    assert report["cards"] == {"kitesurfeur": 3, "planchiste": 2, "dehooke": 1}


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("planchiste=7", "7 cards for 6 players"),
        ("planchiste=1 kitesurfeur=2", "3 cards for 6 players"),
        ("moniteur=1", "needs a Planchiste"),
        ("", "needs a Planchiste"),
        ("planchiste=3 wingfoiler=3", "needs a card of the Kitesurfeurs' camp"),
        ("planchiste planchistes=2", "planchiste is named twice"),
        ("loup=2", "no card is called 'loup'"),
        ("planchiste=-1", "can't read 'planchiste=-1'"),
    ],
)
def test_cards_that_can_t_be_played(simulate, typed, complaint):
    printed = simulate("--players", "6", "--cards", typed, status=1)
    assert (printed.out, complaint in printed.err) == ("", True)


@pytest.mark.parametrize(
    "arguments", ["--players 3", "--players 61", "--players six", "--games 0", "--games 1.5", "--double-above 2"]
)
def test_numbers_out_of_range(arguments, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["simulate", "--players", "6", *arguments.split()])
    assert f"{arguments.split()[0]}: expected a whole number from" in capsys.readouterr().err
