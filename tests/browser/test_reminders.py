"""Being told: notifications from the tap to the tray, the calendar, and the iPhone's way to its home screen."""

import json
import re

from playwright.sync_api import expect

from tests.browser.beach import NAMES, Beach, LocalServer, wait_until
from tests.browser.tour import IPHONE
from tests.functions.push.receiver import receiving

# Subscribing for real would call the browser's maker. Everything on either side of that call is the product's.
PUSH_MANAGER = """
const held = () => {
    const subscription = JSON.parse(sessionStorage.subscription ?? "null");
    return subscription && {...subscription, toJSON: () => subscription};
};
PushManager.prototype.getSubscription = async () => held();
PushManager.prototype.subscribe = async ({applicationServerKey}) => {
    sessionStorage.subscription ??= JSON.stringify(await subscribeAtReceiver(applicationServerKey));
    return held();
};"""

SHOWN = """async () => {
    const registration = await navigator.serviceWorker.ready;
    for (let tries = 0; tries < 300; tries++) {
        const [shown] = await registration.getNotifications();
        if (shown) return {title: shown.title, body: shown.body, tag: shown.tag, game: shown.data};
        await new Promise((resolve) => setTimeout(resolve, 100));
    }
}"""


def test_notifications_go_from_a_tap_to_the_tray_in_the_phones_language(whole_browser, tmp_path):
    with (
        receiving() as receiver,
        LocalServer(tmp_path, push_transport=receiver) as server,
        Beach(whole_browser, server.port) as beach,
    ):
        meneur, players = beach.lobby(NAMES[:4])
        phone = beach.handset_of(players[1], service_workers="allow", permissions=["notifications"])
        phone.context.expose_function("subscribeAtReceiver", lambda key: receiver.browser(key).subscription)
        phone.context.add_init_script(PUSH_MANAGER)
        phone.page.reload()
        phone.choose("Ne rate pas ton tour")
        phone.tap("Activer les notifications")
        phone.sees("Les notifications sont activées")
        (subscription,) = receiver.browsers.values()

        meneur.act("deal")
        pushed = subscription.next().content
        assert pushed["title"] == "Les cartes sont distribuées"
        tools = phone.context.new_cdp_session(phone.page)
        tools.send("ServiceWorker.enable")
        tools.send(
            "ServiceWorker.deliverPushMessage", {"origin": beach.url, "registrationId": "0", "data": json.dumps(pushed)}
        )
        assert phone.page.evaluate(SHOWN) == pushed

        phone.tap("English")
        wait_until(lambda: "en https://" in phone.stored())
        meneur.act("announce", text="Hello")
        assert subscription.next().content["title"] == "Plot twist!"


def test_the_calendar_has_the_days_hours_until_the_last_evening(beach):
    _, players = beach.dealt(NAMES[:4], last_evening="2027-07-04")
    phone = beach.handset_of(players[1], timezone_id="America/Fortaleza")
    phone.tap("Plus")
    with phone.page.expect_download() as started:
        phone.tap("Ajouter à mon calendrier")
    starts = re.findall(r"DTSTART:202707(\d\dT\d\d)0000Z", started.value.path().read_text(encoding="utf-8"))
    assert starts == ["03T20", "03T21", "04T07", "04T10", "04T20", "04T21"]


def test_a_reminder_for_the_chat_names_who_has_yet_to_vote(beach):
    meneur, players = beach.dealt(NAMES[:4])
    for player in players[:2]:
        player.choose("vote", meneur)
    phone = beach.handset_of(players[1], permissions=["clipboard-read", "clipboard-write"])
    phone.tap("Plus", "Partager un rappel")
    phone.sees("Copié")
    assert phone.page.evaluate("navigator.clipboard.readText()").replace("\xa0", " ").splitlines() == [
        "Planchistes · Élection du Maire. Jusqu’à 23:00.",
        "On attend Cléo et Dan.",
        f"{beach.url}/#/{meneur.game}",
    ]


def test_an_iphone_takes_its_seat_to_the_home_screen(beach):
    _, players = beach.dealt(NAMES[:4])
    safari, home_screen = beach.handset_of(players[1], user_agent=IPHONE), beach.handset(user_agent=IPHONE)
    safari.vote("Ana")
    safari.choose("Ne rate pas ton tour")
    safari.tap("Obtenir mon code")
    home_screen.open().type("Code de la partie", safari.page.locator("dialog .code").inner_text())
    home_screen.tap("Rejoindre", "Jouer ici")
    home_screen.sees("Vote compté : Ana")
    expect(home_screen.control("Retourner ma carte")).to_have_count(0)
