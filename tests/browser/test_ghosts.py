"""A dead player is told so once, and then has a game of their own."""

from playwright.sync_api import expect

from tests.browser.beach import NAMES, advance_to, holders


def test_a_dead_player_is_seen_off_once_and_scores_a_prediction(beach):
    meneur, players = beach.dealt(NAMES[:7], {"planchiste": 1}, meneur_plays=False)
    (hunter,), (me, accused, spare, *_) = holders(players, "planchiste"), holders(players, "kitesurfeur")
    me.choose("vote", hunter)
    advance_to(meneur, "hunt")
    hunter.choose("hunt", me)
    phone = beach.handset_of(me)
    phone.sees("Qui soupçonnes-tu")
    meneur.next()
    phone.never_mind("Le jour se lève")
    phone.sees(f"Tu quittes l’eau, {me.name}", "ton camp peut encore gagner")
    phone.tap("Hanter la plage", accused.name)
    phone.sees(f"C’est noté : {accused.name}")

    meneur.next()
    phone.page.reload()
    phone.sees("Qui va tomber cette nuit")
    expect(phone.control("Hanter la plage")).to_be_hidden()
    phone.tap(accused.name, spare.name)
    phone.sees(f"{accused.name}, sinon {spare.name}")

    hunter.choose("vote", accused)
    meneur.next()
    phone.never_mind("Le verdict")
    phone.sees("Bien vu")
    expect(phone.page.locator(".ghost-ranking li")).to_contain_text([f"{me.name} toi1 pt", f"{accused.name} 0 pt"])
