"""The house rules as a setting. Their effects are in the scripts, and in a file each."""

import pytest

from domain.model.settings import HouseRules
from infra.gamescript.reader import ScriptError
from tests.domain.village import CARDS, Village
from tests.support.rig import Refused, Rig

each_rule = pytest.mark.parametrize("rule", HouseRules.model_fields)


def lobby(*rules):
    rig = Rig()
    meneur = rig.phone().create("Léa", preset="trip")
    for name in ("Max", "Noé", "Pia"):
        rig.phone().join(meneur.game, name)
    for rule in rules:
        meneur.act("configure", settings={"house_rules": {rule: True}})
    return meneur


def in_force(phone):
    return {rule for rule, is_on in phone.public["settings"]["house_rules"].items() if is_on}


def test_no_rule_is_on_by_default_and_each_is_set_apart_from_the_others():
    assert in_force(lobby()) == set()
    assert in_force(lobby("parity", "blank_ballot")) == {"parity", "blank_ballot"}


@each_rule
def test_an_old_pages_configure_and_a_rematch_keep_a_rule(rule):
    meneur = lobby(rule)
    meneur.act("configure", settings={"alibis": True, "timing": {"pace": "manual"}})
    for command in ("deal", "stop", "rematch"):
        meneur.act(command)
    assert in_force(meneur) == {rule}
    assert meneur.rig.game(meneur.public["rematch"]).settings.house_rules == HouseRules(**{rule: True})


@each_rule
@pytest.mark.parametrize("is_on", [False, True])
def test_a_rule_is_fixed_at_the_deal_and_free_again_after_a_redeal(rule, is_on):
    meneur = lobby(rule) if is_on else lobby()
    change = {"settings": {"house_rules": {rule: not is_on}}, "only": [f"house_rules.{rule}"]}
    meneur.act("deal")
    with pytest.raises(Refused, match="wrong_step"):
        meneur.act("configure", **change)
    meneur.act("redeal")
    meneur.act("configure", **change)
    meneur.act("deal")
    assert meneur.rig.game(meneur.game).play.house_rules == HouseRules(**{rule: not is_on})


def test_a_script_keeps_its_rules_whatever_else_it_prepares():
    village = Village("rule parity; preset trip; rule hidden-cards; clock 2027-05-10T19:00 Europe/Paris", CARDS)
    assert village.play.house_rules == HouseRules(parity=True, hidden_cards=True)
    assert village.game.settings.is_trip


@pytest.mark.parametrize("script", ["rule parity blank-ballot", "rule no-maire", f"{CARDS}; rule parity"])
def test_a_script_names_one_known_rule_before_its_cards(script):
    with pytest.raises(ScriptError):
        Village(script)
