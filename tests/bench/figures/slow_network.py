"""At 400 kbit/s and 400 ms a round trip, from the link to the screen: the median of three phones."""

import json
from statistics import median

from tests.bench.browsing import beach_and_site
from tests.bench.figure import Figure
from tests.bench.games import PLAYERS
from tests.bench.throttle import throttled
from tests.browser.beach import look_at_card
from tests.support.local_server import HOST

PHONES = 3

# Notes when each text is first in a frame that was drawn, in milliseconds since the navigation began.
STOPWATCH = """
window.stopwatch = {};
for (const [sight, text] of Object.entries(%s)) {
    requestAnimationFrame(function look() {
        if (document.body?.textContent.includes(text)) setTimeout(() => (stopwatch[sight] = performance.now()));
        else requestAnimationFrame(look);
    });
}
"""
SIGHTS = {"form": "Prendre une place", "game": "Élection du Maire", "news": "Le vent se lève"}


def measure():
    with beach_and_site() as (beach, _):
        form, game, news = map(median, zip(*(visit_twice(beach, HOST) for _ in range(PHONES)), strict=True))
        _, without_worker, _ = visit_twice(beach, "lan.test")
    yield Figure("First visit: the join form", form, "s", at_most=2)
    yield Figure("Return visit: the game as the phone last saw it", game, "s", at_most=0.5)
    yield Figure("Return visit: what happened meanwhile", news, "s")
    yield Figure("Return visit over plain HTTP, with no service worker", without_worker, "s")


def visit_twice(beach, host):
    meneur, _ = beach.lobby([f"Rider {number}" for number in range(1, PLAYERS)])
    meneur.act("configure", settings={"preset": "trip", "alibis": True})
    with throttled(beach.port, bits_per_second=400_000, round_trip=0.4) as port:
        phone = beach.handset(url=f"http://{host}:{port}", service_workers="allow")
        phone.context.add_init_script(STOPWATCH % json.dumps(SIGHTS))
        form = seconds_until(phone.open(meneur.game), "form")
        phone.type("Ton prénom", "Zoé")
        phone.tap("Prendre une place")
        phone.is_at("Sur la plage")
        meneur.act("deal")
        look_at_card(meneur)
        phone.look_at_card()
        phone.page.evaluate("navigator.serviceWorker?.ready.then(() => {})")

        phone.page.close()
        meneur.act("announce", text=SIGHTS["news"])
        phone.page = phone.context.new_page()
        phone.open(meneur.game)
        times = form, seconds_until(phone, "game"), seconds_until(phone, "news")
        phone.page.close()
    return times


def seconds_until(phone, sight):
    return phone.page.wait_for_function("sight => window.stopwatch[sight]", arg=sight).json_value() / 1000
