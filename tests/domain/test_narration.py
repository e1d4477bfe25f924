"""Which line each entry gets, and what people can write for it."""

import pytest

from domain.commands import OpenRematch
from domain.decide import NO_GAME, decide
from domain.model.limits import MAX_EPITAPH_LENGTH, MAX_LINE_LENGTH, MAX_PILOTS_LINES
from domain.model.narration import BUILT_IN_LINES
from domain.queries import AskWritings
from domain.views.own import own_view
from domain.views.public import public_view
from tests.domain.village import CARDS, MENEUR, TO_HUNT, Village, refused

SHUTTLE = "{name} a raté la navette."
HUNT_NOE = "Léa hunt Noé; next"


def lines(village, topic):
    return [entry["line"] for entry in village.game.journal if entry.get("topic") == topic]


def undo(village):
    village.pilot("undo", move=village.game.last_move_id)


def shown(village, name):
    return next(person for person in public_view(village.game)["players"] if person["name"] == name)


@pytest.fixture
def night():
    return Village(CARDS, TO_HUNT)


@pytest.fixture
def lobby():
    village = Village(CARDS)
    village.pilot("redeal")
    return village


def test_each_kind_of_news_has_its_topic(night):
    night.run(HUNT_NOE, "next; Léa vote Max; next; next; next")
    night.pilot("remove", member="Sam")
    told = [(entry["kind"], entry.get("topic")) for entry in night.game.journal]
    assert [pair for pair in told if pair[1] or pair[0] == "died"] == [
        ("elected", "election"),
        ("dawn", "rough"),
        ("died", "death"),
        ("died", "verdict"),
        ("dawn", "calm"),
        ("died", None),
    ]


def test_a_line_depends_on_neither_the_card_nor_the_killer():
    hunted = Village("cards Léa=planchiste Max=secouriste Noé=moniteur Pia=kitesurfeur Rémi=kitesurfeur", TO_HUNT)
    hunted.run(HUNT_NOE, "next")
    poisoned = Village("cards Léa=secouriste Max=planchiste Noé=kitesurfeur Pia=moniteur Rémi=kitesurfeur", TO_HUNT)
    poisoned.run("next; Léa poison Noé; next")
    assert len(lines(hunted, "death")) == 1
    assert [lines(hunted, topic) for topic in BUILT_IN_LINES] == [lines(poisoned, topic) for topic in BUILT_IN_LINES]


def test_no_line_returns_until_all_were_told_and_then_the_oldest_does(night):
    night.pilot("add_line", topic="death", text=SHUTTLE)
    everything = BUILT_IN_LINES["death"] + 1
    for _ in range(everything + 2):
        night.pilot("eliminate", member="Noé")
        night.pilot("revive", member="Noé")
    told = lines(night, "death")
    assert told[0] == SHUTTLE
    assert sorted(told[1:everything]) == list(range(BUILT_IN_LINES["death"]))
    assert told[everything:] == told[:2]


def test_a_rough_night_uses_up_no_calm_line(night):
    calm = Village(CARDS, TO_HUNT, "next")
    night.run(HUNT_NOE, "next; next; next; next")
    assert lines(night, "calm") == lines(calm, "calm") != []


def test_a_night_that_is_undone_and_played_again_is_told_the_same(night):
    night.run(HUNT_NOE)
    first = lines(night, "rough"), lines(night, "death")
    undo(night)
    night.pilot("add_line", topic="death", text=SHUTTLE)
    night.pilot("add_line", topic="rough", text="Quelle nuit")
    night.run("next")
    assert (lines(night, "rough"), lines(night, "death")) == first


def test_a_line_that_was_undone_does_not_go_to_someone_else(night):
    night.pilot("eliminate", member="Noé")
    (read,) = lines(night, "death")
    undo(night)
    night.pilot("eliminate", member="Max")
    assert lines(night, "death") not in ([], [read])


def test_a_removed_line_stays_where_it_was_told_and_is_drawn_no_more(night):
    for text in (SHUTTLE, "Adieu {name}"):
        night.pilot("add_line", topic="death", text=text)
    night.pilot("eliminate", member="Noé")
    (told,) = lines(night, "death")
    listed = night.ask(MENEUR, AskWritings())["lines"]
    assert [line["text"] for line in listed if line["told"]] == [told]
    for line in listed:
        night.pilot("remove_line", line=line["id"])
    night.pilot("eliminate", member="Max")
    kept, built_in = lines(night, "death")
    assert (kept, type(built_in)) == (told, int)


def test_a_removed_line_does_not_return_with_the_death_that_was_undone(night):
    night.pilot("add_line", topic="death", text=SHUTTLE)
    night.run(HUNT_NOE, "undo")
    night.pilot("remove_line", line=1)
    night.run("next")
    (instead,) = lines(night, "death")
    assert instead != SHUTTLE

    night.pilot("add_line", topic="death", text=SHUTTLE)
    night.run("undo; next")

    assert lines(night, "death") == [instead]


