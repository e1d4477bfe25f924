"""What the rules let each viewer know. It is read from the game's state and log, never from a view."""

from collections import Counter

from domain.model.moves import stayed_in_its_step
from domain.model.terms import NIGHT, Card
from tests.support.features import declared

_TOLD_TO_ALL = {
    *("elected", "mayor_named", "vote_closed", "tie_broken", "spared"),
    *("died", "shot_settled", "revived", "hint_given", "ended"),
}
_GIVE_A_CARD_AWAY = ("shot_owed", "converted", "admitted")
"""Even with hidden cards."""


class CommonKnowledge:
    """What the whole village knows, as a world's log grows."""

    def __init__(self, world):
        self._world, self._told, self._read, self._given_away = world, [], 0, set()

    def knows(self):
        game, play, events = self._world.game, self._world.play, self._world.events()
        self._told += [event for event in events[self._read :] if event["type"] in _TOLD_TO_ALL]
        self._given_away |= {event["seat"] for event in events[self._read :] if event["type"] in _GIVE_A_CARD_AWAY}
        self._read = len(events)
        hides = game.settings.house_rules.hidden_cards
        shown = play.revealed & self._given_away if hides else play.revealed
        camps = {
            seat for seat in play.revealed_camps if not hides or (seat in shown and not play.hands[seat].converted_on)
        }
        return {
            "told": self._told,
            "step": (play.day, play.step.name, game.paused_at is not None),
            "composition": Counter(hand.card for hand in play.hands.values()),
            "cards": {seat: play.hands[seat].card for seat in shown},
            "camps": {seat: play.hands[seat].camp for seat in camps},
            "voted": set(play.choices.get("vote", ())),
            "everything": play.outcome and play,
        }


def member_knows(game, member):
    """Beyond common knowledge and what they did themselves."""
    play, known = game.play, {}
    if game.roster.members[member].is_pilot:
        known["done"] = len(play.done) if play.step.name in NIGHT else play.done
        known["ballots"] = _ballots_at_the_desk(game)
    known |= {what: knows(game, member) for what, knows in declared("KNOWLEDGE").items()}
    if member not in play.living:
        return known
    hand = play.hands[member]
    is_told = play.day > 1 or not game.settings.is_trip  # The preset tells lovers at the first dawn.
    known |= {"hand": hand, "lovers": is_told and lovers_of(game, member)}
    known["answers"] = {
        power: answers
        for power in game.learned.findings
        if (answers := [found.card for found in real_findings(game, power) if found.seat == member and found.card])
    }
    if hand.hunts and (play.day, play.step.name) != (1, "election"):
        known["hunt"] = play.pack, play.targets_of("hunt")
    if hand.card is Card.LOUEUR and (play.day, play.step.name) != (1, "election"):
        known["pack"] = play.pack
    if hand.card is Card.SECOURISTE and play.step.name == "rescue" and (member, "save") not in play.spent:
        known["prey"] = play.prey[play.day]
    if hand.card is Card.CUPIDON:
        known["couple"] = [found.targets for found in real_findings(game, "link") if found.seat == member]
    return known


def _ballots_at_the_desk(game):
    """Whose ballot is a pilot's, and how many were cast since a move whose undoing would drop them."""
    ballots, touched = game.play.choices.get("vote", {}), game.play.touched or ()
    at_stake = game.moves and not stayed_in_its_step(game) and sum((seat, "vote") in touched for seat in ballots)
    return {seat for seat, ballot in ballots.items() if ballot.proxy}, at_stake or 0


def kinds_of_viewer(game, member):
    play, person = game.play, game.roster.members[member]
    kinds = {f"playing {person.rank}"} if person.is_pilot else set()
    if not person.seated:
        return {"spectator"}
    if member in play.dead:
        return kinds | {"dead"}
    if any(entry["kind"] == "arrived" and member in entry["players"] for entry in game.journal):
        kinds.add("late arrival")
    return kinds | {play.hands[member].card} | ({"lover"} if lovers_of(game, member) else set())


def secrets(game):
    """All that twins may differ in, by kind."""
    play = game.play
    chosen = {name: {seat: c.targets for seat, c in by.items() if c.real} for name, by in play.choices.items()}
    return {
        **chosen,
        **{power: found for power in game.learned.findings if (found := real_findings(game, power))},
        "cards": [hand.card for hand in play.hands.values()],
        "convert": [hand.camp for hand in play.hands.values() if hand.converted_on],
        "link": sorted(found.targets for found in real_findings(game, "link")),
        "pack": play.pack,
        "dead cards": [play.hands[seat].card for seat in play.dead],
        "dead planchistes": sum(play.hands[seat].hunts for seat in play.dead),
        "dead secouristes": sum(play.hands[seat].card is Card.SECOURISTE for seat in play.dead),
        "blank ballots": {seat for seat, names in chosen.get("vote", {}).items() if not names},
        "signals": [sent for sent in game.signals if sent.hand.hunts],
        "decoys' signals": [sent for sent in game.signals if not sent.hand.hunts],
        "looks": {seat: look.lovers for seat, look in game.learned.lover_looks.items() if look.lovers},
        "spare names": [
            c.targets[1:]
            for name, by in play.choices.items()
            if name.endswith("_tonight")
            for c in by.values()
            if c.real and c.targets[1:]
        ],
        "reserved cards": [play.hands[seat].card for seat in sorted(play.away)],
        "lovers' cards": [play.hands[seat].card for seat in play.living if lovers_of(game, seat)],
        "quiet hunt": play.step.name == "hunt" and not play.targets_of("hunt"),
        "prey": play.prey,
        "withstood": {seat for seat, power in play.spent if power == "withstand"},
        "shielded prey": set(play.targets_of("guard").values()).intersection(play.prey.get(play.day, ())),
        "done": play.done,
        "letters": game.roster.letters,
    }


def real_findings(game, power):
    return [found for found in game.learned.findings.get(power, ()) if found.real]


def lovers_of(game, seat):
    return {lover for found in real_findings(game, "link") if seat in found.targets for lover in found.targets} - {seat}
