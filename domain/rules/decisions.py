"""The tie-break, the last acts and the succession: who owes one, and what comes of it."""

from collections.abc import Sequence

from domain.cards import LAST_ACTS
from domain.cards.powers import PREFER, TESTAMENT, Power
from domain.events import DecisionSet, MayorNamed, TieBroken
from domain.model.absence import fit_for_mayor
from domain.model.play import Decision, Play
from domain.model.terms import DecisionKind, MoveKind, Seat
from domain.pace import decision_deadline
from domain.rules.ballots import give_verdict
from domain.rules.deaths import kill
from domain.transaction import Transaction


def owed(play: Play) -> list[tuple[DecisionKind, Seat]]:
    """In the order that they come. A dead Maire's tie-break waits for his successor."""
    acts = list(play.last_acts)
    if play.mayor is None:
        return acts
    if play.mayor in play.dead:
        return [*acts, (DecisionKind.SUCCESSION, play.mayor)]
    return [(DecisionKind.TIEBREAK, play.mayor), *acts] if play.tie else acts


def ask_next_decision(tx: Transaction) -> None:
    """One that is pending keeps its deadline, unless a correction puts another ahead of it."""
    pending, queue = tx.play.decision, owed(tx.play)
    if pending and [(pending.kind, pending.seat)] == queue[:1]:
        return
    if queue:
        kind, seat = queue[0]
        tx.emit(DecisionSet(decision=Decision(tx.new_id(), kind, seat, decision_deadline(tx.game, tx.now))))
    elif pending:
        tx.emit(DecisionSet(decision=None))


def options(play: Play, decision: Decision) -> Sequence[Seat]:
    return play.tie.tied if play.tie and decision.kind is DecisionKind.TIEBREAK else play.living


def may_decline(play: Play, decision: Decision) -> bool:
    """Whether its answer may be nobody."""
    if decision.kind is DecisionKind.TIEBREAK:
        return play.tie is not None and play.tie.with_nobody
    return decision.kind in LAST_ACTS


def resolve(tx: Transaction, decision: Decision, target: Seat | None) -> None:
    _begin(tx)
    if decision.kind in LAST_ACTS:
        carry_out(tx, decision.kind, decision.seat, target)
    elif decision.kind is DecisionKind.TIEBREAK:
        tx.emit(TieBroken(mayor=decision.seat, picked=target))
    elif target is not None:
        tx.emit(MayorNamed(mayor=target, succeeds=decision.seat))


def resolve_by_default(tx: Transaction, decision: Decision) -> None:
    play = tx.play
    if act := LAST_ACTS.get(decision.kind):
        resolve(tx, decision, _last_wish(play, act.last_wish, decision.seat))
    elif decision.kind is DecisionKind.SUCCESSION:
        resolve(tx, decision, heir(tx, decision.seat))
    else:
        _begin(tx)
        for picked in _default_picks(play, decision.seat):
            tx.emit(TieBroken(mayor=decision.seat, picked=picked))
        close_tie(tx)


def _begin(tx: Transaction) -> None:
    tx.begin_move(MoveKind.DECISION)
    tx.emit(DecisionSet(decision=None))


def _default_picks(play: Play, mayor: Seat) -> Sequence[Seat | None]:
    """The Maire's ballot, then their ranking, as far as these name the tied and places are left."""
    assert play.tie
    if play.tie.with_nobody and mayor in play.tie.blank:
        return [None]
    ballot = [target for voter, target in play.tie.ballots if voter == mayor]
    ranking = play.choice(PREFER.name, mayor)
    wished = dict.fromkeys([*ballot, *(ranking.targets if ranking else ())])
    return [seat for seat in wished if seat in play.tie.tied][: play.tie.places]


def close_tie(tx: Transaction) -> None:
    """Places that the Maire has not filled stay empty."""
    assert tx.play.tie
    give_verdict(tx, tx.play.tie.designated)


def heir(tx: Transaction, mayor: Seat) -> Seat:
    return _last_wish(tx.play, TESTAMENT, mayor) or tx.draw(f"heir/{mayor}", fit_for_mayor(tx.game, tx.play.living))[0]


def carry_out(tx: Transaction, kind: DecisionKind, seat: Seat, target: Seat | None) -> None:
    act = LAST_ACTS[kind]
    kill(tx, act.resolve(tx, seat, target), act.cause, killer=seat)


def _last_wish(play: Play, wish: Power, seat: Seat) -> Seat | None:
    target = play.targets_of(wish.name).get(seat)
    return target if target in play.living else None
