"""The staging of the count and of dawn: nothing tells first, and nobody is kept waiting."""

import re

from playwright.sync_api import expect

from domain.model.limits import MAX_NAME_LENGTH
from domain.model.terms import MINUTE
from tests.browser.beach import NAMES, advance_to, holders

CEREMONY_CODE = re.compile(r"/assets/Ceremony-.+\.js$")
PAGE_UNDER_THE_CURTAIN = """() => [document.title, document.documentElement.dataset.sky,
    ...[...document.querySelectorAll("h1, .eyebrow, main, nav")].map((part) => part.textContent)]"""

NAMES_CUT_SHORT = """() => [...document.querySelectorAll(".ceremony .name")]
    .filter((name) => name.scrollWidth > name.clientWidth).map((name) => name.textContent)"""


def before_the_count(beach, victim_card="kitesurfeur", **settings):
    """A vote that will eliminate the victim, who is not the Maire."""
    meneur, players = beach.dealt(NAMES[:6], {"planchiste": 1, "dehooke": 1}, meneur_plays=False, **settings)
    victim, (voter,) = holders(players, victim_card)[0], holders(players, "planchiste")
    voter.choose("vote", voter)
    advance_to(meneur, "vote")
    voter.choose("vote", victim)
    return meneur, voter, victim


def watching(beach, extra):
    phone = beach.handset_of(extra, watches=True)
    phone.is_at("Vote du village")
    return phone


def curtain(phone):
    return phone.page.locator(".curtain")


def close_the_vote(meneur, phone):
    """The phone's time then stands still, just after the curtain has come down."""
    # Far in the past, so that the phone takes the closing for the present.
    phone.page.clock.install(time=0)
    phone.page.clock.pause_at(60)
    meneur.next()
    curtain(phone).wait_for()
    phone.page.clock.run_for(200)


def test_the_page_keeps_the_result_back_until_the_card_has_turned(beach):
    meneur, voter, victim = before_the_count(beach, timing={"pace": "table"})
    phone = watching(beach, voter)
    phone.open_secrets()
    before = phone.page.evaluate(PAGE_UNDER_THE_CURTAIN)
    close_the_vote(meneur, phone)

    expect(curtain(phone).get_by_role("status")).to_have_text("1 bulletin dans l’urne")
    expect(phone.page.locator("dialog")).to_have_count(1)  # The secret screen must not be there when the curtain lifts.
    meneur.next()  # A pilot who hurries on doesn't cut it short.
    phone.page.clock.run_for(8000)
    expect(curtain(phone).get_by_role("status")).to_contain_text(victim.name)
    assert phone.page.evaluate(PAGE_UNDER_THE_CURTAIN) == before

    phone.page.clock.run_for(2500)
    expect(curtain(phone)).to_be_hidden()
    phone.page.clock.resume()
    expect(phone.page.locator(".moment .narration")).to_have_count(1)
    expect(phone.page.locator(".moment .narration")).to_be_hidden()  # The staging has just told it.
    phone.never_mind("Le verdict")
    phone.is_at("La nuit")


def test_an_undo_ends_it_and_a_skip_outlasts_a_reload(beach):
    meneur, voter, _ = before_the_count(beach)
    phone = watching(beach, voter)
    meneur.next()
    phone.sees("bulletin")
    meneur.undo()
    phone.never_mind("Du nouveau")

    meneur.next()
    phone.tap("Passer")
    phone.sees("Le village a voté.")
    phone.page.reload()
    phone.sees("Le village a voté.")
    expect(curtain(phone)).to_have_count(0)


def test_nothing_is_told_while_its_code_loads_and_the_plain_news_follow_a_failure(beach):
    meneur, voter, victim = before_the_count(beach)
    phone, held = watching(beach, voter), []
    phone.page.route(CEREMONY_CODE, lambda route: held.append(route))
    with phone.page.expect_request(CEREMONY_CODE):
        close_the_vote(meneur, phone)
    phone.sees("Le dépouillement")
    phone.is_at("Vote du village")
    held[0].abort()
    phone.page.clock.resume()
    phone.sees("Le village a voté.", victim.name)


def test_at_the_table_whoever_must_shoot_is_not_kept_watching(beach):
    meneur, _, shooter = before_the_count(beach, "dehooke", timing={"pace": "table"})
    phone = watching(beach, shooter)
    meneur.next()
    phone.page.locator("dialog[open]").wait_for()
    assert curtain(phone).count() == 0
    phone.never_mind("Le verdict")
    expect(phone.control("Ne pas tirer")).to_be_visible()


def test_a_phone_that_comes_later_has_a_short_version_and_then_all_that_it_missed(beach, server):
    meneur, voter, victim = before_the_count(beach)
    meneur.next()
    server.clock.time += 2 * MINUTE
    seat = {"code": voter.game, "token": voter.token}
    phone = beach.handset(watches=True, storage={f"seat:{voter.game}": seat})
    phone.page.clock.install()
    phone.open(voter.game)
    phone.page.locator(".ceremony").wait_for()
    expect(phone.page.locator("h1")).to_have_count(0)
    phone.page.clock.run_for(8500)
    assert curtain(phone).count() == 0
    phone.sees("Depuis ta dernière visite", "devient Maire", victim.name)


def test_names_of_wide_letters_are_shown_whole(beach):
    wide = [(letters * MAX_NAME_LENGTH)[:MAX_NAME_LENGTH] for letters in ("m", "W", "MOHAMMED", "Emma")]
    meneur, players = beach.dealt(wide, {"planchiste": 1}, meneur_plays=False)
    (mayor,) = holders(players, "planchiste")
    mayor.choose("vote", mayor)
    advance_to(meneur, "vote")
    for place, voter in enumerate(players):
        voter.choose("vote", players[place - 1])
    phone = watching(beach, mayor)
    close_the_vote(meneur, phone)
    shown = set()
    while curtain(phone).count():
        phone.page.evaluate("document.fonts.ready")
        shown.update(curtain(phone).locator(".name").all_text_contents())
        assert not phone.page.evaluate(NAMES_CUT_SHORT)
        phone.page.clock.fast_forward(1000)
    assert shown == set(wide)
