"""What a player downloads, from the link to their first ballot and their first secret choice."""

import gzip
import re
from typing import NamedTuple

from tests.browser.beach import NAMES, look_at_card, wait_until

MOST_BEFORE_JOINING, MOST_CODE, MOST_ENGLISH, MOST_PICTURES = 25_000, 50_000, 11_000, 60_000

STAGING = re.compile(r"assets/(Ceremony|narration|english-staging)-")
"""A result's animation and its narration. Without them, the page tells the plain facts."""
LOBBY = re.compile(r"assets/lobby-")
"""The lobby, with the rules that it sums up."""


class Weight(NamedTuple):
    """In bytes, gzipped."""

    before_joining: int
    """The HTML, CSS and JavaScript with which the join form works."""
    day: int
    """The former, and all the other code that was asked for, but the lobby's and the staging's."""
    english: int
    """What a phone that speaks it adds to the day and the lobby."""
    lobby: int
    staging: int
    pictures: int
    """With the fonts, and all the rest."""
    third_parties: set[str]


def _gzipped(site, name):
    return len(gzip.compress((site / name).read_bytes(), 6))


def _weigh_join_form(beach, site, game):
    """Joins with the page and the files that its tags name. Any other code is held back until the seat is taken."""
    named = set(re.findall(r'(?:src|href)="/(assets/[^"]+)', (site / "index.html").read_text(encoding="utf-8")))
    phone, held = beach.handset(), []
    phone.page.route(
        re.compile(r"/assets/.+\.(js|css)$"),
        lambda route: route.continue_() if route.request.url.endswith(tuple(named)) else held.append(route),
    )
    phone.open(game).type("Ton prénom", "Yaël")
    wait_until(lambda: phone.page.title() and held)  # The game is asked for before the tap.
    phone.tap("Prendre une place")
    wait_until(lambda: "revisions" in phone.stored())
    phone.page.unroute_all(behavior="ignoreErrors")
    phone.is_at("Sur la plage")
    return sum(_gzipped(site, name) for name in {"index.html", *named})


def _weigh_english(beach, site, player):
    phone = beach.handset_of(player, locale="en-GB")
    phone.tap("My secrets")
    phone.page.wait_for_function("performance.getEntriesByType('resource').some(({name}) => /lobby-/.test(name))")
    phone.page.wait_for_load_state("networkidle")
    asked = phone.page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    names = {url.removeprefix(f"{beach.url}/") for url in asked if "/english-" in url}
    return sum(_gzipped(site, name) for name in names if not STAGING.match(name))


def weigh_first_visit(beach, site):
    """The game has the `trip` preset and a house rule."""
    before_joining = _weigh_join_form(beach, site, beach.lobby(NAMES[:1])[0].game)
    meneur, (_, reader, *_) = beach.lobby(NAMES[:4])
    meneur.act("configure", settings={"preset": "trip", "alibis": True, "house_rules": {"blank_ballot": True}})
    phone, asked = beach.handset(service_workers="allow"), set()
    phone.context.on("request", lambda request: asked.add(request.url))
    phone.join(meneur.game, "Zoé")
    meneur.act("deal")
    look_at_card(reader)
    phone.look_at_card()
    phone.vote("Ana")
    meneur.next()
    phone.never_mind("Le village a son Maire")
    phone.use_power("Ton testament", "Bob", card="Planchiste")

    own = {url for url in asked if url.startswith(f"{beach.url}/")}
    # The browser fetches these by itself, and doesn't report them.
    unreported = {"sw.js", "icon.svg", "manifest.webmanifest"}
    names = {url.removeprefix(f"{beach.url}/") or "index.html" for url in own} | unreported
    sizes = {name: _gzipped(site, name) for name in names}
    code = {name: size for name, size in sizes.items() if name.endswith((".html", ".css", ".js"))}
    lobby, staging = (sum(size for name, size in code.items() if part.match(name)) for part in (LOBBY, STAGING))
    pictures = sum(sizes.values()) - sum(code.values())
    day, english = sum(code.values()) - lobby - staging, _weigh_english(beach, site, reader)
    return Weight(before_joining, day, english, lobby, staging, pictures, asked - own)
