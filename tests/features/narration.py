"""Emojis, epitaphs and the pilots' lines."""

from domain.model.emojis import EMOJIS
from tests.secrecy.rights import Right
from tests.secrecy.stages import PAWN, STAGES
from tests.secrecy.world import MENEUR


def _write_an_epitaph(world):
    world.act(PAWN, "personalise", emoji=None, epitaph="Gone with the wind")


def _add_a_line(world):
    world.act(MENEUR, "add_line", topic="calm", text="Not a breath")


def _tell_a_death_in_their_own_words(rig):
    meneur, (first, second, *_) = rig.lobby(6)
    for player in (first, second):
        player.act("personalise", emoji="🦈", epitaph="Encore un bord")
    for text in ("{nom} a raté la navette.", "{nom} a perdu ses tongs."):
        meneur.act("add_line", topic="death", text=text)
    meneur.act("remove_line", line=2)
    meneur.act("deal")
    meneur.act("erase_epitaph", member=second.id)
    meneur.act("eliminate", member=first.id)
    meneur.ask("writings")


def _someone_with_an_epitaph(guess):
    """Whoever has an emoji has probably written one."""
    members = [*guess.public["players"], *guess.public["spectators"]]
    return guess.pick([one["id"] for one in members if "emoji" in one] or [guess.player()])


COMMAND_RIGHTS = {
    "personalise": lambda who: Right("lobby", who.members),
    **dict.fromkeys(("erase_epitaph", "add_line", "remove_line"), lambda who: Right("vote", who.pilots)),
}
QUERY_RIGHTS = {"writings": lambda who: dict.fromkeys(STAGES, who.pilots)}
SET_UP_IN_LOBBY = {"epitaph": _write_an_epitaph}
SET_UP = {"narration": _add_a_line}
RECORDED_GAMES = {"narration": _tell_a_death_in_their_own_words}
EXAMPLES = {
    "personalise": {"emoji": "🪁", "epitaph": "One last run"},
    "add_line": {"topic": "death", "text": "{name} missed the shuttle."},
    "remove_line": {"line": 1},
}
NOT_IN_TWINS = {"erase_epitaph": "Those games begin at the deal, after which no epitaph can be written."}
GUESSES = {
    "personalise": {
        "emoji": lambda guess: guess.pick((None, *EMOJIS[:3])),
        "epitaph": lambda guess: guess.pick((None, "Encore un bord", "Adieu", "Il restait du vent 🪁")),
    },
    "erase_epitaph": {"member": _someone_with_an_epitaph},
    "add_line": {
        "topic": lambda guess: guess.pick(("death", "death", "verdict", "election", "calm")),
        "text": lambda guess: guess.pick(("{nom} a raté la navette.", "Adieu, {nom}.", "Pas un souffle.")),
    },
    "remove_line": {"line": lambda guess: guess.pick((1, 1, 2, 3))},
}
