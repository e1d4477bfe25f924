"""What the dead play."""

from tests.secrecy.rights import Right


def _predict_a_night_and_a_day(rig):
    meneur, players = rig.dealt(7, {"planchiste": 1}, timing={"pace": "manual"})
    hunter, ghost, prey, accused, *_ = sorted(players, key=lambda player: player.card != "planchiste")
    hunter.act("choose", power="vote", targets=[hunter.id])
    meneur.act("eliminate", member=ghost.id)
    ghost.act("predict", about="night", targets=[prey.id, accused.id])
    meneur.next()
    ghost.act("predict", about="hunch", targets=[hunter.id])
    hunter.act("choose", power="hunt", targets=[prey.id])
    meneur.next()
    ghost.act("predict", about="vote", targets=[], then={"type": "ghosts"})
    meneur.next()
    meneur.next()
    prey.ask("ghosts")
    meneur.act("stop")
    hunter.ask("ghosts")


def _who_is_answered(who):
    dead = who.players - who.living
    return {"vote": dead, "paused": dead, "decision": dead | {"player"}, "over": who.members}


def _who_may_predict(who):
    dead = who.players - who.living
    return Right("vote", dead, dead | {"player"}, {"about": "vote"})


def _any_topic(guess):
    return guess.pick([offer["about"] for offer in guess.own["predictions"]] or ["vote"])


def _any_names(guess):
    return guess.pick([None, [], *([guess.player()] for _ in range(4)), [guess.player(), guess.player()]])


COMMAND_RIGHTS = {"predict": _who_may_predict}
QUERY_RIGHTS = {"ghosts": _who_is_answered}
RECORDED_GAMES = {"predictions": _predict_a_night_and_a_day}
GUESSES = {"predict": {"about": _any_topic, "targets": _any_names}}
