"""A suspicious player who is handed each phone in turn, and checks every claim against the public view."""

from collections import Counter
from itertools import combinations

from domain.cards import DECK
from domain.model.terms import Card
from tests.secrecy.comparison import suspect
from tests.secrecy.director import Director

WITH_A_PANEL = [card for card, rules in DECK.items() if rules.powers or rules.fact_kinds]


def all_offers(screen):
    return [*screen["role"]["offers"], *screen["role"]["more_offers"]]


class Board:
    """What a spectator has been sent."""

    def __init__(self, world):
        phone = world.phones[world.spectator]
        self.public = phone.public
        self.people = {person["id"]: person for person in self.public["players"]}
        self.living = [seat for seat, person in self.people.items() if "dead" not in person]
        self.unknown = {seat for seat, person in self.people.items() if "card" not in person}
        self.planchistes = {
            seat
            for seat, person in self.people.items()
            if person.get("camp") == "planchistes" and person["card"] != "loueur"
        }
        campless = {seat for seat, person in self.people.items() if "card" in person and "camp" not in person}
        converts = {seat for seat in campless if world.play.hands[seat].converted_on}
        self.converts, self.dead_converts = converts.intersection(self.living), converts.difference(self.living)
        self.unknown_dead = self.unknown.difference(self.living)
        self.hidden = Counter(self.public["composition"]) - Counter(p.get("card") for p in self.people.values())
        self.hints = []
        for entry in world.game.journal:
            if entry["kind"] == "hint":
                self.hints.append(set(entry["players"]))
            elif "change_card" in (entry.get("act"), entry.get("undone_act")):
                self.hints.clear()


class Sceptic(Director):
    """Holds real screens and decoys to the same checks, so that a check which a real one fails is found out too."""

    def __init__(self, seed, world):
        super().__init__(seed, world)
        self.seen, self._past, self._shapes = Counter(), {}, {}

    def beats(self):
        return self.someone_chooses, self.someone_chooses, self.let_time_pass

    def use_control(self, kind):
        self.go_round()
        super().use_control(kind)
        self.flip_new_cards()
        self.go_round()

    def go_round(self):
        board = Board(self.world)
        if board.public["outcome"]:
            return
        for seat in self.chance.sample(board.living, min(6, len(board.living))):
            claims = [claim for claim in WITH_A_PANEL if claim in board.public["claimable"]]
            screens = {claim: self.world.screen(seat, claim) for claim in claims}
            suspect(len({str(screen["personal"]) for screen in screens.values()}) > 1, "the personal panel moves")
            for claim, screen in screens.items():
                if (seat in board.unknown and board.hidden[claim]) or (
                    seat in board.converts and claim == "planchiste"
                ):
                    self._check(board, seat, claim, screen)

    def _check(self, board, seat, claim, screen):
        offers, facts = {offer["power"]: offer for offer in all_offers(screen)}, screen["role"]["facts"]
        shape = [list(screen), list(screen["role"]), [(name, *offer) for name, offer in offers.items()]]
        has_met = (board.public["day"], board.public["step"]["name"]) != (1, "election")
        suspect(self._shapes.setdefault((claim, has_met), shape) != shape, f"a {claim} screen has another shape")
        hand = self.world.play.hands[seat]
        side = "real" if claim is hand.card or (claim is Card.PLANCHISTE and hand.hunts) else "decoy"
        self.seen.update(f"{side} {fact['kind']}" for fact in facts)
        if claim is Card.PLANCHISTE and has_met:
            _check_pack(board, seat, facts, offers["hunt"])
        elif claim is Card.LOUEUR and has_met:
            _check_members(board, {fact["players"][0] for fact in facts})
        elif claim is Card.BATEAU and offers["guard"]["status"] == "open":
            barred = [other for other in board.living if other not in offers["guard"]["targets"]]
            suspect(barred != [other for fact in facts for other in fact["players"]], "the shield bars someone else")
        elif claim is Card.SECOURISTE:
            prey = {target for fact in facts for target in fact["players"]}
            suspect(prey - set(board.living) or prey & board.planchistes, "the prey can't be one")
            suspect(offers["save"]["targets"] != sorted(prey), "the potion is for someone else")
        elif claim in (Card.MONITEUR, Card.CUPIDON):
            past = facts if claim is Card.MONITEUR else offers["link"]["chosen"] or []
            day, before = self._past.get((seat, claim, hand), (0, []))
            suspect(past[: len(before)] != before, f"a {claim}'s past has changed")
            self.seen[f"{side} {claim}'s past on a later day"] += bool(before) and board.public["day"] > day
            self._past[seat, claim, hand] = board.public["day"], past

    def all(self, sender, kind, /, **fields):
        """An inspection's answer must fit what is public when it is given."""
        inspects = fields.get("power") == "inspect" and kind == "choose"
        accepted = self.accepted[kind]
        super().all(sender, kind, **fields)
        if inspects and self.accepted[kind] > accepted and sender in (board := Board(self.world)).unknown:
            answer = self.world.screen(sender, Card.MONITEUR)["role"]["facts"][-1]
            shown, left = board.people[answer["players"][0]].get("card"), board.hidden - Counter(["moniteur"])
            readings = {"planchiste" if card == "transfuge" else card for card in ([shown] if shown else left)}
            suspect(readings and answer["card"] not in readings, "an impossible answer")


def _check_members(board, pack):
    """Returns how many Planchistes that leaves among the dead whose card is hidden."""
    missing = board.hidden["planchiste"] - len(pack & board.unknown)
    suspect(not 0 <= missing <= len(board.unknown_dead), "the pack has the wrong size")
    suspect(pack - board.unknown - board.converts != board.planchistes & set(board.living), "the pack is wrong")
    return missing


def _check_pack(board, seat, facts, hunt):
    accomplices = [fact["players"][0] for fact in facts]
    pack, size = {seat, *accomplices}, board.hidden["planchiste"]
    suspect(accomplices != [other for other in board.living if other in pack - {seat}], "the pack is out of order")
    missing = _check_members(board, pack)

    def fits_hints(members):
        return all(hint & (board.planchistes | members) for hint in board.hints)

    given = pack - (board.unknown - {seat})
    others = combinations(board.unknown - {seat}, size - (seat in board.unknown))
    could_fit = any(
        fits_hints(pack.union(dead, board.dead_converts)) for dead in combinations(board.unknown_dead, missing)
    )
    suspect(not could_fit and any(fits_hints(given | set(o)) for o in others), "a hint belies the pack")
    targets = [other for other in board.living if other not in pack] if hunt["status"] == "open" else []
    suspect(hunt["targets"] != targets, "the targets are not those outside the pack")
    votes = [fact["players"][1] for fact in facts if fact["kind"] == "accomplice_vote"]
    suspect(not set(votes + (hunt["chosen"] or [])) <= set(board.living) - pack, "a vote is illegal")
