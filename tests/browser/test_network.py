"""Poor networks, pockets and wrong clocks."""

import re
import shutil
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from functions.protocol.frames import MAX_FRAME_BYTES
from infra.local.pages import BUILT_SITE
from tests.browser.beach import NAMES, Beach, LocalServer, advance_to, wait_until

# Sockets that still say that they are open, and lose what the test tells them to.
LOSSY_SOCKETS = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
    constructor(url) {
        super(url);
        sockets.push(Object.assign(this, window.nextSocket));
        window.nextSocket = undefined;
        this.addEventListener("message", (event) => this.deaf && event.stopImmediatePropagation());
    }
    send(text) {
        if (!this.mute) super.send(text);
    }
};"""

IS_KEPT = "async (name) => Boolean(await caches.match(`/assets/${name}`, {ignoreVary: true}))"


@pytest.fixture
def voting(beach):
    meneur, players = beach.dealt(NAMES[:5], {"planchiste": 1})
    advance_to(meneur, "vote")
    return meneur, players


def with_lossy_sockets(phone):
    phone.context.add_init_script(LOSSY_SOCKETS)
    phone.page.reload()
    return phone


def test_a_ballot_cast_offline_waits_and_then_counts(beach, voting):
    meneur, players = voting
    phone = beach.handset_of(players[1])
    phone.is_at("Vote du village")
    phone.context.set_offline(True)
    phone.tap("Ana")
    phone.sees("Hors ligne. Mis à jour il y a", "1 action en attente du réseau")
    assert meneur.public["voted"] == []
    phone.context.set_offline(False)
    phone.sees("Vote compté : Ana")
    assert meneur.public["voted"] == [players[1].id]


def test_offline_the_app_opens_on_its_last_state_with_the_ballot_still_waiting(beach, server, voting):
    meneur, players = voting
    phone = beach.handset_of(players[1], service_workers="allow")
    phone.is_at("Vote du village")
    phone.page.evaluate("navigator.serviceWorker.ready")
    phone.page.reload()
    assets = {file.name for file in (BUILT_SITE / "assets").iterdir()}
    french = {name for name in assets if not name.startswith(("english-", "Television-"))}
    wait_until(lambda: all(phone.page.evaluate(IS_KEPT, name) for name in french))
    assert not any(phone.page.evaluate(IS_KEPT, name) for name in assets - french)
    server.close()
    phone.tap("Cléo")
    phone.page.goto(phone.url)
    phone.is_at("Vote du village")
    phone.sees("Hors ligne. Mis à jour il y a", "1 action en attente du réseau")
    phone.tap("Règles")
    phone.sees("Qui gagne")
    phone.tap("Partie")
    server.start()
    phone.sees("Vote compté : Cléo")
    assert meneur.public["voted"] == [players[1].id]


def test_the_game_opens_offline_after_a_single_visit(beach, server, voting):
    _, players = voting
    phone = beach.handset_of(players[1], service_workers="allow")
    phone.is_at("Vote du village")
    phone.page.evaluate("navigator.serviceWorker.ready")
    phone.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
    server.close()
    phone.page.reload()
    phone.is_at("Vote du village")
    server.start()


def test_a_socket_that_died_in_a_pocket_is_replaced_on_resume(beach, voting):
    meneur, players = voting
    phone = with_lossy_sockets(beach.handset_of(players[1]))
    phone.vote("Ana")
    phone.page.evaluate("sockets.forEach((socket) => Object.assign(socket, {deaf: true, mute: true}))")
    meneur.next()
    phone.is_at("Vote du village")
    phone.show()
    # Sooner than a heartbeat or a missing reply would show it.
    expect(phone.page.get_by_text("Le village élimine Ana").first).to_be_visible(timeout=9_000)


def test_an_action_whose_reply_is_lost_is_sent_again_and_applied_once(beach, voting):
    meneur, _ = voting
    deadline = meneur.public["step"]["deadline"]
    phone = with_lossy_sockets(beach.handset_of(meneur)).open(meneur.game, "desk")
    phone.sees("0 vote sur 5")
    phone.page.evaluate("sockets.forEach((socket) => socket.deaf = true)")
    phone.tap("+15 min", "Confirmer")
    phone.sees("23:15")
    expect(phone.page.get_by_text("en attente du réseau")).to_have_count(0)
    assert meneur.public["step"]["deadline"] == deadline + 15 * 60_000


def test_a_reload_before_the_reply_to_a_join_makes_one_seat(beach):
    meneur, _ = beach.lobby(NAMES[:2])
    phone = with_lossy_sockets(beach.handset().open(meneur.game))
    phone.sees("Ana t’attend")
    watcher = beach.handset_of(meneur)
    phone.page.evaluate("sockets.forEach((socket) => socket.deaf = true)")
    phone.type("Ton prénom", "Zoé")
    phone.tap("Prendre une place")
    watcher.sees("3 joueurs")
    phone.page.reload()
    phone.sees("Tu as ta place")
    assert [player["name"] for player in meneur.public["players"]] == ["Ana", "Bob", "Zoé"]


@pytest.mark.parametrize("phone_time", ["2020-01-01T00:00:00Z", "2031-01-01T00:00:00Z"])
def test_a_phone_with_a_wrong_clock_counts_down_by_the_servers(beach, phone_time):
    meneur, players = beach.lobby(NAMES[:4])
    meneur.act("deal")
    phone = beach.handset(storage={f"seat:{meneur.game}": {"code": meneur.game, "token": players[1].token}})
    phone.page.clock.set_system_time(phone_time)
    phone.open(meneur.game).look_at_card()
    expect(phone.page.get_by_role("timer")).to_have_text(re.compile(r"^encore 4\sh$"))
    phone.vote("Ana")


def test_the_game_plays_over_plain_http_on_a_lan(beach, voting):
    _, players = voting
    phone = beach.handset_of(players[1], url=f"http://lan.test:{beach.port}")
    assert not phone.page.evaluate("isSecureContext")
    phone.vote("Ana")
    phone.tap("Plus", "Partager un résumé")
    phone.sees("Les notifications demandent une adresse en https")
    expect(phone.page.get_by_label("Copie ce texte")).to_have_value(re.compile("Jour 2"))


def test_a_new_release_reaches_an_open_page_and_waits_for_a_tap(browser, tmp_path):
    site = shutil.copytree(BUILT_SITE, tmp_path / "site")
    with LocalServer(tmp_path, site=site) as server, Beach(browser, server.port) as beach:
        _, players = beach.dealt(NAMES[:4])
        phone = beach.handset_of(players[1], service_workers="allow")
        phone.page.evaluate("navigator.serviceWorker.ready")
        phone.page.reload()
        (release,) = phone.page.evaluate("caches.keys()")
        for name, old, new in (("sw.js", release, "next"), ("index.html", "<title>", "<title>New ")):
            (site / name).write_text((site / name).read_text(encoding="utf-8").replace(old, new), encoding="utf-8")

        phone.page.clock.set_system_time(datetime.now(UTC) + timedelta(hours=8))
        phone.show()
        expect(phone.control("Nouvelle version : recharger")).to_be_visible()
        phone.vote("Ana")
        phone.tap("Nouvelle version : recharger")
        expect(phone.page).to_have_title("New Planchistes")
        phone.sees("Vote compté : Ana")


def test_a_view_stored_by_a_release_with_other_wire_types_is_not_drawn(beach, voting):
    _, players = voting
    view = players[1].view
    del view["public"]["news"]
    phone = beach.handset(
        storage={f"seat:{players[1].game}": {"code": players[1].game, "token": players[1].token, "view": view}}
    )
    phone.open(players[1].game).never_mind("Depuis ta dernière visite")
    phone.vote("Ana")


def test_a_reply_too_long_for_one_frame_arrives_whole(beach, voting):
    meneur, players = voting
    phone = beach.handset_of(players[1])
    # A view holds only some of them, and a page of the journal all.
    texts = [f"{number} {'🌊' * 490}" for number in range(18)]
    for text in texts:
        meneur.act("announce", text=text)
    assert len("".join(texts).encode()) > MAX_FRAME_BYTES
    phone.open(meneur.game, "journal")
    expect(phone.page.locator("main blockquote")).to_have_text(texts)
