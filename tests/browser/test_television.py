"""The television needs no hand: whatever happens, the newest event shows, and nothing is cut."""

import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from domain.model.limits import MAX_GAME_NAME_LENGTH, MAX_NAME_LENGTH, MAX_PLAYERS, MAX_TEXT_LENGTH
from domain.model.terms import HOUR
from tests.browser.beach import ALL_EIGHT, NAMES, advance_to, holders, look_at_card, wait_until
from tests.browser.tour import TELEVISION

SCREENS = ({"width": 1920, "height": 1080}, {"width": 1280, "height": 720})
LONGEST_NAMES = [f"{first}{second}".ljust(MAX_NAME_LENGTH, "m") for first in NAMES for second in "bdgkw"]
LONGEST_TEXT = ("Rendez-vous au ponton, anticonstitutionnellement. " * 11)[: MAX_TEXT_LENGTH - 4] + " FIN"
LONGER_THAN_ANY_SHOW = 40_000

# It reads where the browser drew each word, and so knows nothing of the layout.
FAULTS = """async () => {
    await document.fonts.ready;
    // Observers are told in the order of their making, so the page's own have seen the new size by then.
    await new Promise((told) => new ResizeObserver(told).observe(document.body));
    const faults = [], range = document.createRange();
    const within = (inner, outer, slack) => inner.left >= outer.left - 1 && inner.right <= outer.right + 1
        && inner.top >= outer.top - slack && inner.bottom <= outer.bottom + slack;
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    const texts = document.createTreeWalker(document.querySelector(".television"), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode, element = text.parentElement, boxes = [screen];
        for (let box = element; box !== document.body; box = box.parentElement) {
            if (box.matches(".fit") || getComputedStyle(box).overflow !== "visible")
                boxes.push(box.getBoundingClientRect());
        }
        for (const {0: word, index} of text.data.matchAll(/[\\p{L}\\d]+/gu)) {
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const [drawn, ...more] = range.getClientRects();
            if (!drawn || !element.checkVisibility()) faults.push(`folded: ${word}`);
            else if (more.some(({top}) => top !== drawn.top)) faults.push(`broken: ${word}`);
            else if (!boxes.every((box) => within(drawn, box, drawn.height / 5))) faults.push(`cut: ${word}`);
            else if (parseFloat(getComputedStyle(element).fontSize) < innerHeight / 120) faults.push(`tiny: ${word}`);
        }
    }
    const page = document.documentElement;
    if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("the page scrolls");
    return [...new Set(faults)].slice(0, 10);
}"""

COUNT_TONES = """() => {
    window.tones = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { window.tones++; start.call(this, at); };
}"""


class Sofa:
    """Watches a game's television, and never touches it. With SCREENSHOTS set to a folder, it keeps what it saw."""

    def __init__(self, beach, meneur, **options):
        bar = beach.extra().join(meneur.game, "Bar", play=False)
        self.page = beach.handset_of(bar, **TELEVISION, **options).page
        # A clock installed while the page connects would give it a wrong idea of the server's time.
        self.page.locator(".television").wait_for()
        self.page.clock.install()
        self._pictures = 0

    def sees(self, *texts, on=".tv-stage"):
        wait_until(lambda: self._past_any_staging() and all(text in self.page.text_content(on) for text in texts))
        for screen in SCREENS:
            self.page.set_viewport_size(screen)
            self._check()

    def waits_through(self, part):
        """Lets the pages of a part turn until the first is back, and returns the text of each."""
        pages, seen = self.page.locator(f"{part} [data-page]"), {}
        while (key := pages.get_attribute("data-page")) not in seen:
            seen[key] = pages.text_content()
            self._check()
            self.page.clock.fast_forward(LONGER_THAN_ANY_SHOW)
            expect(pages).not_to_have_attribute("data-page", key)
        return seen

    def _past_any_staging(self):
        if is_staging := self.page.locator(".curtain").count():
            self.page.clock.fast_forward(LONGER_THAN_ANY_SHOW)
        return not is_staging

    def _check(self):
        faults = self.page.evaluate(FAULTS)
        if folder := os.environ.get("SCREENSHOTS"):
            self._pictures += 1
            test = re.search(r"test_(\w+) ", os.environ["PYTEST_CURRENT_TEST"])[1]
            self.page.screenshot(path=Path(folder, "television", test, f"{self._pictures:02}.png"))
        assert not faults


