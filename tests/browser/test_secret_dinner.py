"""At dinner, someone says "everybody show your screen"."""

import re

from playwright.sync_api import expect

from tests.browser.beach import ALL_EIGHT, NAMES, advance_to, holders
from tests.browser.handset import SPECIAL_CARDS

CARDS = ("Kitesurfeur", "Planchiste", *SPECIAL_CARDS)

# A decoy draws its own names, answers, votes and signals: tests/secrecy judges whether those are believable.
NAME = re.compile(rf"\b({'|'.join(NAMES)})\b")
ANSWER = re.compile(rf"(?<= est )({'|'.join(CARDS)})")
MARKUP = """dialog => {
    const copy = dialog.cloneNode(true);
    copy.querySelectorAll(".until, .pack > p, .pack .signal").forEach((part) => part.remove());
    copy.querySelectorAll(".pack li, .pack select").forEach((part) => part.replaceChildren());
    return copy.innerHTML;
}"""


def second_dinner(beach, **settings):
    """One player of each card, after a night of powers and bluffs. Two are lovers, and none is Maire."""
    meneur, players = beach.dealt(NAMES[:10], ALL_EIGHT, meneur_plays=False, **settings)
    group = {player.card: player for player in players}
    mayor, _ = holders(players, "kitesurfeur")
    mayor.choose("vote", mayor)
    advance_to(meneur, "hunt")
    for card, player in group.items():
        if settings["alibis"] or card == "cupidon":
            player.choose("link", group["planchiste"], group["moniteur"])
        if settings["alibis"] or card == "moniteur":
            player.choose("inspect", mayor)
    advance_to(meneur, "vote")
    for player in group.values():
        for look in player.view["own"]["looks"]:
            player.act("flip", look=look)
            player.act("put_away", look=look)
        player.choose("vote", mayor)
    return group


def secrets_shown(phone):
    expect(phone.top.locator(".tiles > *")).to_have_count(4)
    return ANSWER.sub("…", NAME.sub("…", phone.top.evaluate(MARKUP)))


def kept(phone):
    """All that the phone stores, but for its readings of the server's clock."""
    return re.sub(r'(freshAt\\":|clock":")[-\d.]+', "", phone.stored())


def test_a_table_shows_its_screens_and_no_card_is_told(beach):
    shown = {}
    for card, player in second_dinner(beach, preset="trip", alibis=True).items():
        phone = beach.handset_of(player)
        phone.sees("Prépare ta nuit")
        expect(phone.page.locator(".narration")).to_be_visible()  # Its words load last.
        page = sorted(re.findall(r"\w\w+", NAME.sub("", re.sub(r"\d", "", phone.page.inner_text("body")))))
        phone.tap("Mes secrets")
        screens = {"page": page, "picker": secrets_shown(phone)}
        stored = kept(phone)
        for claim in CARDS:
            phone.control(claim).dispatch_event("click")
            expect(phone.top.locator("footer .primary")).to_be_visible()
            screens[claim] = secrets_shown(phone)
            phone.control("Changer").dispatch_event("click")
        assert kept(phone) == stored
        shown[card] = screens
        phone.close()

    plain = shown["kitesurfeur"]
    assert len(shown) == 8
    for card, screens in shown.items():
        assert screens == plain, card
    assert "Nuit 1" in plain["Moniteur"]
    assert "… et …" in plain["Cupidon"]
    assert 'class="pack"' in plain["Planchiste"]
    assert "âme sœur" not in str(plain)


def test_without_alibis_the_same_dinner_tells_the_cards(beach):
    group, shown = second_dinner(beach, alibis=False), set()
    for card in ("kitesurfeur", "planchiste", "secouriste"):
        phone = beach.handset_of(group[card])
        phone.open_secrets()
        phone.sees("ce cadre te trahirait")
        shown.add(secrets_shown(phone))
    assert len(shown) == 3
