"""The page that holds the first script and stylesheet, its policy, and what the service worker keeps of the site."""

import re
import shutil

from playwright.sync_api import expect

from infra.local import pages
from infra.local.pages import BUILT_SITE
from tests.browser.beach import NAMES, Beach, LocalServer, wait_until

ADD_INLINE_CODE = """() => {
    const code = {script: "document.title = 'changed'", style: "h1 {display: none}"};
    for (const [tag, textContent] of Object.entries(code))
        document.body.append(Object.assign(document.createElement(tag), {textContent}));
    document.body.setAttribute("onclick", code.script);
    document.body.click();
}"""

INSTALL = """async () => {
    const {installing} = await navigator.serviceWorker.register("/sw.js");
    while (!["redundant", "activated"].includes(installing.state))
        await new Promise((resolve) => (installing.onstatechange = resolve));
    return installing.state;
}"""

IS_KEPT = "async (name) => Boolean(await caches.match(`/assets/${name}`, {ignoreVary: true}))"


def test_no_inline_code_runs_but_the_pages_own(beach):
    phone = beach.handset().open()
    phone.is_at("Planchistes")
    phone.page.evaluate(ADD_INLINE_CODE)
    assert phone.page.title() == "Planchistes"
    assert phone.page.locator("h1").is_visible()
    wait_until(lambda: phone.page.title() and len(phone.faults) == 3)
    phone.faults.clear()


def test_a_screen_waits_for_its_stylesheet_and_asks_again_after_a_failure(beach):
    _, players = beach.lobby(NAMES[:2])
    phone = beach.handset_of(players[1])
    phone.page.route(re.compile(r"/assets/tabs-.+\.css$"), lambda route: route.abort(), times=1)
    phone.tap("Joueurs")
    phone.sees("Pas de réseau pour charger ceci")
    phone.tap("Partie", "Joueurs")
    expect(phone.page.locator(".roll")).to_be_visible()


def test_the_worker_does_not_keep_a_page_that_came_with_the_policy_of_1_0_0(beach, monkeypatch):
    phone = beach.handset(service_workers="allow")
    phone.page.goto(f"{beach.url}/contact.txt")
    with monkeypatch.context() as patch:
        patch.setattr(pages, "content_security_policy", lambda _: "default-src 'self'")
        assert phone.page.evaluate(INSTALL) == "redundant"
    assert phone.page.evaluate(INSTALL) == "activated"
    phone.open().is_at("Planchistes")


def test_the_worker_keeps_all_the_english_of_a_phone_that_speaks_it(beach):
    phone = beach.handset(service_workers="allow", locale="en-GB").open()
    phone.page.evaluate("navigator.serviceWorker.ready")
    phone.page.reload()
    english = [file.name for file in BUILT_SITE.glob("assets/english-*")]
    assert len(english) > 1
    wait_until(lambda: all(phone.page.evaluate(IS_KEPT, name) for name in english))


def test_over_plain_http_a_release_is_offered_once_the_pages_script_has_changed(browser, tmp_path):
    site = shutil.copytree(BUILT_SITE, tmp_path / "site")
    with LocalServer(tmp_path, site=site) as server, Beach(browser, server.port) as beach:
        _, players = beach.lobby(NAMES[:2])
        phone = beach.handset_of(players[1], url=f"http://lan.test:{beach.port}")
        phone.is_at("Sur la plage")
        offer = phone.control("Nouvelle version : recharger")

        def look_in(year):
            phone.page.clock.set_system_time(f"{year}-01-01T00:00:00Z")
            with phone.page.expect_request_finished():
                phone.show()

        look_in(2100)
        phone.tap("Règles")
        phone.sees("Qui gagne")
        assert not offer.is_visible()
        page = site / "index.html"
        page.write_bytes(page.read_bytes().replace(b"assets/game-", b"assets/game-next"))
        look_in(2101)
        expect(offer).to_be_visible()