@pytest.mark.full
def test_the_newest_event_of_the_largest_game_is_always_whole_on_the_screen(beach):
    assert len(LONGEST_NAMES) == MAX_PLAYERS
    meneur, players = beach.dealt(LONGEST_NAMES, ALL_EIGHT, meneur_plays=False, name="W" * MAX_GAME_NAME_LENGTH)
    pack, (shooter,), (cupid,), (medic,) = (
        holders(players, card) for card in ("planchiste", "dehooke", "cupidon", "secouriste")
    )
    mayor, prey, poisoned, shot, lover, accused, *_ = holders(players, "kitesurfeur")
    mayor.choose("vote", mayor)
    advance_to(meneur, "hunt")
    meneur.act("set_places", contest="hunt", places=2)
    sofa = Sofa(beach, meneur)
    sofa.sees("Avis de tempête", on=".tv-flags")
    cupid.choose("link", shot, lover)
    pack[0].choose("hunt", shooter)
    pack[1].choose("hunt", prey)
    advance_to(meneur, "rescue")
    medic.choose("poison", poisoned)

    meneur.next()
    sofa.sees(prey.name, poisoned.name, shooter.name)
    shooter.act("decide", decision=meneur.public["decision"]["id"], target=shot.id)
    sofa.sees(f"emporte {shot.name}", f"{lover.name} meurt de chagrin")
    meneur.act("announce", text=LONGEST_TEXT)
    sofa.sees(LONGEST_TEXT)

    for dead in (prey, poisoned, shooter, shot, lover):
        meneur.act("revive", member=dead.id)
    advance_to(meneur, "vote")
    for place, voter in enumerate(players):
        voter.choose("vote", accused if place % 4 and voter is not accused else players[place - 1])
    meneur.next()
    sofa.sees(f"Le village élimine {accused.name}")
    ballots = " ".join(text for key, text in sofa.waits_through(".tv-board").items() if key.startswith("ballots"))
    assert all(voter.name in ballots for voter in players)


def test_the_smallest_game_is_told_in_english_from_its_lobby_to_its_awards(beach):
    meneur, players = beach.lobby(NAMES[:4], meneur_plays=False)
    meneur.act("configure", settings={"house_rules": {"hidden_cards": True}})
    meneur.act("compose", cards={"planchiste": 1})
    for player in players:
        player.act("personalise", emoji=None, epitaph="Gone with the wind")
    sofa = Sofa(beach, meneur, locale="en-GB", watches=True)
    sofa.sees("Scan to grab a seat", meneur.game[:3])
    sofa.sees("Hidden cards", on=".tv-board")

    meneur.act("deal")
    for player in players:
        look_at_card(player)
    (wolf,), (prey, *village) = holders(players, "planchiste"), holders(players, "kitesurfeur")
    prey.choose("vote", village[0])
    sofa.sees("out of 4", on=".tv-ribbon")
    advance_to(meneur, "hunt")
    wolf.choose("hunt", prey)
    advance_to(meneur, "morning")
    expect(sofa.page.locator(".curtain")).to_be_visible()
    assert not sofa.page.locator(".tv-out").count()
    meneur.act("pause")
    sofa.sees(prey.name, "Gone with the wind")
    sofa.sees("paused", on=".tv-ribbon")
    expect(sofa.page.locator(".tv-out")).to_have_count(1)
    expect(sofa.page.locator(":is(.tv-stage, .tv-shore) .card-art")).to_have_count(0)

    meneur.act("resume")
    advance_to(meneur, "vote")
    for voter in village:
        voter.choose("vote", wolf)
    meneur.next()
    sofa.sees("Mayor · Kitesurfeur", on=".tv-shore")
    pages = sofa.waits_through(".tv-stage")
    assert [key.split("-")[0] for key in pages][:3] == ["winners", "pack", "award"]
    assert wolf.name in pages["pack-0"]


def test_the_sound_is_off_until_it_is_turned_on_and_is_then_remembered(beach):
    meneur, _ = beach.dealt(NAMES[:4], {"planchiste": 1, "secouriste": 1})
    sofa = Sofa(beach, meneur, watches=True)
    page = sofa.page
    switch = page.locator(".tv-controls button")
    page.evaluate(COUNT_TONES)
    meneur.act("announce", text="Apéro")
    expect(page.locator(".tv-stage")).to_contain_text("Apéro")
    expect(switch).to_have_attribute("aria-pressed", "false")
    assert page.evaluate("tones") == 0

    switch.click()
    page.wait_for_function("() => tones > 0")
    page.reload()
    page.locator("h1").click()
    expect(switch).to_have_attribute("aria-pressed", "true")
    page.evaluate(COUNT_TONES)
    meneur.act("announce", text="À table")
    page.wait_for_function("() => tones > 0")

    advance_to(meneur, "rescue")
    sofa.sees("Fin de la nuit", on="h1")
    page.evaluate("tones = 0")
    meneur.next()
    expect(page.locator(".curtain")).to_be_visible()
    page.wait_for_function("() => tones > 0")


def test_a_television_whose_clock_was_set_right_since_its_last_visit_still_stages_the_news(beach):
    meneur, _ = beach.dealt(NAMES[:4], {"planchiste": 1, "secouriste": 1})
    page = Sofa(beach, meneur, watches=True).page
    page.add_init_script(f'localStorage["planchistes:clock"] = Number(localStorage["planchistes:clock"]) + {HOUR}')
    page.reload()
    meneur.act("announce", text="Apéro")
    expect(page.locator(".tv-stage")).to_contain_text("Apéro")

    advance_to(meneur, "morning")
    expect(page.locator(".curtain")).to_be_visible()
