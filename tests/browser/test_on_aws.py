"""The built site against the synthesised template's handlers, with DynamoDB and Scheduler on moto."""

import pytest

from tests.browser.beach import Beach
from tests.cloud.hosted import hosted
from tests.cloud.running_clock import RunningClock
from tests.support.rig import paris


@pytest.mark.full
def test_a_game_is_played_to_its_end_on_the_aws_adapters(browser, tmp_path_factory):
    clock = RunningClock()
    with hosted(tmp_path_factory, clock=clock) as port, Beach(browser, port) as beach:
        phones = {name: beach.handset() for name in ("Ana", "Bob", "Cléo", "Dan")}
        meneur = phones["Ana"]
        code = meneur.create("Ana")
        for name in ("Bob", "Cléo", "Dan"):
            phones[name].join(code, name)
        meneur.sees("4 joueurs")
        meneur.set_cards({"Planchiste": 1})
        meneur.press_next("Distribuer les cartes")
        (hunter,) = [name for name, phone in phones.items() if phone.look_at_card() == "Planchiste"]
        victim, voter, _ = [name for name in reversed(phones) if name != hunter]

        # The election is closed by its schedule, and the pages hear of it unasked.
        clock.time = paris("2027-07-03T21:30")
        for phone in phones.values():
            phone.show()
            phone.vote(voter)
        clock.time = paris("2027-07-03T23:01")
        for phone in phones.values():
            phone.never_mind("Le village a son Maire")

        phones[hunter].use_power("Ta cible", victim, card="Planchiste")
        phones[hunter].tap("Fermer")
        meneur.press_next("Faire lever le jour")
        for name, phone in phones.items():
            phone.sees("Tu n’as pas passé la nuit" if name == victim else f"{victim} n’a pas passé la nuit")
            phone.never_mind("Le jour se lève")
        meneur.press_next("Ouvrir le vote")
        phones[voter].vote(hunter)
        meneur.press_next("Clore le vote")
        for phone in phones.values():
            phone.never_mind("Le verdict")
            phone.is_at("Les Kitesurfeurs gagnent")
