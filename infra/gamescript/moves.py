"""The lines that stand for a player's or the meneur's commands."""

from domain import commands
from domain.cards import CARD_OF_POWER, LAST_ACTS, POWERS
from domain.cards.powers import VOTE, ForTonight, Holder
from domain.model.refusals import Reason, Refusal, require
from domain.model.signals import Phrase
from domain.model.terms import Card, Contest, DecisionKind, Seat
from domain.rules.looks import has_card_to_see, looks_due
from infra.gamescript.predictions import predict
from infra.gamescript.stage import MENEUR, Stage
from infra.gamescript.words import Mismatch, number, one_of

_DECISIONS = {
    "pick": DecisionKind.TIEBREAK,
    **{act.word: kind for kind, act in LAST_ACTS.items()},
    "name": DecisionKind.SUCCESSION,
}
_FOR_TONIGHT = [name for name in CARD_OF_POWER if isinstance(POWERS[name], ForTonight)]
_VERBS = [
    *(name for name in POWERS if name not in _FOR_TONIGHT),
    "blank",
    "tonight",
    "withdraw",
    "signal",
    "predict",
    *_DECISIONS,
]
_WITHDRAWN = [VOTE.name, *(name for name in CARD_OF_POWER if POWERS[name].is_provisional)]
_CORRECTIONS: dict[str, type[commands.Eliminate | commands.Remove | commands.Revive]] = {
    "eliminate": commands.Eliminate,
    "remove": commands.Remove,
    "revive": commands.Revive,
}
PILOT_VERBS = ("next", "pause", "resume", "extend", "undo", "stop", "places", *_CORRECTIONS)


def pilot(stage: Stage, verb: str, words: list[str]) -> None:
    stage.send(MENEUR, _control(stage, verb, words))


def _control(stage: Stage, verb: str, words: list[str]) -> commands.Command:
    game = stage.game
    step, decision = game.play.step.id, game.play.decision.id if game.play.decision else None
    match verb, words:
        case "next", []:
            return commands.Next(step=step, decision=decision)
        case "pause", []:
            return commands.Pause(step=step)
        case "resume", []:
            return commands.Resume(step=step)
        case "stop", []:
            return commands.Stop(step=step)
        case "undo", []:
            return commands.Undo(move=game.last_move_id)
        case "extend", [minutes]:
            return commands.Extend(step=step, decision=decision, minutes=number(minutes))
        case "places", [contest, count]:
            return commands.SetPlaces(step=step, contest=one_of(contest, Contest, "a contest"), places=number(count))
        case _, [name] if verb in _CORRECTIONS:
            return _CORRECTIONS[verb](step=step, member=stage.seat(name))
        case _:
            raise Mismatch(f"the words that `{verb}` takes", f"found {len(words)} after it")


def act(stage: Stage, seat: Seat, verb: str, names: list[str]) -> None:
    verb, play = one_of(verb, _VERBS, "what a player can do"), stage.game.play
    if verb == "predict":
        predict(stage, seat, names)
        return
    named = names[1:] if verb == "signal" else names
    targets = stage.seats_or_nobody(named) if verb == "pick" else tuple(map(stage.seat, named))
    _take_looks(stage, seat)
    if verb == "signal":
        _require_names(verb, names, 1, 2)
        phrase = one_of(names[0], Phrase, "a signal")
        stage.send(seat, commands.SendSignal(step=play.step.id, phrase=phrase, target=next(iter(targets), None)))
    elif verb in _DECISIONS:
        _require_names(verb, names, 1, 1)
        if play.decision is None or play.decision.kind is not _DECISIONS[verb]:
            raise Refusal(Reason.DECISION_CLOSED)
        stage.send(seat, commands.Decide(decision=play.decision.id, target=next(iter(targets), None)))
    elif verb == "blank":
        _require_names(verb, names, 0, 0)
        stage.send(seat, commands.Choose(step=play.step.id, power=VOTE.name, targets=()))
    elif verb == "withdraw":
        _require_names(verb, names, 0, 0)
        stage.send(seat, *_withdrawals(stage, seat))
    else:
        power = POWERS[_power_for_tonight(stage, seat) if verb == "tonight" else verb]
        implied = power.implied_targets(stage.game)
        _require_names(verb, names, power.least if implied is None else 0, power.most_in(stage.game))
        targets = targets or implied or ()
        stage.send(seat, commands.Choose(step=play.step.id, power=power.name, targets=targets))


def _take_looks(stage: Stage, seat: Seat) -> None:
    """A script has no word for looking at a new camp, or at one's lovers."""
    if stage.game.play.hands[seat].converted_on is not None and has_card_to_see(stage.game, seat):
        stage.send(seat, commands.Flip())
    if "lovers" in looks_due(stage.game, seat):
        stage.send(seat, commands.Flip(look="lovers"))


def _withdrawals(stage: Stage, seat: Seat) -> list[commands.Withdraw]:
    game = stage.game
    withdrawals = [
        commands.Withdraw(step=game.play.step.id, power=name) for name in _WITHDRAWN if game.play.choice(name, seat)
    ]
    require(withdrawals, Reason.NOTHING_TO_WITHDRAW)
    return withdrawals


def _power_for_tonight(stage: Stage, seat: Seat) -> str:
    """The player's own, or else the pack's, as on a decoy screen."""
    hand = stage.game.play.hands[seat]
    offered = [name for name in _FOR_TONIGHT if POWERS[name].is_offered(stage.game, Holder(seat))]
    held = [name for name in offered if CARD_OF_POWER[name].is_held(hand)]
    return (held or [name for name in _FOR_TONIGHT if CARD_OF_POWER[name].card is Card.PLANCHISTE])[0]


def _require_names(verb: str, names: list[str], least: int, most: int) -> None:
    if not least <= len(names) <= most:
        wanted = str(least) if least == most else f"{least} to {most}"
        raise Mismatch(f"{wanted} name(s) after `{verb}`", f"found {len(names)}")
