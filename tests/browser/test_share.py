"""« Partager », by the share sheet and without one."""

from playwright.sync_api import expect

from tests.browser.beach import NAMES, advance_to, holders
from tests.browser.inspection import Inspector

SHARE_SHEET = """() => {
  navigator.canShare = () => true;
  navigator.share = async ({ text, files }) => (window.sent = [text, files[0].type, navigator.userActivation.isActive]);
}"""


def test_a_dawn_is_copied_and_saved_over_plain_http_or_sent_by_the_share_sheet(beach):
    meneur, players = beach.dealt(NAMES[:5], {"planchiste": 1})
    (hunter,) = holders(players, "planchiste")
    prey = next(player for player in players if player not in (hunter, meneur))
    advance_to(meneur, "hunt")
    hunter.choose("hunt", prey)
    advance_to(meneur, "morning")
    phone = beach.handset_of(hunter, url=f"http://lan.test:{beach.port}", viewport={"width": 320, "height": 568})
    page, look = phone.page, Inspector("share")

    phone.tap("Partager", "Les deux")
    look(phone, "sheet", ".share img")
    text = page.get_by_label("Le texte").input_value()
    assert f"{prey.name} n’a pas passé la nuit" in text
    assert f"{prey.name} didn’t last the night" in text
    expect(phone.control("Envoyer au groupe")).to_have_count(0)
    phone.tap("Copier le texte")
    phone.sees("Texte copié")
    with page.expect_download() as saved:
        phone.tap("Enregistrer l’image")
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")

    page.evaluate(SHARE_SHEET)
    phone.tap("Fermer")
    phone.open(meneur.game, "journal").sees("Événements")
    phone.tap("Partager", "Envoyer au groupe")
    assert page.evaluate("sent") == [text, "image/png", True]
    assert not page.evaluate("performance.getEntries().some(({ name }) => name.endsWith('preview.jpg'))")
    assert not look.faults
