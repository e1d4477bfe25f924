"""An acknowledged choice stands until its author changes it, its step ends, or its author is shown that it was dropped.

What was chosen is taken from the commands as phones sent them, and compared with what each author's screen shows.
Events only say where steps and moves begin: the rules' own account of what they kept or dropped is never read.

One drop is silent, as its reason is a secret: a hunt vote's target turns out a lover or an accomplice, or a potion's is
no longer hunted.
"""

from typing import NamedTuple

from domain import events
from domain.cards import CARD_OF_POWER, PACK, POWERS
from domain.cards.cupidon import couples
from domain.cards.powers import OPEN_POWERS, Holder
from domain.events.roster import Arrived
from domain.model.settings import HouseRules
from domain.model.terms import MoveKind, StepName
from domain.views.offers import offer
from domain.views.own import own_view
from tests.faults.simulation.violation import check

RULE = "an acknowledged choice stands"

_STANDING = "standing"
_OUTLIVES_ITS_STEP = {name: _STANDING if power.standing else power.kept_into for name, power in POWERS.items()} | {
    **dict.fromkeys(("vote", "hunt", "save", "link", "croissant"), None),
    **dict.fromkeys(("testament", "aim", "order"), _STANDING),
    **dict.fromkeys(("hunch", "poison", "inspect"), StepName.RESCUE),
    **dict.fromkeys(("hunt_tonight", "inspect_tonight", "poison_tonight", "hunch_tonight", "prefer"), StepName.EVENING),
}
"""The step in which a choice still shows. A power that isn't named here is held to what it declares."""
_HUNTS = ("hunt", "hunt_tonight")
SETTINGS = ("in the preset", "with spare names", "through an arrival", "after a timed deal", *HouseRules.model_fields)


class Promise(NamedTuple):
    targets: list | None
    """None once it is withdrawn, which must stand too."""
    record: int


class Checkpoint(NamedTuple):
    promises: dict
    kind: MoveKind
    step: int
    record: int


class Choices:
    def __init__(self, tally):
        self._tally = tally
        self._promises, self._chosen_at, self._checkpoints = {}, {}, {}
        self._step = self._record = 0
        self._was_dealt_on_time = False

    def follow(self, sender, command, caused, before, after):
        """One record: a command and the events that it caused or, with no command, a deadline's."""
        self._record += 1
        if command:
            self._take_in(sender, command, before, after)
        for event in caused:
            self._follow_the_course(event, after)
        self._note_the_setting(command, caused, after)
        is_undo = bool(command) and command["type"] == "undo"
        for (seat, power), promise in list(self._promises.items()):
            if end := _end_of(promise, seat, power, before, after, is_undo):
                self._tally["choice", end] += 1
                del self._promises[seat, power]

    def _note_the_setting(self, command, caused, game):
        """So that a run can show that it held choices to their promise in each of these."""
        kinds = set(map(type, caused))
        is_held = any(promise.targets for promise in self._promises.values())
        settings = {
            "in the preset": is_held and game.settings.is_trip,
            "with spare names": any(
                POWERS[power].ranked and len(p.targets or ()) > 1 for (_, power), p in self._promises.items()
            ),
            "through an arrival": is_held and Arrived in kinds,
            "after a timed deal": is_held and self._was_dealt_on_time,
            **{rule: is_held and is_on for rule, is_on in game.play.house_rules},
        }
        self._tally.update(("choice", setting) for setting, is_so in settings.items() if is_so)
        if events.Dealt in kinds:
            self._was_dealt_on_time = not command

    def _take_in(self, sender, command, before, after):
        match command:
            case {"type": "choose", "power": power, "targets": targets}:
                self._promise(sender, power, _as_meant(power, targets))
            case {"type": "withdraw", "power": power}:
                self._promise(sender, power, None)
            case {"type": "cast_ballot", "member": seat, "target": target}:
                self._check_proxy(sender, seat, before, after)
                self._promise(seat, "vote", [] if target is None else [target])

    def _promise(self, seat, power, targets):
        self._promises[seat, power] = Promise(targets, self._record)
        self._chosen_at[seat, power] = self._record

    def _check_proxy(self, pilot, seat, before, after):
        earlier = self._promises.get((seat, "vote"))
        if earlier and earlier.targets is not None and not own_view(before, seat)["proxy"]:
            told = {"by": before.roster.members[pilot].name, "replaced": next(iter(earlier.targets), None)}
            told |= {} if earlier.targets else {"replaced_blank": True}
            check(own_view(after, seat)["proxy"] == told, RULE, "a proxy replaced it unseen", seat, earlier)
            self._tally["choice", "replaced by a proxy"] += 1

    def _follow_the_course(self, event, game):
        match event:
            case events.Elected(ballots=ballots):
                self._check_count(dict(ballots), (), game)
            case events.VoteClosed(ballots=ballots, blank=blank, places=1 | 2):
                self._check_count(dict(ballots), blank, game)
            case events.HuntClosed(places=0):
                # A shield ends with the step of a hunt that was called off.
                self._promises = {key: promise for key, promise in self._promises.items() if key[1] != "guard"}
            case events.StepOpened(step=step):
                self._step = step.id
                self._carry_into(step.name)
            case events.Ended() | events.DealCancelled():
                self._step, self._promises = None, {}
            case events.MoveBegan(move=move, kind=kind):
                self._checkpoints[move] = Checkpoint(dict(self._promises), kind, self._step, self._record)
            case events.Undone(move=move):
                self._undo(self._checkpoints.pop(move), game)

    def _carry_into(self, step):
        kept = [power for power, into in _OUTLIVES_ITS_STEP.items() if into in (_STANDING, step)]
        self._promises = {key: promise for key, promise in self._promises.items() if key[1] in kept}

    def _check_count(self, ballots, blank, game):
        """A ballot that goes in the very record that closes the vote was never shown as dropped."""
        for (seat, power), promise in self._promises.items():
            if power == "vote" and seat in game.play.living:
                counted = [ballots[seat]] if seat in ballots else [] if seat in blank else None
                check(counted == promise.targets, RULE, "the count differs", seat, promise, counted)
                self._tally["choice", "counted as blank" if seat in blank else "counted"] += 1

    def _undo(self, checkpoint, game):
        if checkpoint.kind in (MoveKind.CORRECTION, MoveKind.TWIST) and checkpoint.step == self._step:
            later = [promise for promise in self._promises.values() if promise.record > checkpoint.record]
            self._tally["choice", "made before an undo"] += len(later)
            for key, promise in checkpoint.promises.items():
                if key not in self._promises and self._chosen_at[key] == promise.record:
                    self._promises[key] = promise
                    self._tally["choice", "brought back"] += 1
            return
        if not game.play.outcome:
            for seat in game.play.living:
                check(own_view(game, seat)["choose_again"], RULE, "nobody asked for it again", seat)
        self._tally["choice", "asked for again"] += 1
        self._promises, self._step = dict(checkpoint.promises), checkpoint.step
        self._chosen_at |= {key: promise.record for key, promise in checkpoint.promises.items()}


