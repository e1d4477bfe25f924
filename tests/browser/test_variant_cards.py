"""The cards that are never proposed: their screens, and what a phone downloads for them."""

import re

from playwright.sync_api import expect

from tests.browser.beach import NAMES, advance_to, holders

CARDS = dict.fromkeys(("planchiste", "bateau", "local", "transfuge", "loueur"), 1)
FOR_VARIANTS = re.compile(r"/assets/(variants-.*\.svg|cards-.*\.js)")


def downloads_for_variants(phone):
    fetched = phone.page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    return {name for name in fetched if FOR_VARIANTS.search(name)}


def test_any_phone_of_the_game_has_the_variants_and_plays_their_screens(beach):
    meneur, players = beach.dealt(NAMES[:6], CARDS, meneur_plays=False, alibis=True)
    advance_to(meneur, "hunt")
    (plain,), (prey,) = holders(players, "kitesurfeur"), holders(players, "local")
    phone = beach.handset_of(plain)
    phone.use_power("Ta protection", prey.name, card="Bateau sécu")
    phone.tap("Changer", "Loueur")
    expect(phone.top.get_by_text("te loue une planche")).to_have_count(1)
    assert len(downloads_for_variants(phone)) == 2


def test_a_game_without_them_downloads_nothing_of_theirs(beach):
    _, players = beach.dealt(NAMES[:5], {"planchiste": 1}, meneur_plays=False, alibis=True)
    phone = beach.handset_of(players[0])
    phone.open_secrets("Planchiste")
    phone.tap("Cacher", "Joueurs", "Règles")
    phone.sees("Wingfoiler")
    assert downloads_for_variants(phone) == set()
