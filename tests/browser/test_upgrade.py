"""Release 1.0.0's own page, left open while this release takes its server's place."""

import re
import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from domain.cards import VARIANT_CARDS
from infra.local.pages import BUILT_SITE
from tests.browser.beach import NAMES, Beach, advance_to, holders, look_at_card
from tests.rollback.first_release import build_site, serving_from, sources_of_1_0_0
from tests.support.local_server import serving

MANUAL = {"pace": "manual"}
RELOAD = "Nouvelle version : recharger"
TABS = {"Joueurs": ".roll", "Journal": ".entries", "Règles": ".card-art", "Plus": ".entry-link"}
"""Each, with something that it shows once its code has loaded."""


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    return sources_of_1_0_0(tmp_path_factory.mktemp("1.0.0"))


@pytest.fixture(scope="module")
def old_site(sources):
    return build_site(sources)


@pytest.fixture
def site(old_site, tmp_path):
    return shutil.copytree(old_site, tmp_path / "site")


@pytest.fixture
def beach(browser, site, tmp_path):
    """This release's server, whose pages are 1.0.0's until the new site is uploaded."""
    with serving(tmp_path / "data", site=site) as port, Beach(browser, port) as beach:
        yield beach


def upload_over(site):
    """As on AWS, where the earlier release's files stay."""
    shutil.copytree(BUILT_SITE, site, dirs_exist_ok=True)


def with_service_worker(beach, extra):
    phone = beach.handset_of(extra, service_workers="allow")
    phone.page.wait_for_function("() => navigator.serviceWorker.controller")
    return phone


def runs(phone, site):
    """A release is known by its script's address or, when that is inline, by the hash in its policy."""
    mark = re.search(r'(?:src="/assets/|content="script-src )[^"]+"', (site / "index.html").read_text("utf-8"))[0]
    expect(phone.page.locator(f"[{mark}]")).to_be_attached()


def opens(phone, tabs):
    for tab, content in tabs.items():
        phone.tap(tab)
        phone.is_at(tab)
        expect(phone.page.locator(f"main {content}").first).to_be_visible()
    phone.tap("Partie")


def reads(phone, *texts):
    """The news that 1.0.0 shows over the page."""
    expect(phone.page.locator("dialog.moment")).to_be_visible()
    phone.sees(*texts)
    phone.tap("Continuer")


def test_a_game_begun_on_1_0_0_is_finished_on_its_page(browser, sources, old_site, tmp_path):
    with ExitStack() as stack:
        with serving_from(sources, tmp_path) as port:
            beach = stack.enter_context(Beach(browser, port))
            meneur, players = beach.dealt(NAMES[:5], {"planchiste": 1}, meneur_plays=False, timing=MANUAL)
            assert "looks" not in meneur.own
            (hunter,), (mayor, prey, *_) = holders(players, "planchiste"), holders(players, "kitesurfeur")
            desk, phone, idle = (beach.handset_of(one) for one in (meneur, hunter, mayor))
            opens(desk, TABS)
            opens(phone, TABS)
            phone.vote(mayor.name)
            idle.sees("1 vote sur 5")
        stack.enter_context(serving(tmp_path, port=port))

        desk.press_next("Clore l’élection")
        for one in (desk, phone, idle):
            reads(one, f"{mayor.name} devient Maire.")

        # This server has only its own files: a tab that wasn't loaded offers the reload that brings the new app.
        idle.tap("Joueurs", "Pas de réseau pour charger ceci. Réessayer")
        runs(idle, BUILT_SITE)
        idle.sees(prey.name)

        phone.tap("Mes secrets", prey.name, "Valider")
        phone.sees("C’est noté")
        phone.tap("Cacher")
        desk.press_next("Faire lever le jour")
        for one in (desk, phone):
            reads(one, f"{prey.name} n’a pas passé la nuit")
        desk.press_next("Ouvrir le vote")
        phone.vote(mayor.name)
        mayor.choose("vote", hunter)
        desk.press_next("Clore le vote")
        for one in (desk, phone):
            reads(one, f"Le village élimine {hunter.name}")
            one.is_at("Les Kitesurfeurs gagnent")
            runs(one, old_site)
        phone.sees("Perdu pour cette fois")


@pytest.mark.full
def test_when_hosted_it_loads_its_own_tabs_and_is_offered_the_new_app(beach, site, old_site):
    meneur, _ = beach.dealt(NAMES[:5], {"planchiste": 1})
    phone = with_service_worker(beach, meneur)
    upload_over(site)
    phone.show()
    expect(phone.control(RELOAD)).to_be_visible()
    opens(phone, TABS | {"Pilotage": ".entry-link"})
    runs(phone, old_site)
    phone.tap(RELOAD)
    runs(phone, BUILT_SITE)
    phone.vote("Bob")