@pytest.mark.parametrize("typed", ["{nom}", "{Name}", "{ prénom }", "{PRE\u0301NOM}", "[prenom]", "{{nom}}"])
def test_the_placeholder_is_understood_as_people_type_it(lobby, typed):
    lobby.pilot("add_line", topic="verdict", text=f" Adieu\n{typed},\u00a0{{0}} <b> ")
    assert lobby.ask(MENEUR, AskWritings())["lines"][0]["text"] == "Adieu {name}, {0} <b>"


@pytest.mark.parametrize(
    ("topic", "text", "reason"),
    [
        ("death", " \u200b", "text_empty"),
        ("death", "Adieu", "line_needs_a_name"),
        ("calm", SHUTTLE, "line_takes_no_name"),
        ("calm", "a" * (MAX_LINE_LENGTH + 1), "line_too_long"),
        ("calm", "a" * MAX_LINE_LENGTH, "no_change"),
    ],
)
def test_a_line_that_cannot_be_told_is_refused(lobby, topic, text, reason):
    lobby.pilot("add_line", topic="calm", text="a" * MAX_LINE_LENGTH)
    with refused(reason):
        lobby.pilot("add_line", topic=topic, text=text)


def test_removing_a_line_makes_room_for_another(lobby):
    for number in range(MAX_PILOTS_LINES):
        lobby.pilot("add_line", topic="calm", text=f"Force {number}")
    with refused("too_many_lines"):
        lobby.pilot("add_line", topic="death", text=SHUTTLE)
    lobby.pilot("remove_line", line=1)
    lobby.pilot("add_line", topic="death", text=SHUTTLE)
    with refused("no_change"):
        lobby.pilot("remove_line", line=1)


def test_an_epitaph_is_public_only_while_its_author_is_dead(lobby):
    lobby.do("Noé", "personalise", emoji="⚡\ufe0f", epitaph=" Encore\nun bord\u202e ")
    lobby.pilot("deal")
    assert shown(lobby, "Noé")["emoji"] == "⚡"
    assert "Encore" not in str((public_view(lobby.game), own_view(lobby.game, lobby.id("Max"))))
    assert own_view(lobby.game, lobby.id("Noé"))["epitaph"] == "Encore un bord"
    lobby.pilot("eliminate", member="Noé")
    assert shown(lobby, "Noé")["epitaph"] == "Encore un bord"
    undo(lobby)
    assert "epitaph" not in shown(lobby, "Noé")
    lobby.pilot("remove", member="Noé")
    assert "epitaph" not in shown(lobby, "Noé")


def test_the_deal_freezes_both_for_everyone_and_a_redeal_frees_them(lobby):
    lobby.pilot("deal")
    lobby.arrive("Zoé")
    for name in ("Noé", "Zoé"):
        with refused("wrong_step"):
            lobby.do(name, "personalise", emoji="🦈", epitaph="Léa chasse")
    lobby.pilot("redeal")
    lobby.do("Noé", "personalise", emoji="🦈", epitaph=" ")
    assert (lobby.member("Noé").emoji, lobby.member("Noé").epitaph) == ("🦈", None)


@pytest.mark.parametrize(
    ("emoji", "epitaph", "reason"),
    [
        *((emoji, None, "unknown_emoji") for emoji in ("A", "🦈🦈", "👑", "<b>")),
        (None, "é" * (MAX_EPITAPH_LENGTH + 1), "epitaph_too_long"),
    ],
)
def test_a_refused_change_leaves_both_as_they_were(lobby, emoji, epitaph, reason):
    lobby.do("Noé", "personalise", emoji="🐙", epitaph="é" * MAX_EPITAPH_LENGTH)
    with refused(reason):
        lobby.do("Noé", "personalise", emoji=emoji, epitaph=epitaph)
    assert lobby.member("Noé").emoji == "🐙"


def test_a_pilot_erases_an_epitaph_in_public_and_for_good(lobby):
    lobby.do("Noé", "personalise", emoji="🐙", epitaph="Un gros mot")
    lobby.pilot("deal")
    assert lobby.ask(MENEUR, AskWritings())["epitaphs"] == [{"member": lobby.id("Noé"), "text": "Un gros mot"}]
    lobby.pilot("eliminate", member="Noé")
    lobby.pilot("erase_epitaph", member="Noé")
    assert (lobby.game.journal[-1]["act"], lobby.game.journal[-1]["subject"]) == ("erase_epitaph", "Noé")
    assert "gros mot" not in str(public_view(lobby.game))
    undo(lobby)
    assert (lobby.member("Noé").emoji, lobby.member("Noé").epitaph) == ("🐙", None)


def test_a_rematch_keeps_what_people_wrote(lobby):
    lobby.do("Noé", "personalise", emoji="🐙", epitaph="Encore un bord")
    lobby.pilot("add_line", topic="death", text=SHUTTLE)
    roster = decide(NO_GAME, OpenRematch(lobby.game, "AAAAAA", "seed"), lobby.now).game.roster
    written = [(one.name, one.emoji, one.epitaph) for one in roster.members.values() if one.emoji]
    assert written == [("Noé", "🐙", "Encore un bord")]
    assert [line.text for line in roster.narration.lines] == [SHUTTLE]
