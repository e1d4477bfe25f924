"""A player's epitaph and a pilot's line, from their forms to the news of a death."""

from playwright.sync_api import expect

from tests.browser.beach import NAMES

EPITAPH = "<b>Encore</b> un bord"


def test_a_death_is_told_in_the_groups_own_words(beach):
    meneur, (_, bob, *_) = beach.lobby(NAMES[:8])
    player, pilot = beach.handset_of(bob), beach.handset_of(meneur)
    player.choose("Emoji et épitaphe")
    player.type("Ton épitaphe", EPITAPH)
    player.tap("🦈", "Enregistrer")
    expect(pilot.page.locator(".chips .avatar", has_text="🦈")).to_be_visible()

    pilot.open(meneur.game, "desk", "narration")
    pilot.type("Ta phrase", "La navette part sans ")
    expect(pilot.control("Ajouter")).to_be_disabled()
    pilot.tap("Insérer le prénom")
    pilot.sees("La navette part sans Ana")
    pilot.tap("Ajouter")
    pilot.sees("1 sur 40")

    meneur.act("compose", cards={"planchiste": 2})
    meneur.act("deal")
    meneur.act("eliminate", member=bob.id)
    watcher = beach.handset_of(beach.extra().join(meneur.game, "Zoé", play=False)).open(meneur.game, "journal")
    watcher.sees("Le meneur élimine Bob", "La navette part sans Bob", EPITAPH)

    pilot.top.get_by_text("Relire 1 épitaphe").tap()
    pilot.tap("Effacer", "Confirmer")
    expect(watcher.page.get_by_text(EPITAPH)).to_be_hidden()
