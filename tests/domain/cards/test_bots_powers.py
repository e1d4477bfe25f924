"""How a bot aims each card's power, given what it thinks of the village."""

from types import SimpleNamespace

import pytest

from domain.cards import CARD_OF_POWER
from domain.model.terms import StepName

ME, ALLY, ANA, BOB, CYD = range(1, 6)
EVERYONE = [ME, ALLY, ANA, BOB, CYD]


def aims(power, targets=EVERYONE, *, lots=None, village=(), **mind):
    """The village suspects the last seats most. `lots` are the bot's whims, by question."""
    opinion = {
        "debate": EVERYONE[::-1],
        "suspicion": dict.fromkeys(EVERYONE, 0.0),
        "cards": {},
        "votes": [],
        "step": StepName.RESCUE,
        "is_tight": False,
        "few_are_left": False,
        "places": lambda contest: 1,
        "ranked": lambda scores, whim: {"appetite": sorted(scores, key=lambda seat: (-scores[seat], seat))}[whim],
    }
    bot = {
        "seat": ME,
        "dear": {ME},
        "accomplices": set(),
        "pack_votes": [],
        "answers": {},
        "village": SimpleNamespace(**opinion | dict(village)),
        "lot": (lots or {}).__getitem__,
        "trusted": sorted,
        "accuse": lambda among: [max(among)],
    }
    tactic = next(tactic for own, tactic in CARD_OF_POWER[power].tactics if own.name == power)
    return list(tactic(SimpleNamespace(**bot | mind), targets))


def test_a_bateau_shields_the_one_it_trusts_most():
    assert aims("guard", [ANA, BOB]) == [ANA]


def test_a_moniteur_inspects_the_first_suspect_whose_card_he_does_not_know():
    assert aims("inspect") == [CYD]
    assert aims("inspect", answers={CYD: "kitesurfeur"}, village={"cards": {BOB: "dehooke"}}) == [ANA]


def test_cupidon_links_two_players_on_a_whim():
    assert aims("link", [ANA, BOB, CYD], lots={f"link/{ANA}": 0.9, f"link/{BOB}": 0.2, f"link/{CYD}": 0.1}) == [
        CYD,
        BOB,
    ]


def test_the_croissant_goes_to_one_who_is_dear_and_in_danger_or_else_to_its_holder_near_the_end():
    assert aims("croissant", dear={ME, BOB}) == []
    assert aims("croissant", dear={ME, BOB, CYD}, village={"places": lambda contest: 2}) == [CYD]
    assert aims("croissant", village={"few_are_left": True}) == [ME]


@pytest.mark.parametrize(
    ("prey", "tight", "whim", "saves"),
    [(ME, False, 0.9, True), (ANA, True, 0.9, True), (ANA, False, 0.49, True), (ANA, False, 0.5, False)],
)
def test_a_secouriste_saves_the_dear_anyone_in_a_tight_game_and_half_the_others(prey, tight, whim, saves):
    assert aims("save", [prey, CYD], lots={"save": whim}, village={"is_tight": tight}) == [prey] * saves


@pytest.mark.parametrize(
    ("village", "whim", "poisons"),
    [
        ({"is_tight": True}, 0.9, True),
        ({}, 0.09, True),
        ({}, 0.1, False),
        ({"is_tight": True, "step": StepName.HUNT}, 0, False),
        ({"is_tight": True, "votes": []}, 0, False),
    ],
)
def test_she_poisons_a_suspect_late_at_night_after_a_vote_in_a_tight_game_or_on_a_whim(village, whim, poisons):
    village = {"votes": [{ANA: BOB}], **village}
    assert aims("poison", dear={ME, CYD}, lots={"poison": whim}, village=village) == [BOB] * poisons


def test_the_pack_hunts_whom_the_village_trusts():
    suspicion = {ME: 0, ALLY: 0, ANA: 0.3, BOB: 0.1, CYD: 0.2}
    assert aims("hunt", [ANA, BOB, CYD], village={"suspicion": suspicion}) == [BOB]


@pytest.mark.parametrize(("accused", "prey"), [(ME, CYD), (ALLY, CYD), (BOB, ANA)])
def test_it_first_hunts_whoever_accused_one_of_its_own_in_the_last_vote(accused, prey):
    village = {"votes": [{BOB: ME}, {BOB: ME}, {CYD: accused}]}
    assert aims("hunt", [ANA, BOB, CYD], accomplices={ALLY}, village=village) == [prey]


def test_an_accuser_who_is_suspected_enough_is_left_to_the_village():
    suspicion = {ME: 0, ALLY: 0, ANA: 0, BOB: 0.5, CYD: 1.5}
    assert aims("hunt", [ANA, CYD], village={"suspicion": suspicion, "votes": [{CYD: ME}]}) == [ANA]
    assert aims("hunt", [ANA, BOB], village={"suspicion": suspicion, "votes": [{BOB: ME}]}) == [BOB]


def test_a_planchiste_joins_the_most_named_prey_once_the_places_are_filled():
    assert aims("hunt", [ANA, BOB, CYD], pack_votes=[BOB, CYD, CYD]) == [CYD]


def test_a_planchiste_remembers_the_vote_of_each_accomplice():
    bot = SimpleNamespace(accomplices=set(), pack_votes=[])
    for players in ([ALLY, BOB], [ANA, CYD]):
        CARD_OF_POWER["hunt"].teach(bot, {"kind": "accomplice_vote", "players": players})
    assert (bot.accomplices, bot.pack_votes) == ({ALLY, ANA}, [BOB, CYD])
