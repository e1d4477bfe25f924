"""What a player downloads, from the link to their first ballot and their first secret choice."""

import gzip
import re
from typing import NamedTuple

from tests.browser.beach import NAMES, wait_until

MOST_BEFORE_JOINING, MOST_CODE, MOST_PICTURES = 25_000, 50_000, 60_000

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


def weigh_first_visit(beach, site):
    """The game has the `trip` preset and a house rule."""
    before_joining = _weigh_join_form(beach, site, beach.lobby(NAMES[:1])[0].game)
    meneur, _ = beach.lobby(NAMES[:4])
    meneur.act("configure", settings={"preset": "trip", "alibis": True, "house_rules": {"blank_ballot": True}})
    phone, asked = beach.handset(service_workers="allow"), set()
    phone.context.on("request", lambda request: asked.add(request.url))
    phone.join(meneur.game, "Zoé")
    meneur.act("deal")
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
    return Weight(before_joining, sum(code.values()) - lobby - staging, lobby, staging, pictures, asked - own)
