"""A meneur who plays and a co-meneur mend what happens to a real group."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.beach import NAMES, advance_to, holders


@pytest.fixture
def voting(beach):
    """Day 2 of a game of eight, with the vote open."""
    meneur, players = beach.dealt(NAMES[:8], {"planchiste": 2})
    for player in players:
        player.choose("vote", meneur)
    advance_to(meneur, "vote")
    return meneur, players


def correct(pilot, name, title):
    pilot.tap("Pilotage")
    pilot.choose("Joueurs et spectateurs")
    pilot.tap(name)
    pilot.choose(title)


def confirm(pilot):
    pilot.tap("Confirmer")
    pilot.sees("C’est fait.")


def test_every_mishap_of_a_day_is_mended(beach, voting):
    meneur, players = voting
    ana, bob = beach.handset_of(meneur), beach.handset_of(players[1])
    wronged, forgetful, unlucky = [one for one in holders(players, "kitesurfeur") if one not in players[:2]][:3]
    witness = beach.handset_of(forgetful)

    bob.is_at("Vote du village")
    correct(ana, "Bob", "Nommer Bob co-meneur")
    confirm(ana)
    bob.never_mind("Tu es co-meneur")

    # A wrong verdict, undone by the co-meneur with its ballots as they stood.
    bob.vote(wronged.name)
    ana.tap("Partie")
    ana.press_next("Clore le vote")
    for phone in (ana, bob, witness):
        phone.sees(f"Le village élimine {wronged.name}")
        phone.never_mind("Le verdict")
    bob.tap("Pilotage")
    expect(bob.page.get_by_text("Tous les secrets")).to_have_count(0)
    bob.choose("Revenir en arrière")
    confirm(bob)
    bob.tap("Partie")
    for phone in (ana, bob, witness):
        phone.never_mind("Du nouveau")
        phone.sees("8 en jeu")
    bob.sees(f"Vote compté : {wronged.name}")

    # A forgotten card.
    witness.tap("Plus")
    witness.choose("J’ai oublié ma carte")
    ana.tap(re.compile("Pilotage Quelque chose t’attend"))
    ana.choose(f"{forgetful.name} a oublié sa carte")
    confirm(ana)
    witness.tap(re.compile("Partie"))
    assert witness.look_at_card() == "Kitesurfeur"

    # A lost phone: the old one is signed out, and the card stays shut.
    lost, borrowed = beach.handset_of(unlucky), beach.handset()
    lost.is_at("Vote du village")
    correct(bob, unlucky.name, "Téléphone perdu")
    bob.tap("Confirmer")
    borrowed.open().type("Code de la partie", bob.page.locator("dialog .code").inner_text().lower())
    bob.tap("Fermer")
    borrowed.tap("Rejoindre", "Jouer ici")
    borrowed.vote("Ana")
    lost.sees("Ta place est passée sur un autre appareil")

    # A revival.
    correct(ana, wronged.name, f"Éliminer {wronged.name}")
    confirm(ana)
    witness.never_mind("Du nouveau")
    correct(bob, wronged.name, f"Ressusciter {wronged.name}")
    confirm(bob)
    witness.sees(f"{wronged.name} revient en jeu")
    witness.never_mind("Du nouveau")

    # A coup de théâtre, staged whatever page a phone is on.
    witness.tap("Règles")
    ana.tap("Pilotage")
    ana.choose("Coups de théâtre")
    ana.choose("Bouteille à la mer")
    confirm(ana)
    hint = witness.page.get_by_role("dialog", name="Coup de théâtre").locator(".twist").inner_text()
    assert any(hunter.name in hint for hunter in holders(players, "planchiste"))
    witness.never_mind("Coup de théâtre")

    witness.tap("Journal")
    witness.sees(
        "Bob revient en arrière.",
        re.compile(f"Ana rouvre la carte d(e |’){forgetful.name}"),
        f"{unlucky.name} est passée sur un autre appareil.",
        f"Bob ressuscite {wronged.name}.",
        "Ana jette une bouteille à la mer.",
    )


def test_two_pilots_who_press_together_advance_one_step(beach, voting):
    meneur, players = voting
    meneur.act("appoint", member=players[1].id, co_meneur=True)
    ana, bob = beach.handset_of(meneur), beach.handset_of(players[1])
    for pilot in (ana, bob):
        pilot.tap(re.compile("Clore le vote"))
    bob.context.set_offline(True)
    for pilot in (bob, ana):
        pilot.tap("Confirmer")
    ana.never_mind("Le verdict")
    bob.context.set_offline(False)
    bob.never_mind("Le verdict")
    bob.sees("Trop tard")
    assert meneur.public["step"]["name"] == "evening"


def test_a_question_goes_with_the_step_that_it_was_about(beach, voting):
    meneur, _ = voting
    ana = beach.handset_of(meneur)
    ana.tap(re.compile("Clore le vote"))
    meneur.next()
    ana.never_mind("Le verdict")
    expect(ana.page.locator("dialog")).to_have_count(0)


def test_a_new_deal_and_a_hand_over_are_announced(beach):
    meneur, players = beach.dealt(NAMES[:4])
    bob = beach.handset_of(players[1])
    meneur.act("redeal")
    meneur.act("hand_over", member=players[1].id)
    bob.sees("Ana reprend les cartes", "Ana passe la main à Bob")
    bob.never_mind("Du nouveau")
    bob.tap("Plus tard")
    bob.press_next("Distribuer les cartes")
    assert bob.look_at_card()


def test_the_mayor_breaks_a_tie_for_two_places_one_at_a_time(beach, voting):
    meneur, players = voting
    meneur.act("set_places", contest="vote", places=2)
    tied = [player for player in holders(players, "kitesurfeur") if player is not meneur][:3]
    for voter, target in zip(tied, [*tied[1:], tied[0]], strict=True):
        voter.choose("vote", target)
    meneur.next()
    ana = beach.handset_of(meneur)
    ana.sees("tu en désignes une à la fois")
    for picked in tied[:2]:
        ana.tap(picked.name, "Confirmer")
        ana.sees(f"Ana tranche et désigne {picked.name}")
        ana.tap("Continuer")
    ana.sees("6 en jeu")


def test_the_clock_is_paused_extended_and_changed(beach, voting):
    meneur, players = voting
    ana, bob = beach.handset_of(meneur), beach.handset_of(players[1])
    ana.tap("Pilotage", re.compile(r"\+30"), "Confirmer")
    bob.sees("23:30")
    ana.tap("Mettre en pause", "Confirmer")
    bob.sees("La partie est en pause")
    expect(ana.page.locator("main .primary")).to_have_text("Reprendre la partie")
    ana.tap("Reprendre la partie", "Confirmer")
    ana.choose("Rythme et horaires")
    ana.type("Fin du vote", "10:00")
    ana.tap("Enregistrer")
    ana.sees("Les heures doivent se suivre")
    expect(ana.page.get_by_label("Fin du vote")).to_have_value("10:00")
    ana.type("Fin du vote", "21:15")
    ana.tap("Enregistrer")
    bob.sees("21:15")


def test_people_are_admitted_renamed_and_voted_for(beach, voting):
    meneur, players = voting
    ana, late = beach.handset_of(meneur), beach.handset().open(meneur.game)
    late.type("Ton prénom", "Zoé")
    late.tap("Demander une place")
    ana.tap(re.compile("Pilotage Quelque chose t’attend"))
    ana.choose("Zoé demande une place")
    confirm(ana)
    late.never_mind("Du nouveau")
    late.vote("Bob")

    correct(ana, "Bob", "Renommer Bob")
    ana.type("Nouveau prénom", " zoe ")
    ana.tap("Confirmer")
    ana.sees("Ce prénom est déjà pris")
    ana.type("Nouveau prénom", "Robert")
    ana.tap("Confirmer")
    late.sees("Vote compté : Robert")

    ana.choose("Voter à la place de Robert")
    ana.tap("Zoé", "Confirmer")
    late.sees("2 votes sur 9")
    assert players[1].own["offers"][0]["chosen"] == [meneur.public["players"][-1]["id"]]


def test_messages_reach_one_player_now_and_all_at_dawn(beach, voting):
    meneur, players = voting
    ana, bob = beach.handset_of(meneur).open(meneur.game, "desk", "message"), beach.handset_of(players[1])
    ana.type("Ton message", "<i>Pour toi</i>")
    ana.page.get_by_role("combobox").select_option(label="Bob")
    ana.tap("Envoyer", "Envoyer")
    bob.tap("Le lire à l’abri des regards")
    bob.sees("<i>Pour toi</i>")
    bob.tap("Continuer")

    ana.type("Ton message", "Café pour tous")
    ana.page.get_by_role("combobox").select_option(label="Tout le monde")
    ana.page.get_by_label("Attendre la prochaine aube").check()
    ana.tap("Envoyer", "Envoyer")
    ana.sees("Partiront à l’aube")
    advance_to(meneur, "morning")
    bob.sees("Café pour tous")


def test_a_meneur_without_a_seat_sees_the_night_and_changes_a_card(beach):
    meneur, players = beach.dealt(NAMES[:5], {"planchiste": 1}, meneur_plays=False)
    (hunter,), (prey, *_) = holders(players, "planchiste"), holders(players, "kitesurfeur")
    meneur.next()
    desk = beach.handset_of(meneur).open(meneur.game, "desk", "secrets")
    desk.tap("Montrer les secrets")
    hunter.choose("hunt", prey)
    desk.sees(f"{hunter.name} chasse {prey.name}.")
    desk.hide()
    expect(desk.page.locator(".card-art")).to_have_count(0)
    desk.show()

    correct(desk, prey.name, "Changer sa carte")
    desk.tap("Moniteur")
    confirm(desk)
    assert beach.handset_of(prey).look_at_card() == "Moniteur"


def test_the_meneur_recovers_the_game_on_another_phone_and_deletes_it(beach):
    old, new, guest = beach.handset(), beach.handset(), beach.handset()
    guest.join(old.create("Ana"), "Bob")
    old.choose("Autres réglages")
    old.tap("Voir mon code de secours")
    new.open().type("Code de la partie", old.page.locator(".code:not(.big)").inner_text())
    new.tap("Rejoindre", "Jouer ici")
    new.sees("Nouveau code de secours")
    new.tap("Plus tard", "Pilotage")
    old.sees("Ta place est passée sur un autre appareil")
    new.choose("La partie")
    new.tap("Supprimer la partie", "Confirmer")
    new.is_at("Planchistes")
    guest.sees("Cette partie n’existe plus")
