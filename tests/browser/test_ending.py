"""The ending and the story, on the smallest phone."""

from playwright.sync_api import expect

from tests.browser.beach import NAMES, advance_to, holders
from tests.browser.inspection import Inspector


def test_the_ending_shows_the_winners_first_leads_to_the_story_and_can_be_undone(beach):
    meneur, players = beach.dealt(NAMES[:5], {"planchiste": 1})
    (hunter,) = holders(players, "planchiste")
    prey, sleuth, *_ = (player for player in players if player not in (hunter, meneur))
    advance_to(meneur, "hunt")
    hunter.choose("hunt", prey)
    advance_to(meneur, "vote")
    sleuth.choose("vote", hunter)
    meneur.next()
    phone, look = beach.handset_of(meneur, viewport={"width": 320, "height": 568}), Inspector("ending")
    page = phone.page

    look(phone, "ending", ".hands")
    for above_the_fold in (page.locator(".victory h2"), phone.control("Lancer la revanche")):
        expect(above_the_fold).to_be_in_viewport(ratio=1)
    share, dock = (part.bounding_box() for part in (phone.control("Partager"), page.locator(".what-next .row")))
    assert share["y"] + share["height"] <= dock["y"]
    expect(page.locator(".victory h2")).to_contain_text(sleuth.name)
    expect(page.locator(".hands li").first).to_contain_text(hunter.name)
    expect(page.locator(".hands li").last).to_have_text(f"{prey.name}Kitesurfeur · Nuit 1")
    expect(page.locator(".awards b")).to_have_text([sleuth.name])

    phone.tap("Lire le récit, nuit par nuit")
    phone.sees(f"{hunter.name} prend {prey.name} en chasse.")
    phone.tap("Jour 2")
    expect(page.get_by_role("heading", name="Jour 2")).to_be_in_viewport(ratio=1)
    assert not look.faults

    meneur.undo()
    expect(page.locator("main")).to_have_text("Le récit s’ouvrira à la fin de la partie.")
