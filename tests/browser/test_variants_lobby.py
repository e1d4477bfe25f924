"""A meneur picks variants, the lobby reads them, and the next game reuses them."""

from playwright.sync_api import expect

from tests.browser.beach import NAMES


def test_variants_are_chosen_told_and_reused(beach):
    meneur, players = beach.lobby(NAMES[:8])
    phone = beach.handset_of(meneur)
    phone.choose("Variantes")
    for variant in ("Cartes cachées", "Transfuge"):
        phone.top.get_by_role("checkbox", name=variant).check()
    phone.sees("elle ne vaut que pour le jeu sans variantes")

    guest = beach.handset_of(players[1])
    guest.sees("Qui tombe garde sa carte secrète", "un Moniteur y voit un Planchiste")
    guest.tap("Toutes les règles")
    guest.sees("Sa carte reste secrète jusqu’à la fin", "un Transfuge passe pour un Planchiste")
    expect(guest.top).not_to_contain_text("Loueur")

    code = phone.create("Ana")
    phone.open(code, "now", "start")
    phone.top.get_by_text("Reprendre les réglages d’une autre partie").tap()
    phone.sees("Cartes pour 8 joueurs", "Transfuge ×1", "Cartes cachées")
    phone.tap("Reprendre ces réglages")
    phone.sees("Cartes, règles et horaires repris.")
    phone.open(code)
    phone.sees("Cartes cachées, Transfuge")
