"""Nobody presses the button: the hours alone move the game on."""

from playwright.sync_api import expect

from tests.browser.beach import NAMES, holders


def test_two_days_pass_by_themselves_through_a_restart_in_the_night(beach, server):
    _, players = beach.dealt(NAMES[:6], {"planchiste": 1, "secouriste": 1}, meneur_plays=False)
    (hunter,), (victim, suspect, *others) = holders(players, "planchiste"), holders(players, "kitesurfeur")
    wolf, villager, sleeper = (beach.handset_of(player) for player in (hunter, others[0], others[1]))

    def time_comes(time):
        """With every page hidden, so that only the server's timers can act."""
        for phone in (wolf, villager):
            phone.hide()
        server.set_time(time)
        for phone in (wolf, villager):
            phone.show()

    sleeper.sees("Jusqu’à 23:00")
    sleeper.hide()
    villager.vote(others[0].name)
    time_comes("2027-07-03T23:01")
    for phone in (wolf, villager):
        phone.never_mind("Le village a son Maire")
        phone.sees("Nuit 1", "Jusqu’à demain 08:00")
    wolf.use_power("Ta cible", victim.name)
    wolf.tap("Fermer")

    server.close()
    villager.tap(hunter.name)
    villager.sees("1 action en attente du réseau")
    server.start()
    villager.sees(f"Soupçon noté : {hunter.name}")

    time_comes("2027-07-04T08:01")
    villager.is_at("Fin de la nuit")
    time_comes("2027-07-04T09:01")
    for phone in (wolf, villager):
        phone.sees(f"{victim.name} n’a pas passé la nuit")
        phone.never_mind("Le jour se lève")
        phone.sees("Jour 2", "Jusqu’à 12:00")

    time_comes("2027-07-04T12:01")
    villager.vote(suspect.name)
    wolf.use_power("Ta cible de ce soir", others[1].name)
    time_comes("2027-07-04T23:01")
    villager.sees(f"Le village élimine {suspect.name}")
    villager.never_mind("Le verdict")
    villager.sees("Nuit 2")
    time_comes("2027-07-05T08:01")
    time_comes("2027-07-05T09:01")
    villager.sees(f"{others[1].name} n’a pas passé la nuit")

    sleeper.show()
    story = sleeper.page.get_by_role("dialog", name="Depuis ta dernière visite")
    expect(story.locator(":is(.elected, .died) > div > p")).to_contain_text(
        [f"{others[0].name} devient Maire", victim.name, suspect.name, "Tu n’as pas passé la nuit"]
    )


def test_times_are_the_games_and_say_so_on_a_phone_that_is_elsewhere(beach):
    _, players = beach.dealt(NAMES[:4])
    phone = beach.handset_of(players[1], timezone_id="America/Fortaleza")
    phone.sees("Jusqu’à 23:00 (heure de Paris)")
    phone.tap("Journal")
    phone.sees("19:00 (heure de Paris)")


def test_the_last_evening_is_finished_at_the_table(beach):
    meneur, _ = beach.dealt(NAMES[:4], last_evening="2027-07-03")
    pilot = beach.handset_of(meneur).open(meneur.game, "desk")
    pilot.choose("Dernier soir : finir autour d’une table")
    pilot.tap("Confirmer")
    pilot.sees("Jusqu’à 19:03")
    assert meneur.public["settings"]["timing"]["pace"] == "table"
