"""A wet thumb on the card and on the secret screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.beach import ALL_EIGHT, NAMES, advance_to, holders


@pytest.fixture
def night(beach):
    meneur, players = beach.dealt(NAMES[:10], ALL_EIGHT, meneur_plays=False)
    meneur.next()
    return meneur, players


def freeze_animations(phone):
    """However slow this machine is, a second tap then comes at once."""
    phone.context.new_cdp_session(phone.page).send("Animation.setPlaybackRate", {"playbackRate": 0})


def tap_twice(phone, name, first_tap_shows):
    box = phone.control(name).bounding_box()
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    phone.page.touchscreen.tap(*middle)
    phone.sees(first_tap_shows)
    phone.page.touchscreen.tap(*middle)


def chosen(extra, power, card=None):
    screen = extra.ask("screen", card=card)
    offers = [
        offer for panel in ("role", "personal") for offer in screen[panel]["offers"] + screen[panel]["more_offers"]
    ]
    return next(offer["chosen"] for offer in offers if offer["power"] == power)


def test_a_double_tap_does_not_put_the_card_away(beach):
    meneur, players = beach.lobby(NAMES[:4])
    meneur.act("deal")
    phone = beach.handset_of(players[1])
    freeze_animations(phone)
    tap_twice(phone, "Retourner ma carte", "Ton but")
    expect(phone.page.locator(".flipped")).to_be_visible()
    assert players[1].ask("card")["card"]


def test_a_double_tap_does_not_withdraw_a_choice(beach, night):
    (hunter, _), (prey,) = holders(night[1], "planchiste"), holders(night[1], "moniteur")
    phone = beach.handset_of(hunter)
    phone.tap("Mes secrets", "Ta cible", prey.name)
    phone.control("Valider").hover()
    freeze_animations(phone)
    tap_twice(phone, "Valider", "C’est noté")
    expect(phone.secret_line("Ta cible")).to_contain_text(prey.name)
    phone.tap("Cacher", "J’ai fini")
    expect(phone.page.locator("[aria-pressed=true]", has_text="J’ai fini")).to_be_visible()
    assert chosen(hunter, "hunt") == [prey.id]


def test_a_choice_that_is_left_unconfirmed_says_so(beach, night):
    (hunter, accomplice), (prey,) = holders(night[1], "planchiste"), holders(night[1], "moniteur")
    phone = beach.handset_of(hunter)
    phone.tap("Mes secrets", "Ta cible")
    expect(phone.control(accomplice.name)).to_have_css("text-decoration-line", "line-through")
    phone.control(accomplice.name).tap(force=True)
    phone.sees("Tu ne peux pas choisir ce nom ici")
    phone.tap(prey.name)
    phone.sees(f"À valider : {prey.name}.")
    phone.tap("Fermer")
    phone.sees("Ton dernier choix secret n’a pas été validé")


def test_the_screen_closes_with_its_step_and_shows_what_an_order_played(beach, night):
    meneur, players = night
    (hunter, _), (prey,), (secouriste,) = (holders(players, card) for card in ("planchiste", "moniteur", "secouriste"))
    phone = beach.handset_of(secouriste)
    phone.use_power("Ta consigne", prey.name)
    hunter.choose("hunt", prey)
    meneur.next()
    expect(phone.page.locator("dialog")).to_have_count(0)
    phone.tap("Mes secrets")
    expect(phone.secret_line("Potion de vie")).to_contain_text(f"C’est noté : {prey.name}.")
    phone.secret_line("Potion de vie").tap()
    phone.tap("Retirer")
    expect(phone.secret_line("Potion de vie")).to_contain_text("Rien de choisi")
    assert chosen(secouriste, "save") is None


def test_the_screen_does_not_reopen_for_someone_who_is_revived(beach, night):
    meneur, players = night
    (player,) = holders(players, "moniteur")
    phone = beach.handset_of(player)
    phone.tap("Mes secrets")
    meneur.act("eliminate", member=player.id)
    phone.never_mind("Du nouveau")
    meneur.act("revive", member=player.id)
    phone.never_mind("Du nouveau")
    expect(phone.page.locator("dialog")).to_have_count(0)


def test_with_alibis_a_convert_is_told_which_card_is_theirs_to_tap(beach):
    meneur, players = beach.dealt(NAMES[:10], {"planchiste": 2, "wingfoiler": 6}, meneur_plays=False, alibis=True)
    for convert in holders(players, "wingfoiler"):
        advance_to(meneur, "vote")
        holders(players, "planchiste")[0].choose("vote", convert)
        meneur.next()
        if convert.act("flip", then={"type": "card"})["answer"]["camp"] == "planchistes":
            break
    phone = beach.handset_of(convert)
    phone.tap("Retourner ma carte")
    phone.sees("Tu rejoins les Planchistes", "« Planchiste »")
    phone.tap(re.compile("C’est retenu"), "Mes secrets")
    phone.sees("touche la carte de ton nouveau camp")


def test_the_order_comes_first_and_a_poison_is_confirmed_by_name(beach, night):
    (secouriste,), (victim,) = (holders(night[1], card) for card in ("secouriste", "moniteur"))
    phone = beach.handset_of(secouriste)
    phone.open_secrets()
    expect(phone.top.locator(".secret-line b").first).to_have_text("Ta consigne")
    expect(phone.top.locator("footer .primary")).to_have_text("Ta consigne")
    phone.make_choice("Ta consigne", victim.name)
    expect(phone.top.locator("footer .primary")).to_have_text("Ton carnet")

    phone.secret_line("Potion de mort").tap()
    phone.tap(victim.name, "Valider")
    phone.sees(f"Empoisonner {victim.name} ?")
    assert chosen(secouriste, "poison") is None
    phone.tap(f"Oui, {victim.name}")
    expect(phone.secret_line("Potion de mort")).to_contain_text(f"C’est noté : {victim.name}.")
    assert chosen(secouriste, "poison") == [victim.id]


def test_a_choice_whose_target_has_died_says_so(beach, night):
    meneur, players = night
    (hunter, _), (gone, heir) = holders(players, "planchiste"), holders(players, "kitesurfeur")
    hunter.choose("hunt", gone)
    hunter.choose("testament", gone)
    hunter.choose("aim", heir)
    meneur.act("eliminate", member=gone.id)
    phone = beach.handset_of(hunter)
    phone.open_secrets()
    for title in ("Ta cible", "Ton testament"):
        expect(phone.secret_line(title)).to_contain_text(f"{gone.name} n’est plus en jeu")
    expect(phone.secret_line("Ton dernier tir")).to_contain_text(f"C’est noté : {heir.name}.")


def test_a_newcomer_is_taught_once_and_leaves_names_in_order_before_bed(beach):
    meneur, players = beach.dealt(NAMES[:10], ALL_EIGHT, meneur_plays=False, preset="trip", alibis=True)
    (moniteur,), (second, first), (third,) = (
        holders(players, card) for card in ("moniteur", "kitesurfeur", "croissant")
    )
    phone = beach.handset_of(moniteur)
    phone.sees("Toute autre ouvre un alibi")
    expect(phone.control("Ana")).to_be_in_viewport(ratio=1)
    phone.tap("Mes secrets", re.compile("Carte oubliée"))
    phone.sees("le meneur peut rouvrir ta carte")
    assert meneur.view["own"]["desk"]["card_requests"] == [moniteur.id]
    phone.page.reload()
    phone.sees("Qui veux-tu comme Maire")
    expect(phone.page.locator(".dock p, .dock .primary")).to_have_count(0)

    phone.vote(third.name)
    phone.sees("Prépare ta nuit")
    expect(phone.page.locator(".dock .primary")).to_have_text("Mes secrets")
    phone.tap("Mes secrets", "Moniteur")
    phone.make_choice("Ton inspection de ce soir", first.name, second.name, third.name)
    expect(phone.top.locator(".card-frame .secret-line")).to_have_count(1)
    assert chosen(moniteur, "inspect_tonight", "moniteur") == [first.id, second.id, third.id]
    phone.tap("Cacher")
    expect(phone.page.locator(".dock p, .dock .primary")).to_have_count(0)

    meneur.act("eliminate", member=first.id)
    meneur.next()
    phone = beach.handset_of(moniteur)
    expect(phone.page.locator(".dock .primary")).to_have_text("Mes secrets")
    phone.open_secrets("Moniteur")
    phone.sees(f"Choix joué à la tombée de la nuit : {second.name}.", f"{second.name} est Kitesurfeur")
    phone.tap("Cacher")
    expect(phone.page.locator(".dock .primary")).to_have_text("J’ai fini")


def test_a_new_deal_empties_the_notebook_of_a_phone_that_missed_the_lobby(beach):
    meneur, (player, suspect, *_) = beach.dealt(NAMES[:5], meneur_plays=False, preset="trip", alibis=True)
    phone = beach.handset_of(player)
    phone.tap("Mes secrets")
    phone.secret_line("Ton carnet").tap()
    phone.tap(suspect.name, "Terminé")
    phone.sees("1 marque")
    phone.page.goto("about:blank")

    meneur.act("redeal")
    meneur.act("deal")
    phone.open(player.game).look_at_card()
    phone.tap("Continuer", "Mes secrets")
    expect(phone.secret_line("Ton carnet")).to_contain_text("À qui te fier")


def test_the_mayor_alone_is_invited_to_rank_and_needs_no_card_for_it(beach):
    meneur, (mayor, second, first, *_) = beach.dealt(NAMES[:6], meneur_plays=False, preset="trip", alibis=True)
    first.choose("vote", mayor)
    advance_to(meneur, "vote")
    citizen, phone = beach.handset_of(first), beach.handset_of(mayor)
    citizen.sees("Qui veux-tu éliminer")
    expect(citizen.top).not_to_contain_text("classement")
    phone.choose("Maire, laisse ton classement")
    phone.sees("Touche des noms, dans l’ordre")
    phone.tap(first.name, second.name, "Valider")
    expect(phone.secret_line("Ton classement")).to_contain_text(f"{first.name}, sinon {second.name}")
    assert chosen(mayor, "prefer", "kitesurfeur") == [first.id, second.id]
