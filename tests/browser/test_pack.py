"""The pack agrees on its phones, and the story tells what it said."""

from tests.browser.beach import NAMES, advance_to, holders


def test_the_pack_sees_a_tie_and_signals_and_the_story_publishes_it(beach):
    meneur, players = beach.dealt(NAMES[:8], {"planchiste": 3}, meneur_plays=False, alibis=True)
    (me, first, second), (one, other, *_) = holders(players, "planchiste"), holders(players, "kitesurfeur")
    advance_to(meneur, "hunt")
    first.choose("hunt", one)
    second.choose("hunt", other)
    first.act("signal", phrase="suspects_us", target=one.id)

    phone = beach.handset_of(me)
    phone.open_secrets(card="Planchiste")
    phone.sees(f"Égalité entre {one.name} et {other.name}", f"{one.name} nous soupçonne")
    phone.top.get_by_label("Ton signal").select_option("spare")
    phone.top.get_by_label("De qui parles-tu").select_option(label=other.name)
    phone.tap("Envoyer le signal")
    phone.sees("Signal envoyé.", f"« Pas {other.name} »")

    meneur.act("stop")
    phone.never_mind("Du nouveau")
    phone.open(meneur.game, "story")
    phone.sees(f"{me.name}, aux Planchistes", f"Pas {other.name}")