@pytest.mark.full
def test_it_follows_a_game_with_the_preset_and_every_house_rule(beach, old_site):
    meneur, players = beach.lobby(NAMES[:7], meneur_plays=False)
    rules = dict.fromkeys(meneur.public["settings"]["house_rules"], True)
    meneur.act("configure", settings={"preset": "trip", "alibis": True, "timing": MANUAL, "house_rules": rules})
    meneur.act("compose", cards={"planchiste": 4})
    assert meneur.public["lobby"]["obstacle"] == "parity_at_deal"
    desk = beach.handset_of(meneur)
    desk.sees("C’est refusé.")
    meneur.act("compose", cards={"planchiste": 2, "cupidon": 1, "secouriste": 1})
    meneur.act("add_line", topic="death", text="{nom} a raté la navette.")
    for player in players:
        player.act("personalise", emoji="🦈", epitaph="Encore un bord")
    meneur.act("deal")
    for player in players:
        look_at_card(player)
    mayor, ghost, accused = holders(players, "kitesurfeur")
    (cupidon,), (secouriste,), pack = (holders(players, card) for card in ("cupidon", "secouriste", "planchiste"))
    phone = beach.handset_of(mayor)

    phone.vote(mayor.name)
    advance_to(meneur, "hunt")
    reads(phone, f"{mayor.name} devient Maire.")
    cupidon.choose("link", mayor, cupidon)
    for claim in ("Planchiste", "Cupidon", "Secouriste"):
        phone.tap("Révèle ton rôle", claim)
        expect(phone.top.locator(".facts")).to_be_visible()
        phone.tap("Fermer")

    # It can't draw the lovers' look, so its flip keeps that look for later.
    advance_to(meneur, "morning")
    phone.tap("Retourner ma carte")
    reads(phone, "la nuit n’a fait aucune victime")
    assert mayor.own["looks"] == ["lovers"]
    for player in (secouriste, *pack):
        player.act("flip", look="lovers")

    meneur.act("eliminate", member=ghost.id)
    assert "card" not in meneur.public["news"][-1]
    reads(phone, f"Le meneur élimine {ghost.name}.")
    grave = beach.handset_of(ghost)
    grave.sees("Tu n’es plus en jeu")
    advance_to(meneur, "vote")
    ghost.act("predict", about="vote", targets=[accused.id])
    mayor.choose("vote")
    for hunter in pack:
        hunter.choose("vote", accused)
    meneur.next()
    reads(phone, "Égalité")
    mayor.act("decide", decision=mayor.public["decision"]["id"], target=None)
    assert "nobody_picked" in [entry["kind"] for entry in meneur.public["news"]]
    reads(phone)
    reads(desk, "Le village a voté.")
    desk.open(meneur.game, "desk", "secrets").tap("Montrer les secrets")
    expect(desk.page.locator(".roll .card-art")).to_have_count(len(players))
    opens(desk, TABS | {"Pilotage": ".entry-link"})

    for player in (accused, secouriste):
        meneur.act("eliminate", member=player.id)
    assert meneur.public["outcome"]["finale"]
    for one in (phone, desk, grave):
        reads(one, "gagnent")
        expect(one.page.locator(".hands li")).to_have_count(len(players))
    phone.open(meneur.game, "story")
    phone.sees("Nuit 1, en secret")
    opens(phone, TABS)
    runs(phone, old_site)


@pytest.mark.full
def test_with_added_cards_it_keeps_its_look_and_reloads_into_the_new_app(beach, site):
    meneur, players = beach.lobby(NAMES[:6], meneur_plays=False)
    phone, desk = (with_service_worker(beach, one) for one in (players[0], meneur))
    upload_over(site)
    meneur.act("configure", settings={"alibis": True})
    meneur.act("compose", cards=dict.fromkeys(("planchiste", *VARIANT_CARDS), 1))
    meneur.act("deal")
    for player in players[1:]:
        look_at_card(player)

    # A player is held at the card's back, where no added card is drawn.
    phone.tap("Retourner ma carte")
    phone.sees("Recharge la page")
    victim = next(player for player in players[1:] if player.card in VARIANT_CARDS and player.card != "loueur")
    with desk.page.expect_event("pageerror"):
        meneur.act("eliminate", member=victim.id)
    phone.show()
    phone.tap(RELOAD)
    runs(phone, BUILT_SITE)
    phone.look_at_card()

    # A page without a seat does fail on that card. It still finds the new release, and takes it when put away.
    desk.show()
    expect(desk.control(RELOAD)).to_be_visible()
    desk.faults.clear()
    desk.hide()
    runs(desk, BUILT_SITE)
    desk.sees(f"élimine {victim.name}")
