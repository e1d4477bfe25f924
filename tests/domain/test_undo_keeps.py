"""Undoing a correction or a coup de théâtre takes back that move and what it caused, and nothing else."""

from collections import Counter
from copy import copy
from dataclasses import replace

import pytest

from domain import commands, events
from domain.cards import POWERS
from domain.cards.powers import Holder
from domain.evolve import evolve
from domain.model.moves import stayed_in_its_step
from domain.pace.order import has_rescue
from domain.views.desk import desk
from domain.views.own import own_view
from tests.domain import random_games
from tests.domain.test_undo import replayed
from tests.domain.village import CARDS, CLOCK, MENEUR, TO_HUNT, TO_VOTE, Village, refused

PACK = "cards Léa=planchiste Max=planchiste Noé=kitesurfeur Pia=kitesurfeur Rémi=kitesurfeur Sam=kitesurfeur"
CORRECTIONS_AND_TWISTS = {
    *("eliminate", "remove", "revive", "name_mayor", "restore_powers", "change_card"),
    *("set_places", "call_election", "draw_comeback", "give_hint"),
}


def chosen(village, power="vote"):
    name = {member.id: member.name for member in village.game.roster.members.values()}
    return {name[seat]: name[target] for seat, target in village.play.targets_of(power).items()}


def last_move(village):
    return desk(village.game, village.member(MENEUR))["last_move"]


def asked_again(village):
    return [seat for seat in village.play.hands if own_view(village.game, seat)["choose_again"]]


def test_ballots_and_an_extension_outlive_an_undone_hint_and_a_ballot_on_its_way_still_counts():
    village = Village(CLOCK, CARDS, TO_VOTE)
    village.pilot("give_hint")
    village.run("Léa vote Noé; Max vote Noé; extend 60")
    step = village.play.step
    assert (last_move(village)["choose_again"], last_move(village)["ballots"]) == (False, 0)
    village.run("undo")
    village.do("Pia", "choose", step=step.id, power="vote", targets=village.ids("Sam"))
    assert chosen(village) == {"Léa": "Noé", "Max": "Noé", "Pia": "Sam"}
    assert (village.play.step, asked_again(village)) == (step, [])


def test_the_pack_keeps_its_votes_when_a_removal_is_undone():
    village = Village(PACK, TO_HUNT, "Léa hunt Sam; remove Sam; Max hunt Noé; undo")
    assert chosen(village, "hunt") == {"Léa": "Sam", "Max": "Noé"}


def test_a_dropped_ballot_returns_unless_its_author_has_chosen_since_even_under_a_later_move():
    village = Village(CARDS, TO_VOTE, "Léa vote Noé; Max vote Noé; Pia vote Noé; Noé vote Léa; Sam vote Max")
    village.run("remove Noé; places vote 2; Max vote Sam; Pia vote Sam; Pia withdraw; Sam withdraw; undo; undo")
    assert chosen(village) == {"Léa": "Noé", "Noé": "Léa", "Max": "Sam"}
    assert village.play.drops == {}


def test_a_croissant_given_to_someone_who_is_dead_again_is_given_back():
    village = Village(CARDS, TO_VOTE, "eliminate Noé; revive Noé; Sam croissant Noé; undo; Sam croissant Max")
    assert chosen(village, "croissant") == {"Sam": "Max"}


def test_a_second_croissant_goes_with_the_restoring_that_allowed_it():
    village = Village(CARDS, TO_VOTE, "Sam croissant Noé; next; next; next; next; expect step vote")
    village.pilot("restore_powers", member="Sam")
    village.run("Sam croissant Max; undo; refused Sam croissant Max")
    assert chosen(village, "croissant") == {}


def test_a_pending_decision_keeps_its_id_and_its_extension():
    village = Village(CLOCK, CARDS, TO_VOTE, "eliminate Pia; places vote 2; extend 60")
    pending = village.play.decision
    village.run("undo")
    assert village.play.decision == pending


def test_a_vote_made_again_against_a_lover_stands():
    village = Village(PACK.replace("Max=planchiste", "Max=cupidon"), TO_HUNT)
    village.run("remove Sam; Max link Léa Noé; Léa hunt Noé; undo")
    assert chosen(village, "hunt") == {"Léa": "Noé"}


