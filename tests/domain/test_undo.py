"""Undo, over random games with every card, correction and coup de théâtre."""

from collections import Counter
from dataclasses import replace
from functools import partial

import pytest
from pydantic import TypeAdapter

from domain.events import Event
from domain.evolve import evolve, found
from domain.model.terms import MINUTE, Cause, DecisionKind
from domain.pace import deadline
from domain.rules.flow import everyone_is_done
from tests.domain.random_games import MENEUR, RandomGame
from tests.support.floors import run_until_met

TURNS = 45
EVENT = TypeAdapter(Event)
MOVES = {
    *("next", "decide", "stop", "eliminate", "remove", "revive", "name_mayor", "restore_powers", "change_card"),
    *("set_places", "call_election", "draw_comeback", "give_hint"),
    *("deadline", "done"),
}


def timeless(play):
    """The play less its deadlines, and the ids that an undo renews."""
    decision = play.decision and (play.decision.kind, play.decision.seat)
    return replace(play, step=play.step.name, decision=decision, touched=play.touched or None)


def told(game):
    """What the journal says of the play."""
    stamps = ("id", "at", "caused_by")
    entries = (entry for entry in game.journal if entry["caused_by"] is not None and "taken_back" not in entry)
    return [{key: value for key, value in entry.items() if key not in stamps} for entry in entries]


def send_for_now(run, sender, command):
    play = run.game.play
    ids = {"step": play.step.id, "decision": play.decision and play.decision.id}
    run.send(sender, command.model_copy(update={key: ids[key] for key in ids.keys() & type(command).model_fields}))


def do_undo_redo(run, do):
    """Whether `do` made a move."""
    before = run.game
    do()
    after = run.game
    if len(after.moves) <= len(before.moves):
        return False
    while len(run.game.moves) > len(before.moves):
        run.undo()
    assert told(run.game) == told(before)
    # Two things don't come back: a vote that a drawn couple withdrew, and a "done" that would close the step again.
    if after.learned == before.learned and not everyone_is_done(before):
        assert timeless(run.game.play) == timeless(before.play)
    if (limit := deadline(run.game.play)) is not None:
        assert limit >= run.now + (2 if run.game.timing.pace == "table" else 30) * MINUTE
    do()
    assert timeless(run.game.play) == timeless(after.play)
    assert told(run.game) == told(after)
    assert run.game.learned == after.learned
    return True


def play_out(run):
    redone = Counter()
    for _ in range(TURNS):
        if run.game.play.outcome:
            run.undo()
        run.let_players_act()
        if run.chance.random() < 0.3:
            run.send(MENEUR, run.any_other_control())
        if run.chance.random() < 0.15:
            run.let_time_pass()
        # Once undone, a decision and its step may share a deadline, and would then fall together.
        if run.chance.random() < 0.15 and not run.game.play.decision:
            redone["deadline"] += do_undo_redo(run, run.let_a_deadline_fall)
        elif run.game.timing.pace == "table" and run.chance.random() < 0.2:
            run.let_everyone_say(done=False)
            redone["done"] += do_undo_redo(run, partial(run.let_everyone_say, done=True))
        else:
            sender, command = run.any_move()
            redone[command.type] += do_undo_redo(run, partial(send_for_now, run, sender, command))
    return +redone


def undo_to_the_deal(run):
    learned = run.game.learned
    while run.game.moves:
        run.undo()
    play = run.game.play
    dealt = next(event.hands for event, _ in run.log if event.type == "dealt")
    late = {event.seat: event.hand for event, _ in run.log if event.type == "admitted"}
    assert (play.step.name, play.day, play.mayor, play.dead, play.spent) == ("election", 1, None, {}, frozenset())
    assert (play.hands, play.revealed) == (dealt | late, set(late))
    assert [entry["kind"] for entry in told(run.game)] == ["dealt", "election_opened"]
    assert run.game.learned == learned


def replayed(log):
    game = found(log[0][0])
    for event, at in log:
        game = evolve(game, EVENT.validate_json(EVENT.dump_json(event)), at)
    return game


def check_undo(seed):
    """Returns the moves that it redid, and the landmarks that it met."""
    run = RandomGame(seed)
    try:
        redone = play_out(run)
        assert redone.keys() <= MOVES
        assert replayed(run.log) == run.game
        met = Counter(("met", _landmark(event)) for event, _ in run.log)
        undo_to_the_deal(run)
    except Exception as error:
        error.add_note(f"in RandomGame({seed})")
        raise
    return redone + met


@pytest.mark.parametrize("seeds", [range(8), pytest.param(range(8, 600), marks=pytest.mark.full)], ids=str)
def test_any_move_undone_and_done_again_gives_the_same_play_and_undo_goes_back_to_the_deal(seeds):
    landmarks = [("met", landmark) for landmark in (*Cause, *DecisionKind, "croissant", "wingfoiler")]
    run_until_met(dict.fromkeys([*MOVES, *landmarks], 1), check_undo, seeds, spare=17)


def _landmark(event):
    match event.type:
        case "died":
            return event.cause
        case "spared":
            return event.by
        case "decision_set":
            return event.decision and event.decision.kind
