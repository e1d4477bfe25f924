"""Mistakes that could creep into the service. Each function plants one, through pytest's `monkeypatch`."""

from domain import commands, events
from domain.cards import base, cupidon, moniteur, planchiste, secouriste
from domain.cards.powers import HUNCH, findings
from domain.evolve import learned
from domain.model.play import Play
from domain.model.refusals import Reason, require
from domain.model.terms import HOUR, NIGHT, Camp, Card
from domain.model.values import replace
from domain.pace import order
from domain.rules import looks
from domain.views import answers, own
from domain.views import pack as pack_view
from functions.push import notifier
from functions.push.notices import Notice
from functions.service import broadcast, committing
from functions.service import requests as service
from tests.secrecy.knowledge import lovers_of
from tests.secrecy.stages import FOREIGN_TOKEN


def _rewrite(patch, owner, name, change):
    """Has `change(result, *arguments)` stand for a function's result."""
    original = getattr(owner, name)
    patch.setattr(owner, name, lambda *arguments: change(original(*arguments), *arguments))


def _one_short(seats, holder):
    return seats - {max(seats - {holder}, default=0)}


def revisions_count_every_action(patch):
    _rewrite(patch, broadcast, "revisions", lambda sound, stored_game, _: sound | {"public": stored_game.length})


def every_action_is_broadcast(patch):
    patch.setattr(committing, "changed_views", lambda before, after: (True, ()))


def the_desk_names_who_is_done_at_night(patch):
    _rewrite(
        patch, own, "desk", lambda desk, game, _: {**desk, "not_done": sorted({*game.play.living} - game.play.done)}
    )


def the_preview_skips_a_rescue_without_prey(patch):
    def preview(desk, game, _):
        is_quiet = desk["next_step"] == "rescue" and not game.play.targets_of("hunt")
        return {**desk, "next_step": "morning"} if is_quiet else desk

    _rewrite(patch, own, "desk", preview)


def the_undo_counts_the_nights_choices(patch):
    def count(desk, game, _):
        return {**desk, "last_move": desk["last_move"] and {**desk["last_move"], "ballots": len(game.play.choices)}}

    _rewrite(patch, own, "desk", count)


def a_pilot_is_refused_for_a_player_with_no_power(patch):
    restore = commands.HANDLERS[commands.RestorePowers]

    def restore_if_any(tx, command, pilot):
        require(tx.play.hands[command.member].card in ("secouriste", "croissant", "dehooke"), Reason.NO_CHANGE)
        restore(tx, command, pilot)

    patch.setitem(commands.HANDLERS, commands.RestorePowers, restore_if_any)


def a_hunch_cannot_name_ones_own_camp(patch):
    def allows(allowed, _, game, holder, targets):
        return allowed and game.play.hands[targets[0]].camp is not game.play.hands[holder.seat].camp

    _rewrite(patch, type(HUNCH), "allows", allows)


def the_dead_see_the_planchistes(patch):
    def tell(view, game, member):
        return {**view, "pack": game.play.living_in(Camp.PLANCHISTES)} if member in game.play.dead else view

    _rewrite(patch, broadcast, "own_view", tell)


def lovers_learn_each_others_card(patch):
    def tell(facts, _, game, seat):
        return [{**fact, "card": game.play.hands[fact["players"][0]].card} for fact in facts]

    _rewrite(patch, cupidon.Cupidon, "facts_for_anyone", tell)


def the_dawn_reminder_waits_for_a_prey(patch):
    def remind(notice, game, *_):
        return None if game.play.step.name in NIGHT and not game.play.prey.get(game.play.day) else notice

    _rewrite(patch, notifier, "notice_of_reminder", remind)


def everyone_is_notified_of_who_has_a_private_text(patch):
    def notify(notice, game, bulletin, _, words):
        readers = Notice(words.say("title.letter"), [words.names(bulletin.letters)], "letter", bulletin.at + HOUR)
        return readers if bulletin.letters else notice

    _rewrite(patch, notifier, "notice_of_bulletin", notify)


def only_roles_are_woken(patch):
    def wake(notice, game, _, member, words):
        sleeps = member in game.play.living and game.play.hands[member].card == "kitesurfeur"
        return None if sleeps and game.play.step.name in NIGHT else notice

    _rewrite(patch, notifier, "notice_of_bulletin", wake)


def a_decoy_says_so(patch):
    def mark(screen, game, seat, claimed, _):
        return screen if claimed is game.play.hands[seat].card else {**screen, "decoy": True}

    _rewrite(patch, answers, "screen", mark)


def a_decoys_potions_never_run_out(patch):
    _rewrite(patch, secouriste.Poison, "is_spent", lambda spent, _, game, holder: spent and holder.real)


def a_decoys_pack_is_one_short(patch):
    _rewrite(patch, planchiste, "invented_pack", lambda pack, _, holder: _one_short(pack, holder))


def a_decoys_answers_are_drawn_again_each_day(patch):
    def redraw(facts, _, game, holder, now):
        cards = game.play.hidden_cards()
        # Today's answer is left alone: a wrong one would be caught as impossible, which is another check.
        return [
            fact
            if holder.real or found.day == game.play.day
            else {**fact, "card": cards[game.play.day * 5 % len(cards)]}
            for fact, found in zip(facts, findings(game, "inspect", holder), strict=True)
        ]

    _rewrite(patch, moniteur.Moniteur, "facts", redraw)