def _as_meant(power, targets):
    """Their order counts only for a power that ranks them."""
    return targets if targets is None or POWERS[power].ranked else sorted(targets)


def _lacks_only_accomplices(game, seat, promise, shown):
    """A name is hidden while it is of the pack that the screen shows. The others stay, in their order."""
    pack = PACK.members(game, CARD_OF_POWER["hunt"].holder(game, seat))
    return (shown["chosen"] or []) == [name for name in promise.targets if name not in pack] != []


def _end_of(promise, seat, power, before, game, is_undo):
    """Why a promise no longer binds, or None while it is kept."""
    if seat in game.play.dead:
        return "its author died"
    rules = CARD_OF_POWER.get(power)
    holder = rules.holder(game, seat) if rules else Holder(seat)
    # Without the rest of the offer, whose targets take a decoy a search.
    chosen = POWERS[power].chosen(game, holder)
    if _as_meant(power, None if chosen is None else list(chosen)) == promise.targets:
        return None
    shown = offer(game, POWERS[power], holder)
    if power == "hunt_tonight" and promise.targets and _lacks_only_accomplices(game, seat, promise, shown):
        return None
    if rules and game.play.hands[seat] != before.play.hands[seat]:
        return "its author has a new card to see"
    check(promise.targets is not None, RULE, "a withdrawn choice is back", seat, power, shown)
    check(shown["chosen"] is None, RULE, "another took its place", seat, power, promise, shown)
    is_legal = shown["status"] == "open" and set(promise.targets) <= set(shown["targets"])
    if _as_meant(power, _shown_as_dropped(game, seat, shown)) == promise.targets:
        check(not is_legal, RULE, "it was dropped, and is legal", seat, power, promise)
        return "shown as dropped"
    if is_undo and POWERS[power] not in OPEN_POWERS and shown["status"] != "open":
        return "its power is shown as closed"
    check(_is_secretly_void(game, seat, power, promise.targets, is_legal), RULE, "it is gone", seat, power, promise)
    return "dropped in secret"


def _shown_as_dropped(game, seat, shown):
    if shown["power"] in CARD_OF_POWER:
        return shown["dropped"]
    return next((drop["targets"] for drop in own_view(game, seat)["dropped"] if drop["power"] == shown["power"]), None)


def _is_secretly_void(game, seat, power, targets, is_legal):
    """The target has turned out a lover or an accomplice, or is no longer the hunt's."""
    if not set(targets) <= set(game.play.living):
        # A decoy must not go on showing that it meant to hunt someone who died a Planchiste.
        return power == "hunt_tonight" and PACK.members(game, CARD_OF_POWER[power].holder(game, seat)).issuperset(
            targets
        )
    are_lovers = any({seat, *targets} == set(couple.targets) for couple in couples(game))
    return (power == "hunt" and are_lovers and not game.settings.is_trip) or (
        power in (*_HUNTS, "save") and not is_legal
    )
