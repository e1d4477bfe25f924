"""An acknowledged prediction stands until its author changes it, whatever is undone meanwhile."""

from domain.views.own import own_view
from tests.faults.simulation.violation import check

RULE = "an acknowledged prediction stands"


class Predictions:
    """What was predicted is taken from the commands as phones sent them, and compared with each author's view."""

    def __init__(self, tally):
        self._tally, self._sent = tally, {}

    def follow(self, sender, command, game):
        if not game.play.hands:
            self._sent = {}
        elif command and command["type"] == "predict":
            self._sent[sender, game.play.day, command["about"]] = command["targets"]
        for (seat, day, about), names in self._sent.items():
            offers = own_view(game, seat)["predictions"] if day == game.play.day else ()
            for offer in (offer for offer in offers if offer["about"] == about):
                in_play = [name for name in names or () if name in game.play.living][: offer["most"]]
                expected = (in_play or None) if names else names
                check(offer["chosen"] == expected, RULE, seat, names, offer)
                self._tally["choice", "predicted"] += 1
