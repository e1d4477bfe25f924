"""A phone-sized page, and the gestures of the person who holds it."""

import json
import re

from playwright.sync_api import expect

PATIENCE = 45_000
"""In milliseconds. Only a test that fails waits this long."""

SPECIAL_CARDS = ("Moniteur", "Secouriste", "Déhooké", "Cupidon", "Croissant", "Wingfoiler")

PHONE = {
    "viewport": {"width": 360, "height": 740},
    "is_mobile": True,
    "has_touch": True,
    "locale": "fr-FR",
    "timezone_id": "Europe/Paris",
    "reduced_motion": "reduce",
    "service_workers": "block",
}

SET_VISIBILITY = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""

SKIP_STAGINGS = """new MutationObserver(() => document.querySelector(".curtain .skip")?.click())
    .observe(document, {childList: true, subtree: true})"""

# The headless shell says "denied" from the start, unlike a phone.
NOTIFICATIONS_NOT_YET_ASKED = """Object.defineProperty(Notification, "permission", {value: "default"})"""


class Handset:
    """Fails its test, on leaving, if the page threw an error or broke its content security policy.

    Unless it `watches`, it skips each staging as soon as the curtain comes down.
    """

    def __init__(self, browser, url, *, storage=None, watches=False, **options):
        self.url, self.faults = url, []
        self.context = browser.new_context(**{**PHONE, **options})
        self.context.set_default_timeout(PATIENCE)
        if not watches:
            self.context.add_init_script(SKIP_STAGINGS)
        if "notifications" not in options.get("permissions", ()):
            self.context.add_init_script(NOTIFICATIONS_NOT_YET_ASKED)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(error.message))
        self.page.on("console", lambda line: "Content Security" in line.text and self.faults.append(line.text))
        if storage:
            self._store_before_the_first_page(storage)

    def _store_before_the_first_page(self, storage):
        """Playwright's `storage_state` would do it in a page of its own, and so start a second process."""
        items = json.dumps({f"planchistes:{key}": json.dumps(value) for key, value in storage.items()})
        script = self.context.add_init_script(f"if (location.host) Object.assign(localStorage, {items})")
        self.page.once("domcontentloaded", lambda _: script.close())

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.close()
        assert not self.faults, self.faults

    def close(self):
        """An open page draws every change of its game, which a long test pays for."""
        self.context.close()

    @property
    def top(self):
        """What a finger can reach: the last dialog to open, or else the page."""
        return self.page.locator("body, dialog[open]").last

    @property
    def code(self):
        return re.search(r"#/(\w{6})", self.page.url)[1]

    def open(self, *route):
        self.page.goto(f"{self.url}/#/{'/'.join(route)}")
        return self

    def tap(self, *names):
        """Buttons or links, by the whole of their name or by a pattern, one after the other."""
        for name in names:
            self.control(name).tap()

    def control(self, name):
        button, link = (self.top.get_by_role(role, name=name, exact=True) for role in ("button", "link"))
        return button.or_(link)

    def choose(self, title):
        """A line of a menu, whose hint follows its title."""
        self.top.locator(".entry-link", has=self.page.get_by_text(title, exact=True)).tap()

    def type(self, label, text):
        self.top.get_by_label(label).fill(text)

    def sees(self, *texts):
        for text in texts:
            expect(self.top.get_by_text(text).first).to_be_visible()

    def never_mind(self, title):
        """Waits for a staged moment, and closes it."""
        moment = self.page.get_by_role("dialog", name=title)
        moment.get_by_role("button", name="Continuer").tap()
        expect(moment).to_be_hidden()

    def is_at(self, heading):
        expect(self.page.locator("h1")).to_have_text(heading)

    def hide(self):
        self.page.evaluate(SET_VISIBILITY, True)

    def show(self):
        self.page.evaluate(SET_VISIBILITY, False)

    def stored(self):
        return self.page.evaluate("JSON.stringify([localStorage, sessionStorage, document.cookie, history.state])")

    # Whole gestures

    def create(self, name, *, trial=False, play=True):
        self.open()
        self.tap("Partie d’essai, avec des robots" if trial else "Créer une partie")
        self.type("Ton prénom", name)
        self.top.get_by_label("Je joue aussi").set_checked(play)
        self.tap("C’est parti")
        self.is_at("Sur la plage")
        code = self.code
        self.open(code)  # Past the guided set-up, whose defaults stand.
        return code

    def join(self, code, name):
        self.open(code)
        self.type("Ton prénom", name)
        self.tap("Prendre une place")
        self.is_at("Sur la plage")

    def set_cards(self, wanted):
        self.open(self.code, "now", "cards")
        for card in ("Planchiste", *SPECIAL_CARDS):
            count = self.page.get_by_role("status", name=card, exact=True)
            while (held := int(count.inner_text())) != wanted.get(card, 0):
                self.tap(f"{card} : une carte de {'plus' if held < wanted.get(card, 0) else 'moins'}")
                expect(count).not_to_have_text(str(held))
        self.open(self.code)

    def look_at_card(self):
        self.tap("Retourner ma carte")
        card = self.page.locator(".flipped b").inner_text()
        self.tap(re.compile("C’est retenu"))
        expect(self.page.locator(".reveal")).to_be_hidden()
        return card

    def vote(self, name):
        self.tap(name)
        self.sees(f"Vote compté : {name}")

    def open_secrets(self, card=None):
        """With alibis, `card` is the name of the one to claim."""
        self.tap("Mes secrets", *([card] if card else []))
        expect(self.top.locator("footer .primary")).to_be_visible()

    def secret_line(self, title):
        """A choice on the secret screen's overview, with its state."""
        return self.top.locator(".secret-line", has=self.page.get_by_text(title, exact=True))

    def make_choice(self, title, *names):
        """From the secret screen's overview, and back to it."""
        self.secret_line(title).tap()
        self.tap(*names, "Valider")
        if title.startswith("Potion de mort"):
            self.tap(re.compile(f"Oui, {names[0]}"))
        expect(self.top.locator(".card-frame")).to_be_visible()
        expect(self.secret_line(title)).to_contain_text(re.compile(f"C’est noté.*{names[0]}"))

    def use_power(self, title, *names, card=None):
        """Opens the secret screen and makes a choice. The screen stays open."""
        self.open_secrets(card)
        self.make_choice(title, *names)

    def press_next(self, title):
        self.tap(re.compile(f"Maître du jeu {title}", re.IGNORECASE), "Confirmer")
