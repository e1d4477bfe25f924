"""A page of this release that stays open while its server goes back to an earlier one."""

import shutil

from playwright.sync_api import expect

from infra.local.pages import BUILT_SITE
from tests.browser.beach import NAMES, Beach, LocalServer, advance_to

# While `rolledBack` is set, views come without a key that release 1.0.0 doesn't send.
EARLIER_VIEWS = """
const parse = JSON.parse;
JSON.parse = (text) => parse(text, (key, value) => (window.rolledBack && key === "dropped" ? undefined : value));
"""


def test_a_page_that_cannot_draw_a_view_says_so_and_takes_the_servers_release(browser, tmp_path):
    site = shutil.copytree(BUILT_SITE, tmp_path / "site")
    with LocalServer(tmp_path, site=site) as server, Beach(browser, server.port) as beach:
        meneur, players = beach.dealt(NAMES[:4])
        phone = beach.handset_of(players[1], service_workers="allow")
        phone.page.evaluate("navigator.serviceWorker.ready")
        phone.page.add_init_script(EARLIER_VIEWS)
        phone.page.reload()
        phone.sees("Mes secrets")

        phone.page.evaluate("window.rolledBack = true")
        meneur.act("pause")
        phone.is_at("La page n’a pas pu s’afficher")
        phone.page.evaluate("window.rolledBack = false")
        meneur.act("resume")
        phone.sees("Mes secrets")

        (release,) = phone.page.evaluate("caches.keys()")
        for name, old, new in (("sw.js", release, "earlier"), ("index.html", "<title>", "<title>Earlier ")):
            (site / name).write_text((site / name).read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
        phone.page.evaluate("window.rolledBack = true")
        advance_to(meneur, "hunt")
        expect(phone.page).to_have_title("Earlier Planchistes")

        assert phone.faults, "the fault is still reported"
        phone.faults.clear()
