"""A quiet first night, then a vote that the blank ballots tie."""

from tests.browser.beach import NAMES, advance_to, holders


def test_a_quiet_night_says_so_and_the_maire_sides_with_the_blank_ballots(beach):
    rules = {"quiet_first_night": True, "blank_ballot": True}
    meneur, players = beach.dealt(NAMES[:6], {"planchiste": 2}, meneur_plays=False, alibis=True, house_rules=rules)
    mayor, accused, *accusers = holders(players, "kitesurfeur")
    mayor.choose("vote", mayor)
    advance_to(meneur, "hunt")
    phone = beach.handset_of(mayor)
    phone.sees("Première nuit calme")
    phone.open_secrets(card="Planchiste")
    phone.sees("ce choix attend la deuxième nuit")

    advance_to(meneur, "vote")
    phone = beach.handset_of(mayor)
    phone.tap("Personne (vote blanc)")
    phone.sees("Vote blanc compté", "1 vote sur 6")
    for accuser in accusers:
        accuser.choose("vote", accused)
    meneur.next()

    phone = beach.handset_of(mayor).open(meneur.game, "journal", "votes")
    phone.sees("Vote blanc")
    phone.open(meneur.game, "now")
    phone.sees(f"Égalité entre le vote blanc et {accused.name}")
    phone.tap("Ne désigner personne", "Confirmer")
    phone.sees(f"{mayor.name} tranche et épargne {accused.name}")
