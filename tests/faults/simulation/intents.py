"""Commands made up from a view, which may be stale."""

from domain.commands import COMMANDS
from domain.model.settings import Fit, Pace
from domain.model.terms import Card, Contest
from tests.support.features import declared, missing
from tests.support.samples import any_newer_settings, values_of, with_paths


def make_up(kind, view, answer, chance):
    """`answer` is that of the query which `ASKED_FIRST` names for this kind, if any."""
    guess = _Guess(kind, view, answer, chance)
    for name in COMMANDS[kind].model_fields:
        guess.so_far[name] = kind if name == "type" else _field(guess, name)
    return guess.so_far


def _field(guess, name):
    """As its feature guesses it, or else by its name, or else by its type."""
    if guess_it := declared("GUESSES").get(guess.kind, {}).get(name) or _FIELDS.get(name):
        return guess_it(guess)
    if values := values_of(COMMANDS[guess.kind].model_fields[name].annotation):
        return guess.pick(values)
    raise missing(f"The simulation can't guess {guess.kind}.{name}", "GUESSES")


def take_up(offer, view, chance):
    guess = _Guess("take_up", view, None, chance)
    guess.offer = offer
    return {"type": "choose"} | {name: _FIELDS[name](guess) for name in ("step", "power", "targets")}


def how_many(offer, chance):
    """Of targets. An offer that needs none, such as a ballot that may be blank, usually gets one."""
    return chance.randint(1, _BUNCH) if offer.get("ranked") else offer["least"] or chance.choice((0, 1, 1))


def offers_of(panel):
    return [*panel["offers"], *panel["more_offers"]]


ASKED_FIRST = {"choose": "screen", "withdraw": "screen", "retract": "letters"}
_BUNCH = 3
"""Choices bunch on the first few players, as they do at a real table, and so do the deaths that drop them."""
_SOME_OF = {"configure": ["timing.pace"], "compose": [Card.PLANCHISTE, Card.MONITEUR]}


class _Guess:
    def __init__(self, kind, view, answer, chance):
        self.kind, self.public, self.own, self.answer = kind, view["public"], view["own"], answer
        self.chance, self.pick = chance, chance.choice
        self.so_far = {}
        """The command's earlier fields."""
        self.decision = self.public["decision"] or {}
        self.desk = self.own["desk"] or {}
        self.offer = self._offer() if kind in ("choose", "withdraw") else None

    def player(self, *, dead=False):
        return self.pick([one["id"] for one in self.public["players"] if ("dead" in one) == dead] or [0])

    def member(self):
        if self.kind == "cast_ballot" and self.public["voted"] and self.chance.random() < 0.7:
            return self.pick(self.public["voted"])
        if self.kind in ("eliminate", "remove") and self.chance.random() < 0.5:
            return self.pick([one["id"] for one in self.public["players"] if "dead" not in one][:_BUNCH] or [0])
        if self.kind in ("admit", "dismiss") and self.public["spectators"]:
            return self.pick(self.public["spectators"])["id"]
        return self.player(dead=self.kind == "revive" or (self.kind == "remove" and self.chance.random() < 0.2))

    def target(self):
        if self.kind == "decide" and self.decision:
            return self.pick(self.decision["options"] + [None] * self.decision["may_decline"])
        return None if self.kind == "cast_ballot" and self.chance.random() < 0.2 else self.player()

    def targets(self):
        legal = self.offer["targets"] or [self.player()]
        return self.chance.sample(legal[:_BUNCH], min(how_many(self.offer, self.chance), len(legal)))

    def settings(self):
        timing = {"pace": self.pick((*map(str, Pace), "daily", "table"))}
        alibis = self.pick((True, False)) if self.public["lobby"] else self.public["settings"]["alibis"]
        trip = {"double_above": self.pick((None, None, 5)), "last_evening": self.pick((None, "2027-07-10"))}
        # A newer setting may be fixed at the deal, so most forms sent in mid-game leave them all alone.
        newer = any_newer_settings(self.chance) if self.public["lobby"] or self.chance.random() < 0.3 else {}
        return with_paths({"timing": timing, "alibis": alibis, **trip}, newer)

    def cards(self):
        others = [card for card in Card if card not in (Card.PLANCHISTE, Card.KITESURFEUR)]
        players = len(self.public["players"])
        planchistes = 1 + players // 8
        count = max(0, min(len(others), players - planchistes - 1))
        return {Card.PLANCHISTE: planchistes} | dict.fromkeys(self.chance.sample(others, count), 1)

    def deck_size(self):
        is_whole_deck = self.so_far["pin"] and self.so_far["only"] is None
        return self.pick((None, len(self.public["players"]))) if is_whole_deck else None

    def _offer(self):
        role, wishes = (offers_of(self.answer[panel]) if self.answer else [] for panel in ("role", "personal"))
        offers = 3 * role + 3 * self.own["offers"] + wishes
        if self.kind == "withdraw":
            likely = [offer for offer in offers if offer["chosen"] is not None]
        else:
            likely = [offer for offer in offers if offer["status"] != "later"]
        return self.pick(likely or [{"power": "vote", "targets": [], "least": 1}])


_FIELDS = {
    "step": lambda guess: guess.public["step"]["id"],
    "decision": lambda guess: guess.decision.get("id", 0 if guess.kind == "decide" else None),
    "move": lambda guess: (guess.desk.get("last_move") or {"id": 0})["id"],
    "fit": lambda guess: guess.pick((None, None, *Fit)),
    "only": lambda guess: guess.pick((None, None, None, _SOME_OF[guess.kind])),
    "look": lambda guess: guess.pick((None, *guess.own["looks"] * 3) if guess.kind == "flip" else ("card", "lovers")),
    "replace": lambda guess: guess.pick((True, True, False)),
    "letter": lambda guess: guess.pick(guess.answer["sealed"] or [{"id": 0}])["id"],
    "power": lambda guess: guess.offer["power"],
    "targets": _Guess.targets,
    "target": _Guess.target,
    "member": _Guess.member,
    "settings": _Guess.settings,
    "cards": _Guess.cards,
    "for_players": _Guess.deck_size,
    "card": lambda guess: guess.pick(list(Card)),
    "contest": lambda guess: guess.pick(list(Contest)),
    "places": lambda guess: guess.pick((0, 1, 2, 2)),
    "minutes": lambda guess: guess.pick((1, 30, 24 * 60)),
    "name": lambda guess: f"Zoé {guess.chance.randrange(20)}",
    "text": lambda guess: "Le vent tourne 🪁",
    "to": lambda guess: guess.pick((None, guess.player())),
    "locked": lambda guess: not guess.public["locked"],
    "seated": lambda guess: guess.pick((True, False)),
    "done": lambda guess: guess.pick((True, True, False)),
    "at_dawn": lambda guess: guess.pick((True, True, False)),
    "co_meneur": lambda guess: guess.pick((True, True, False)),
}