def a_decoys_choice_counts(patch):
    def everyones(play, power):
        return {seat: choice.targets[0] for seat, choice in play.choices.get(power, {}).items() if choice.targets}

    patch.setattr(Play, "targets_of", everyones)


def a_screen_names_a_lover_in_the_preset(patch):
    def tell(_, __, game, seat):
        return [{"kind": "lover", "players": [lover]} for lover in lovers_of(game, seat) if game.play.day > 1]

    _rewrite(patch, cupidon.Cupidon, "facts_for_anyone", tell)


def a_converts_decoy_counts_him_as_a_planchistes_card(patch):
    def shorten(seats, game, holder):
        return _one_short(seats, holder) if game.play.hands[holder].converted_on else seats

    _rewrite(patch, planchiste, "invented_pack", shorten)


def a_decoys_pack_forgets_the_revived(patch):
    def forget(seats, game, holder):
        return seats - {entry["players"][0] for entry in game.journal if entry["kind"] == "revived"} | {holder}

    _rewrite(patch, planchiste, "invented_pack", forget)


def a_decoys_pack_is_drawn_again_when_a_reserved_seat_is_claimed(patch):
    invent = planchiste.invented_pack

    def redraw(game, holder):
        return invent(replace(game, seed=f"{game.seed}/{len(game.play.away)}"), holder)

    patch.setattr(planchiste, "invented_pack", redraw)


def a_decoy_invents_a_card_for_someone_unforeseen(patch):
    def invent(card, tx, _, target, __):
        is_unforeseen = any(entry["kind"] == "admitted" and target in entry["players"] for entry in tx.game.journal)
        return Card.DEHOOKE if is_unforeseen else card

    _rewrite(patch, moniteur, "invented_answer", invent)


def the_cards_on_offer_leave_out_those_of_reserved_seats(patch):
    def is_in_play(rules, game):
        return any(game.play.hands[seat].card is rules.card for seat in game.play.living)

    patch.setattr(base.CardRules, "is_in_play", is_in_play)


def the_cards_on_offer_leave_out_those_of_the_hidden_dead(patch):
    patch.setattr(Play, "may_be_in_play", Play.living_or_away)


def the_rescue_stops_with_a_hidden_secouriste(patch):
    def has_rescue(sound, play):
        return sound and any(play.hands[seat].card is Card.SECOURISTE for seat in play.living_or_away)

    _rewrite(patch, order, "has_rescue", has_rescue)


def a_decoys_poison_runs_out_when_a_hidden_planchiste_falls(patch):
    patch.setattr(secouriste, "known_planchistes", lambda play: play.pack)


def a_decoys_pack_knows_the_cards_of_the_hidden_dead(patch):
    def revealing_the_dead(game, holder):
        return invent(replace(game, play=replace(game.play, revealed=game.play.revealed.union(game.play.dead))), holder)

    invent = planchiste.invented_pack
    patch.setattr(planchiste, "invented_pack", revealing_the_dead)


def a_signal_puts_a_badge_on_the_packs_phones(patch):
    def badge(view, game, member):
        return {**view, "signals": len(game.signals) if member in game.play.pack else 0}

    _rewrite(patch, broadcast, "own_view", badge)


def everyones_signals_count_against_a_players_own(patch):
    _rewrite(patch, pack_view, "signals_left", lambda left, game, _: left - len(game.signals))


def only_lovers_get_a_look(patch):
    _rewrite(patch, looks, "_lovers_are_due", lambda is_due, game, seat: is_due and bool(lovers_of(game, seat)))


def a_look_names_every_lover(patch):
    def name_all(face, game, *_):
        return {**face, "players": [seat for seat in game.play.hands if lovers_of(game, seat)]}

    _rewrite(patch, answers, "lovers_face", name_all)


def a_seat_move_reopens_the_card(patch):
    def forget(game, event):
        return replace(game.learned, looks={s: look for s, look in game.learned.looks.items() if s != event.member})

    patch.setitem(learned.CHANGES, events.SeatMoved, forget)


def an_undo_reopens_the_cards(patch):
    patch.setitem(learned.CHANGES, events.Undone, lambda game, _: replace(game.learned, looks={}))


def the_screen_names_the_card(patch):
    _rewrite(patch, answers, "screen", lambda screen, game, seat, *_: {**screen, "card": game.play.hands[seat].card})


def any_player_may_eliminate(patch):
    patch.setattr(commands.Eliminate, "right", commands.Right.PLAYER)


def a_playing_pilot_reads_the_story(patch):
    story = answers.story
    patch.setattr(answers, "story", lambda game, member, day: story(game, replace(member, seated=False), day))


def another_games_token_opens_this_one(patch):
    identify = service.identify

    def trust(stored_game, token):
        return (stored_game, stored_game.game.roster.meneur) if token == FOREIGN_TOKEN else identify(stored_game, token)

    patch.setattr(service, "identify", trust)
