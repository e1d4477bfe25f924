"""A recorded game with a quiet first night, blank ballots, and a win at parity."""

_RULES = {"quiet_first_night": True, "blank_ballot": True, "parity": True}


def _three_rules(rig):
    meneur, players = rig.dealt(5, {"planchiste": 2}, timing={"pace": "manual"}, house_rules=_RULES)
    hunter = next(player for player in players if player.card == "planchiste")
    mayor, accused, absent = (player for player in players if player.card == "kitesurfeur")
    mayor.choose("vote", mayor)
    meneur.next()
    hunter.ask("screen")
    meneur.next()
    meneur.next()
    absent.choose("vote")
    meneur.act("cast_ballot", member=absent.id, target=accused.id)
    meneur.act("cast_ballot", member=accused.id, target=None)
    meneur.next()
    mayor.act("decide", decision=mayor.public["decision"]["id"], target=None)
    meneur.next()
    hunter.choose("hunt", accused)
    meneur.next()
    assert meneur.public["outcome"]["result"] == "planchistes"
    meneur.ask("story")


RECORDED_GAMES = {"house-rules": _three_rules}
