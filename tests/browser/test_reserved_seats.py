"""Reserving a seat, dealing at a set time, and coming late."""

import re

from playwright.sync_api import expect

from tests.browser.beach import NAMES, Beach, LocalServer
from tests.browser.inspection import Inspector
from tests.support.rig import paris

NARROW = {"viewport": {"width": 320, "height": 640}}
SHARE_SHEET = "() => { navigator.share = async ({text}) => { window.shared = text } }"


def test_a_pilot_reserves_a_seat_and_sets_the_deal_and_its_link_brings_the_player_in(browser, tmp_path):
    inspect = Inspector("reserved-by-link")
    with LocalServer(tmp_path) as server, Beach(browser, server.port) as beach:
        server.set_time("2027-07-03T19:00")
        meneur, _ = beach.lobby(NAMES[:4])
        pilot = beach.handset_of(meneur, timezone_id="America/New_York", **NARROW).open(meneur.game, "now", "seats")
        pilot.type("Prénom de la personne attendue", "Zoé")
        pilot.tap("Réserver sa place")
        pilot.sees("aucune place réservée ne peut être Planchiste")
        inspect(pilot, "reserving", ".reservation")
        pilot.page.evaluate(SHARE_SHEET)
        pilot.tap(re.compile("Envoyer son lien"))
        route = pilot.page.evaluate("shared").split("/#/")[1]

        pilot.open(meneur.game, "now", "deal")
        pilot.type("Jour et heure (Paris)", "2027-07-03T19:30")
        pilot.tap("Programmer")
        pilot.sees("Distribution prévue")
        assert meneur.public["lobby"]["deal_at"] == paris("2027-07-03T19:30")
        inspect(pilot, "deal-time", "input")
        pilot.open(meneur.game).sees("Distribution des cartes dans", "places réservées comprises")
        inspect(pilot, "countdown", "[role=timer]")

        server.set_time("2027-07-03T19:31")
        zoe = beach.handset(**NARROW).open(route)
        zoe.is_at("Une place t’attend")
        inspect(zoe, "link", "button.primary")
        assert meneur.public["players"][-1]["away"]
        zoe.tap("Prendre ma place")
        zoe.look_at_card()
        assert meneur.public["players"][-1].keys() == {"id", "name"}
    assert not inspect.faults


def test_typing_a_reserved_name_leads_to_asking_a_pilot(beach):
    inspect = Inspector("reserved-by-name")
    meneur, _ = beach.lobby(NAMES[:4], meneur_plays=False)
    meneur.act("reserve_seat", name="Zoé")
    meneur.act("deal")
    pilot = beach.handset_of(meneur, **NARROW).open(meneur.game, "players")
    pilot.sees("Places réservées · 1", "pas encore là")
    inspect(pilot, "players", ".roll")
    pilot.open(meneur.game, "desk", "people", str(meneur.public["players"][-1]["id"])).sees("ne viendra pas")
    inspect(pilot, "corrections", ".reservation")

    zoe = beach.handset(**NARROW).open(meneur.game)
    zoe.type("Ton prénom", "zoe")
    zoe.page.keyboard.press("Enter")
    zoe.is_at("Une place t’attend")
    inspect(zoe, "asking", "form")
    zoe.tap("Demander ma place au meneur")
    pilot.open(meneur.game, "desk").sees("Quelqu’un demande la place réservée")
    inspect(pilot, "claim", ".claim")
    pilot.tap("Accepter")
    expect(zoe.control("Retourner ma carte")).to_be_visible()
    assert not inspect.faults


def test_a_pilot_is_told_why_a_timed_deal_failed(browser, tmp_path):
    inspect = Inspector("failed-deal")
    with LocalServer(tmp_path) as server, Beach(browser, server.port) as beach:
        server.set_time("2027-07-03T19:00")
        meneur, _ = beach.lobby(NAMES[:3])
        meneur.act("schedule_deal", at=paris("2027-07-03T19:30"))
        server.set_time("2027-07-03T19:31")
        pilot = beach.handset_of(meneur, **NARROW)
        failure = pilot.page.locator(".notice", has_text="La distribution prévue n’a pas eu lieu")
        expect(failure).to_contain_text("4")
        inspect(pilot, "failure", ".notice")
        pilot.tap("Compris")
        expect(failure).to_be_hidden()
    assert not inspect.faults
