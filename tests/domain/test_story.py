"""The final story tells what happened, in order, and nothing else."""

from collections import Counter

import pytest

from domain import commands
from domain.cards import DECK
from domain.queries import AskStory
from domain.views.answers import answer
from tests.domain.account import Account
from tests.domain.random_games import MENEUR, RandomGame
from tests.domain.village import TO_HUNT, TO_VOTE, Village
from tests.support.floors import run_until_met

CARDS = (
    "cards Léa=planchiste Max=planchiste Noé=moniteur Pia=secouriste Rémi=kitesurfeur"
    " Sam=cupidon Tom=wingfoiler Ugo=croissant Zoé=kitesurfeur"
)
TO_FIRST_VOTE = f"{TO_HUNT}; next; next; next; expect step vote"


def choose(village, name, power, *targets):
    village.do(name, "choose", power=power, targets=village.ids(*targets))


def stopped(village):
    village.pilot("stop")
    return village.ask("Rémi", AskStory())


def told(story, power):
    return [(day["day"], deed) for day in story["days"] for deed in day["deeds"] if deed["power"] == power]


@pytest.mark.parametrize("chosen", [False, True])
def test_cupidon_is_credited_only_with_a_couple_that_he_chose(chosen):
    village = Village(CARDS, TO_HUNT)
    if chosen:
        choose(village, "Sam", "link", "Rémi", "Zoé")
    village.run("next")
    ((_, couple),) = told(stopped(village), "link")
    assert couple.get("drawn", False) is not chosen


def test_a_night_that_never_ends_has_no_potion_and_keeps_its_target():
    village = Village(CARDS, TO_HUNT)
    choose(village, "Sam", "link", "Sam", "Tom")
    choose(village, "Léa", "hunt", "Zoé")
    village.run("next; eliminate Zoé")
    choose(village, "Pia", "poison", "Léa")
    assert told(village.ask("(meneur)", AskStory()), "poison")  # An overseer follows the night as it goes.
    story = stopped(village)
    assert not told(story, "poison")
    assert story["days"][0]["prey"] == village.ids("Zoé")


@pytest.mark.parametrize(("second", "drawn"), [("Rémi", True), ("Zoé", False)])
def test_a_tied_hunt_is_told_as_drawn(second, drawn):
    village = Village(CARDS, TO_HUNT)
    choose(village, "Sam", "link", "Sam", "Tom")
    choose(village, "Léa", "hunt", "Zoé")
    choose(village, "Max", "hunt", second)
    village.run("next")
    assert stopped(village)["days"][0]["prey_drawn"] is drawn


@pytest.mark.parametrize(("night", "powers"), [("Pia save; next", ["save"]), ("next", None), ("Pia save", None)])
def test_an_escape_is_told_with_its_cause_once_dawn_has_come(night, powers):
    village = Village(CARDS, TO_HUNT, "Sam link Sam Tom; Léa hunt Zoé; next", night)
    escape = {"player": village.id("Zoé"), "card": "kitesurfeur", "powers": powers}
    assert stopped(village)["days"][0]["escapes"] == ([escape] if powers else [])


VARIANTS = "cards Léa=planchiste Max=bateau Noé=local Pia=transfuge Rémi=kitesurfeur Sam=moniteur Tom=loueur"


@pytest.mark.parametrize(("shielded", "powers"), [("Noé", ["guard"]), ("Rémi", [])])
def test_a_prey_is_saved_by_a_shield_before_their_own_card(shielded, powers):
    village = Village(VARIANTS, TO_HUNT, f"Max guard {shielded}; Léa hunt Noé; next")
    assert stopped(village)["days"][0]["escapes"] == [{"player": village.id("Noé"), "card": "local", "powers": powers}]


@pytest.mark.parametrize(("target", "true_card"), [("Pia", "transfuge"), ("Léa", None)])
def test_an_inspection_that_was_misled_has_the_true_card(target, true_card):
    ((_, deed),) = told(stopped(Village(VARIANTS, TO_HUNT, f"Sam inspect {target}")), "inspect")
    assert (deed["card"], deed.get("true_card")) == ("planchiste", true_card)


def test_a_croissant_belongs_to_its_day_even_if_its_giver_changes_card():
    village = Village(CARDS, TO_FIRST_VOTE)
    choose(village, "Ugo", "croissant", "Zoé")
    village.run("Léa vote Zoé; next; expect step evening")
    village.pilot("change_card", member="Ugo", card="kitesurfeur")
    assert [(day, deed["time"]) for day, deed in told(stopped(village), "croissant")] == [(2, "day")]


