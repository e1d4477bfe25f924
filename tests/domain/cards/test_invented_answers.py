"""A decoy Moniteur's answers are those of some deal."""

from collections import Counter
from types import SimpleNamespace

from domain.cards.decoys.answers import Inspector, invented_answer
from domain.model.learned import Finding
from domain.model.terms import Card
from domain.queries import AskScreen
from tests.domain.cards.screens import answers
from tests.domain.village import Village

KITERS = ["Ana", "Bob", "Cyd", "Dan"]
CARDS = f"cards Léa=planchiste Max=moniteur Sam=croissant Lou=local {' '.join(f'{k}=kitesurfeur' for k in KITERS)}"
NEXT_NIGHT = "next; next; next; next; expect step hunt"


def night():
    return Village("preset trip", CARDS, "Ana vote Ana; next")


def inspect(village, targets):
    village.run(*(f"{decoy} inspect {target}" for decoy, target in targets.items()), NEXT_NIGHT)


def test_inspecting_everyone_gives_each_of_the_other_cards_once():
    village, decoys = night(), KITERS[:2]
    for target in ["Léa", "Max", "Sam", "Lou", "Cyd", "Dan"]:
        inspect(village, dict.fromkeys(decoys, target))
    inspect(village, {"Ana": "Bob", "Bob": "Ana"})
    for decoy in decoys:
        assert Counter(answers(village, decoy)) == {"planchiste": 1, "croissant": 1, "local": 1, "kitesurfeur": 4}


def test_an_answer_stays_until_a_death_belies_it():
    village, decoys = night(), {"Ana": "Bob", "Bob": "Cyd", "Cyd": "Dan", "Dan": "Léa", "Léa": "Ana"}
    inspect(village, decoys)
    village.run("eliminate Sam; eliminate Lou")
    inspect(village, decoys)

    said = [answers(village, decoy) for decoy in decoys]
    assert {first in ("croissant", "local") for first, _ in said} == {True, False}
    assert all(second in ("kitesurfeur", "planchiste") for _, second in said)
    assert all(second == first for first, second in said if first not in ("croissant", "local"))


def test_an_answer_that_a_revealed_card_has_belied_holds_back_no_card():
    village = night()
    inspect(village, dict.fromkeys(KITERS, "Lou"))
    village.run("eliminate Lou")
    for target in ["Léa", "Max", "Sam", "Cyd", "Dan", "Bob"]:
        inspect(village, {"Ana": target})
    assert Counter(answers(village, "Ana")[1:]) == {"planchiste": 1, "croissant": 1, "kitesurfeur": 4}


def test_only_those_whom_a_hint_names_are_found_to_be_the_lone_planchiste():
    village = night()
    village.pilot("give_hint")
    named = {village.name(seat) for seat in village.notes("hint")[0]["players"]}
    decoy = min(set(KITERS) - named)
    for target in sorted({"Léa", "Max", "Sam", "Lou", *KITERS} - named - {decoy}):
        inspect(village, {decoy: target})
    assert "planchiste" not in answers(village, decoy)


def test_real_and_invented_answers_bear_their_night():
    village = night()
    for target in ("Léa", "Sam"):
        inspect(village, {"Max": target, "Ana": target})
    for name in ("Max", "Ana"):
        assert [fact["day"] for fact in village.ask(name, AskScreen(card="moniteur"))["role"]["facts"]] == [1, 2]


def odds(village, decoy, target, **said):
    """The cards that an answer is drawn among, given the decoy's earlier ones."""
    seat, sizes = village.id(decoy), []
    earlier = [Finding("inspect", seat, False, 1, 0, (village.id(name),), Card(said[name]), False) for name in said]

    def answer(lot):
        tx = SimpleNamespace(
            game=village.game, play=village.play, draw=lambda _, lots: sizes.append(len(lots)) or [lot]
        )
        return invented_answer(tx, Inspector(seat, Card.MONITEUR, lambda card: card), village.id(target), earlier)

    return Counter([answer(0), *map(answer, range(1, max(sizes, default=1)))])


def test_each_hidden_card_is_as_likely_less_the_claim_and_what_was_said_of_other_hidden_cards():
    village = Village("preset trip", f"{CARDS} Zoé=moniteur", "eliminate Lou; eliminate Sam")
    said = {"Lou": "planchiste", "Cyd": "kitesurfeur"}
    assert odds(village, "Ana", "Bob", **said) == {"planchiste": 1, "moniteur": 1, "kitesurfeur": 3}


def test_a_hint_may_belie_an_answer_or_the_claim_itself_and_the_decoy_still_answers():
    village = night()
    village.draws.fixed.append(village.ids("Sam", "Lou"))
    village.pilot("give_hint")
    village.run("eliminate Sam; eliminate Lou")
    assert set(odds(village, "Ana", "Bob", Bob="planchiste")) == {"kitesurfeur"}
    assert set(odds(village, "Léa", "Bob")) == {"kitesurfeur", "planchiste"}