def test_a_closing_is_undone_with_a_count_by_day_and_asks_all_the_living_until_the_step_ends():
    village = Village(CARDS, TO_VOTE, "eliminate Noé; undo; Léa vote Noé; Max vote Noé")
    assert (last_move(village)["choose_again"], last_move(village)["ballots"]) == (True, 2)
    village.run("undo; expect step morning; eliminate Noé; Léa aim Max")
    assert asked_again(village) == list(village.play.living)
    assert village.notes("undone")[-1]["choose_again"] is True
    village.run("next")
    assert (asked_again(village), chosen(village)) == ([], {})


def test_the_warning_is_the_same_at_night_whoever_has_acted():
    village = Village(CARDS, TO_HUNT)
    quiet = last_move(village)
    village.run("Léa hunt Noé; Sam hunch Léa")
    assert last_move(village) == quiet
    assert (quiet["choose_again"], quiet["ballots"]) == (True, None)


def test_a_twist_that_changed_the_step_drops_what_followed():
    village = Village(CARDS, TO_HUNT, "next; expect step morning")
    village.pilot("call_election")
    village.run("Léa vote Max")
    assert last_move(village).items() >= {"act": "call_election", "choose_again": True, "ballots": 1}.items()
    village.run("undo; expect step morning")
    assert chosen(village) == {}


def test_undoing_a_decision_counts_only_the_ballots_cast_since():
    village = Village(CARDS, TO_VOTE, "Léa vote Max; eliminate Pia; Pia shoot Noé; Sam vote Max")
    named = {"decision": "shot", "subject": "Pia", "ballots": 1, "revives": village.ids("Noé")}
    assert last_move(village).items() >= named.items()
    village.run("undo")
    assert chosen(village) == {"Léa": "Max"}


def test_an_undo_after_an_admission_names_the_removal_before_and_after():
    village = Village(CARDS, TO_VOTE, "remove Noé")
    village.arrive("Zoé", to_play=False)
    village.pilot("admit", member="Zoé")
    village.pilot("rename", member="Noé", name="Noah")
    named = {"subject": "Noah", "choose_again": False}
    concerned = {"act": "remove", "revives": village.ids("Noah"), "admitted": village.ids("Zoé")}
    assert last_move(village).items() >= (named | concerned).items()
    village.pilot("undo", move=last_move(village)["id"])
    assert village.notes("undone")[-1].items() >= (named | {"undone_act": "remove"}).items()
    assert set(village.ids("Noah", "Zoé")) <= set(village.play.living)


def test_an_undo_names_a_twist_and_keeps_an_overseers_subject_secret():
    village = Village(CARDS, TO_VOTE, "eliminate Noé")
    village.pilot("draw_comeback")
    village.pilot("change_card", member="Max", card="kitesurfeur")
    village.run("places hunt 0")
    assert "subject" not in last_move(village)
    village.run("undo; undo; undo")
    keys = ("act", "undone_act", "subject", "contest", "amount")
    assert [{key: entry[key] for key in keys if key in entry} for entry in village.notes("undone")] == [
        {"undone_act": "set_places", "contest": "hunt", "amount": 0},
        {"undone_act": "change_card"},
        {"undone_act": "draw_comeback", "subject": "Noé"},
    ]


def test_a_second_pilots_undo_of_the_same_move_takes_back_nothing_more():
    village = Village(CARDS, TO_VOTE, "remove Noé; remove Sam")
    shown = last_move(village)["id"]
    village.run("undo")
    with refused("not_the_last_move"):
        village.pilot("undo", move=shown)


def test_forty_hints_that_are_undone_stay_readable_until_the_cards_are_dealt_again():
    village = Village(CARDS)
    for _ in range(40):
        village.pilot("give_hint")
    given = village.notes("hint")
    village.run(*["undo"] * 40)
    assert village.notes("hint") == [hint | {"taken_back": True, "caused_by": 0} for hint in given]
    village.pilot("redeal")
    assert (len(given), village.notes("hint")) == (40, [])


def test_an_undo_stored_by_the_first_release_still_erases_what_followed():
    village = Village(CARDS, TO_VOTE)
    village.pilot("give_hint")
    village.run("Léa vote Noé")
    stored = events.Undone.model_validate({"type": "undone", "move": village.game.last_move_id})
    village.game = evolve(village.game, stored, village.now)
    assert (chosen(village), village.notes("hint"), asked_again(village)) == ({}, [], [])
    assert village.notes("undone")[0].keys() == {"kind", "move", "step", "id", "at", "day", "caused_by"}


