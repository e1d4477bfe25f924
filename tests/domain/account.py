"""What happened in secret, worked out from a game's events without its state or its views."""

from collections import defaultdict
from copy import deepcopy
from dataclasses import dataclass, field

TIMES = {"election": "day", "morning": "day", "vote": "day", "evening": "evening", "hunt": "night", "rescue": "night"}


@dataclass
class Timeline:
    """All that an undo takes back."""

    day: int = 0
    step: str = "lobby"
    camps: dict = field(default_factory=dict)
    loueurs: set = field(default_factory=set)
    held: dict = field(default_factory=dict)
    """The real choices that have yet to act, by power and player."""
    deeds: list = field(default_factory=list)
    changes: list = field(default_factory=list)
    prey: dict = field(default_factory=dict)
    nights: set = field(default_factory=set)
    hunches: list = field(default_factory=list)
    moves: tuple = ()

    def act(self, power, time):
        for key in [key for key in self.held if key[0] == power]:
            self.deeds.append((self.day, time, key[1], power, self.held.pop(key)))

    def judge_hunches(self):
        for key in [key for key in self.held if key[0] == "hunch"]:
            (suspect,) = self.held.pop(key)
            if self.camps[key[1]] != "planchistes":
                self.hunches.append((key[1], self.camps[suspect] == "planchistes" and suspect not in self.loueurs))


class Account:
    def __init__(self, events):
        self.now, self._earlier, self._found = Timeline(), [], []
        for event in events:
            self._read(event)

    def deeds(self):
        """As (day, time, player, power, targets), with a Croissant that the end left without a verdict."""
        now = deepcopy(self.now)
        now.act("croissant", "day")
        for found, _ in self._found:
            time = "night" if found.day in now.nights else "evening"
            now.deeds.append((min(found.day, now.day), time, found.seat, found.power, found.targets))
        return sorted(now.deeds)

    def taken_back(self):
        """The players whose findings came in a part of the game that was undone."""
        return sorted(found.seat for found, moves in self._found if moves != self.now.moves[: len(moves)])

    def hunch_scores(self):
        now, scores = deepcopy(self.now), defaultdict(lambda: (0, 0))
        now.judge_hunches()
        for seat, was_right in now.hunches:
            scores[seat] = (scores[seat][0] + was_right, scores[seat][1] + 1)
        return dict(scores)

    def _read(self, event):
        now = self.now
        match event.type:
            case "dealt":
                now.camps = {seat: hand.camp for seat, hand in event.hands.items()}
                now.loueurs = {seat for seat, hand in event.hands.items() if hand.card == "loueur"}
            case "move_began":
                self._earlier.append(deepcopy(now))
                now.moves += (event.move,)
            case "undone":
                self.now = self._earlier.pop()
                self.now.camps = dict.fromkeys(now.camps, "kitesurfeurs") | self.now.camps
            case "admitted":
                now.camps[event.seat] = event.hand.camp
            case "converted":
                self._change(event.seat, "wingfoiler", event.camp, converted=True)
            case "card_changed":
                self._change(event.seat, event.hand.card, event.hand.camp, converted=False)
            case _:
                self._read_choices(event)

    def _read_choices(self, event):
        now = self.now
        match event.type:
            case "chose" if event.real:
                now.held[event.power, event.seat] = event.targets
            case "chose" | "withdrew" | "choice_dropped":
                now.held.pop((event.power, event.seat), None)
            case "found" if event.finding.real:
                self._found.append((event.finding, now.moves))
            case "hunt_closed":
                now.act("hunt", "night")
                now.prey[now.day] = list(event.prey)
            case "verdict_reached":
                now.act("croissant", "day")
            case "step_opened":
                self._open(event.step.name, event.day)

    def _change(self, seat, card, camp, *, converted):
        self.now.camps[seat] = camp
        (self.now.loueurs.add if card == "loueur" else self.now.loueurs.discard)(seat)
        self.now.changes.append((self.now.day, seat, TIMES[self.now.step], converted, card, camp))

    def _open(self, step, day):
        now = self.now
        if day > now.day:
            now.act("guard", "night")
            now.act("save", "night")
            now.act("poison", "night")
            now.judge_hunches()
        if step == "hunt":
            now.nights.add(day)
        now.step, now.day = step, day
