"""Every card's secret screen in one answer."""


def _open_the_secret_screen(rig):
    _, (player, *_) = rig.dealt(6, {"planchiste": 2, "moniteur": 1}, alibis=True, timing={"pace": "manual"})
    player.ask("screens")


def _who_is_answered(who):
    return {"vote": who.living, "paused": who.living, "decision": who.living - {"player"}}


QUERY_RIGHTS = {"screens": _who_is_answered}
RECORDED_GAMES = {"screens": _open_the_secret_screen}