def any_choices(run):
    """What some of the living might send now."""
    chance, game = run.chance, run.game
    for seat in chance.sample(game.play.living, len(game.play.living) // 2):
        power = chance.choice([each for each in POWERS.values() if game.play.step.name in each.steps])
        if power.least > 1 or power.status(game, Holder(seat)) != "open":
            continue
        if legal := power.targets(game, Holder(seat)):
            yield seat, commands.Choose(step=game.play.step.id, power=power.name, targets=[chance.choice(legal)])
        if chance.random() < 0.2:
            yield seat, commands.Withdraw(step=game.play.step.id, power=power.name)


def play_in_both(run, twin):
    """Returns the choices that only a move made possible."""
    unlike = set()
    for seat, choice in any_choices(run):
        run.send(seat, commands.Flip())
        has_the_same_hand = run.game.play.hands[seat] == twin.game.play.hands[seat]
        if run.send(seat, choice) and not (twin.send(seat, choice) and has_the_same_hand):
            unlike.add((seat, choice.power))
    if not run.game.play.decision and not twin.game.play.decision:
        for each in (run, twin):
            each.send(random_games.MENEUR, commands.Extend(step=run.game.play.step.id, decision=None, minutes=45))
    return unlike


def compare_with_a_game_without_the_moves(run):
    """Makes up to three moves among the players' choices, and undoes them. Returns those that were compared."""
    twin, depth, made, unlike = copy(run), len(run.game.moves), [], set()
    twin.log, rescue_added = [], False
    for _ in range(run.chance.randint(1, 3)):
        sender, move = run.any_move()
        if move.type not in CORRECTIONS_AND_TWISTS or not run.send(sender, move):
            continue
        if len(run.game.moves) != depth + len(made) + 1 or not stayed_in_its_step(run.game):
            return []
        made.append(move.type)
        rescue_added |= has_rescue(run.game.play) and not has_rescue(twin.game.play)
        unlike |= play_in_both(run, twin)
    for _ in made:
        # One that an undo made illegal, or whose author it put back among the dead, is lost to the undos that follow.
        drops = run.game.play.drops
        unlike |= {(seat, power) for power in drops for seat, drop in drops[power].items() if drop.why == "undone"}
        run.undo()
        if len(run.game.moves) > depth:
            unlike |= {(seat, power) for seat, power in run.game.play.touched or () if seat in run.game.play.dead}
    ours, theirs = run.game.play, twin.game.play
    for power in POWERS:
        for seat in (seat for seat in theirs.hands if (seat, power) not in unlike):
            assert ours.choice(power, seat) == theirs.choice(power, seat), (seat, power)
    assert ours.spent - unlike == theirs.spent - unlike
    assert set(ours.targets_of("vote").values()) <= set(ours.living)
    assert (ours.step.id, ours.step.name) == (theirs.step.id, theirs.step.name)
    # More time for a hunt that a rescue follows comes out of the rescue first, and the undo keeps that dawn.
    if not (rescue_added and ours.step.name == "hunt"):
        assert (ours.step.deadline or 0) >= (theirs.step.deadline or 0)
    the_rest = ("choices", "drops", "touched", "spent", "done", "step", "decision")
    assert replace(ours, **{name: getattr(theirs, name) for name in the_rest}) == theirs
    return made


@pytest.mark.parametrize("seeds", [range(10), pytest.param(range(10, 150), marks=pytest.mark.full)], ids=str)
def test_once_undone_moves_leave_the_game_that_would_have_been_played_without_them(seeds):
    compared = Counter()
    for seed in seeds:
        run = random_games.RandomGame(seed)
        try:
            for _ in range(15):
                run.let_players_act()
                for _ in range(3):
                    if not run.game.play.outcome:
                        compared.update(compare_with_a_game_without_the_moves(run))
                if run.game.play.outcome:
                    run.undo()
                run.send(*run.any_move())
            assert replayed(run.log) == run.game
        except Exception as error:
            error.add_note(f"in RandomGame({seed})")
            raise
    assert compared.keys() == CORRECTIONS_AND_TWISTS
