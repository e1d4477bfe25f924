"""In a trial, the dead bots give the ranking of the dead someone to beat."""

import pytest

from tests.support.rig import Rig


@pytest.mark.parametrize(("preset", "topics"), [("trip", ["hunch", "night", "vote"]), (None, [])])
def test_a_dead_bot_answers_each_question_in_the_preset_alone(preset, topics):
    rig = Rig()
    meneur = rig.phone().create("Léa", play=False, trial=True)
    meneur.act("configure", settings={"preset": preset, "timing": {"pace": "manual"}})
    meneur.act("deal")
    ghost = next(hand["player"] for hand in meneur.ask("story")["hands"] if hand["card"] == "kitesurfeur")
    meneur.act("remove", member=ghost)
    while meneur.public["step"]["name"] != "vote":
        meneur.next()

    made = rig.game(meneur.game).afterlife.predictions.get(ghost, ())

    assert [prediction.round.about for prediction in made] == topics