def test_the_wingfoilers_camp_is_told():
    village = Village(CARDS, TO_FIRST_VOTE, "Léa vote Tom; next")
    tom = village.id("Tom")
    assert stopped(village)["days"][1]["changes"] == [
        {
            "player": tom,
            "time": "evening",
            "converted": True,
            "card": "wingfoiler",
            "camp": village.play.hands[tom].camp,
        }
    ]


def test_an_inspection_adds_no_night_that_was_undone():
    village = Village("cards Léa=planchiste Max=moniteur Noé=kitesurfeur Rémi=kitesurfeur", TO_VOTE, "next; next")
    choose(village, "Max", "inspect", "Léa")
    village.run("undo; expect step evening")
    ((day, deed),) = told(stopped(village), "inspect")
    assert (day, deed["time"], deed["before_undo"]) == (2, "evening", True)


class PlayedOut(RandomGame):
    """Ends by itself or is stopped at any moment. It notes the couples that a Cupidon really chose."""

    def __init__(self, seed):
        self.matchmakers = set()
        super().__init__(seed)
        for _ in range(self.chance.randrange(8, 60)):
            if self.game.play.outcome:
                break
            self.let_players_act()
            self.send(*self.any_move())
            if self.chance.random() < 0.2:
                self.send(MENEUR, self.any_other_control())
            while self.game.moves and self.chance.random() < 0.15:
                self.let_players_act()
                self.undo()
        self.let_players_act()
        self.send(MENEUR, commands.Stop(step=self.game.play.step.id))

    def send(self, sender, command):
        accepted = super().send(sender, command)
        if accepted and command.type == "choose" and command.power == "link":
            self.matchmakers.add((sender, tuple(sorted(command.targets))))
        return accepted


def check_story(seed):
    """Returns what it came across."""
    played = PlayedOut(seed)
    game, account = played.game, Account(event for event, _ in played.log)
    story = answer(game, MENEUR, AskStory(), played.now)
    days, happened = story["days"], account.now
    deeds = [(day["day"], deed) for day in days for deed in day["deeds"]]

    assert [day["day"] for day in days] == list(range(1, happened.day + 1))
    # The app cuts the journal into days at each dawn, and puts a night's secrets after its nightfall.
    assert [entry["day"] for entry in game.journal if entry["kind"] == "dawn"] == [day["day"] for day in days[1:]]
    assert {entry["day"] for entry in game.journal if entry["kind"] == "nightfall"} == happened.nights
    assert sorted((day, d["time"], d["player"], d["power"], tuple(d["targets"])) for day, d in deeds) == account.deeds()
    assert sorted(deed["player"] for _, deed in deeds if deed.get("before_undo")) == account.taken_back()
    assert {day["day"]: day["prey"] for day in days if day["prey"] is not None} == happened.prey
    assert [(day["day"], *change.values()) for day in days for change in day["changes"]] == happened.changes
    assert {one["player"]: (one["right"], one["named"]) for one in story["hunches"]} == account.hunch_scores()
    for _, deed in told(story, "link"):
        assert deed.get("drawn", False) != ((deed["player"], tuple(deed["targets"])) in played.matchmakers)
    victims = {(entry["day"], *entry["players"]) for entry in game.journal if entry.get("cause") == "night"}
    assert victims >= {(day + 1, *deed["targets"]) for day, deed in told(story, "poison")}
    for day in days:
        # The app's sentence for a hunt has a hunter for each prey, and a cause for each escape.
        assert {deed["targets"][0] for deed in day["deeds"] if deed["power"] == "hunt"} >= set(day["prey"] or ())
        for escape in day["escapes"]:
            assert escape["powers"] or "survives_hunt" in vars(type(DECK[escape["card"]]))

    return Counter(
        [
            *(deed["power"] for _, deed in deeds),
            *(mark for _, deed in deeds for mark in ("drawn", "before_undo") if deed.get(mark)),
            *("converted" if change["converted"] else "new card" for day in days for change in day["changes"]),
            *(f"unused {power}" for power, _ in happened.held),
        ]
    )


@pytest.mark.parametrize("seeds", [range(10), pytest.param(range(10, 600), marks=pytest.mark.full)], ids=str)
def test_the_story_of_a_random_game_agrees_with_an_independent_account(seeds):
    powers = {"hunt", "inspect", "link", "save", "poison", "croissant"}
    cases = {"drawn", "before_undo", "converted", "new card", "unused poison", "unused hunt"}
    run_until_met(dict.fromkeys(powers | cases, 1), check_story, seeds, spare=20)
