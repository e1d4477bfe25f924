"""What a phone shows to a neighbour, and what it keeps."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.beach import ALL_EIGHT, NAMES, holders

CARD_WORDS = re.compile("kitesurfeur|planchiste(?!s)|moniteur|secouriste|d.hook|cupidon|croissant|wingfoiler", re.I)

# Where each block is and in what colours, which is all that shows from a metre away.
OUTLINE = """() => [...document.querySelectorAll(
    "dialog, dialog :is(.card-frame, .scroll, .tiles > *, .picker button, .state, footer > *)"
)].map((block) => {
    const {x, y, width, height} = block.getBoundingClientRect();
    const {color, backgroundColor, opacity} = getComputedStyle(block);
    return [x, y, width, height, color, backgroundColor, opacity];
})"""


def night_falls(beach, **settings):
    meneur, players = beach.dealt(NAMES[:10], ALL_EIGHT, meneur_plays=False, **settings)
    meneur.next()
    return meneur, players


def everything_on(phone):
    """The page and all that the phone keeps, less the public lists of the game's cards."""
    kept = re.sub(r'(composition|claimable)\\":.*?[}\]]', "", phone.stored())
    return f"{phone.page.locator('body').inner_html()} {phone.page.title()} {phone.page.url} {kept}"


def test_a_card_leaves_no_trace_once_it_is_put_away(beach):
    meneur, players = beach.lobby(NAMES[:4])
    meneur.act("deal")
    phone = beach.handset_of(players[1])
    phone.tap("Retourner ma carte")
    expect(phone.page.locator(".flipped")).to_be_visible()
    assert CARD_WORDS.search(everything_on(phone))
    phone.hide()
    expect(phone.page.locator(".flipped")).to_have_count(0)
    assert not CARD_WORDS.search(everything_on(phone))

    phone.show()
    phone.look_at_card()
    phone.vote("Ana")
    phone.page.reload()
    phone.is_at("Élection du Maire")
    assert not CARD_WORDS.search(everything_on(phone))


def test_a_secret_screen_closes_with_the_page_and_leaves_no_trace(beach):
    _, players = night_falls(beach)
    (moniteur,), (hunter, _) = holders(players, "moniteur"), holders(players, "planchiste")
    phone = beach.handset_of(moniteur)
    phone.is_at("La nuit")
    entries = phone.page.evaluate("history.length")
    phone.use_power("Ton inspection", hunter.name)
    phone.sees(f"{hunter.name} est Planchiste")
    phone.hide()
    expect(phone.page.locator("dialog")).to_have_count(0)
    assert not re.search(f"inspect|{CARD_WORDS.pattern}", everything_on(phone), re.I)
    assert phone.page.evaluate("history.length") == entries


def test_a_secret_choice_that_waits_for_the_network_is_not_stored(beach):
    _, players = night_falls(beach)
    phone = beach.handset_of(holders(players, "planchiste")[0])
    phone.tap("Mes secrets", "Ta cible", holders(players, "moniteur")[0].name)
    phone.context.set_offline(True)
    phone.tap("Valider")
    phone.sees("En attente du réseau")
    assert "outbox" in phone.stored()
    (parcel,) = phone.page.evaluate("JSON.parse(Object.entries(localStorage).find(([key]) => /outbox/.test(key))[1])")
    assert parcel.keys() == {"id", "device", "seq", "secret", "posted"}
    public = players[0].public
    assert parcel["posted"] == {"day": public["day"], "step": public["step"]["name"], "entry": public["news"][-1]["id"]}
    other_tab = phone.context.new_page()
    phone.page.close()
    phone.context.set_offline(False)
    other_tab.goto(phone.url)
    expect(other_tab.get_by_text("Nuit 1 · Un choix secret n’a peut-être pas compté")).to_be_visible()


def test_night_and_its_secret_screen_have_one_outline_for_every_card(beach):
    _, players = night_falls(beach)
    nights, outlines, downloads = set(), [], set()
    for player in {player.card: player for player in players}.values():
        phone = beach.handset_of(player)
        phone.is_at("La nuit")
        expect(phone.page.locator(".narration")).to_be_visible()  # Its words load last.
        nights.add(re.sub("|".join(NAMES) + r"|--hue: \d+|>\w<|\d+ h \d+", "", phone.page.locator("body").inner_html()))
        phone.open_secrets()
        assert not CARD_WORDS.search(phone.top.locator(".card-frame").inner_html())
        overview = phone.page.evaluate(OUTLINE)
        phone.top.locator("footer .primary").dispatch_event("click")  # To a choice, or else to the notebook.
        expect(phone.top.locator(".picker")).to_be_visible()
        outlines.append(overview + phone.page.evaluate(OUTLINE))
        assert outlines[-1] == outlines[0], player.card
        names = phone.page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
        downloads.add(frozenset(name for name in names if "/assets/" in name))
        phone.page.close()
    assert len(outlines) == 8
    assert len(nights) == len(downloads) == 1


@pytest.mark.parametrize("card", ["moniteur", "kitesurfeur"])
def test_with_alibis_a_claimed_card_answers_and_keeps_its_answer(beach, card):
    _, players = night_falls(beach, alibis=True)
    phone, target = beach.handset_of(holders(players, card)[0]), holders(players, "cupidon")[0].name
    phone.use_power("Ton inspection", target, card="Moniteur")
    phone.sees("Si ce n’est pas ta carte, tout dans ce cadre est inventé")
    answer = phone.page.get_by_text(f"Nuit 1 : {target} est").inner_text()
    assert card != "moniteur" or answer.endswith("Cupidon.")
    phone.page.reload()
    phone.open_secrets("Moniteur")
    phone.sees(answer)


def test_a_claim_needs_no_request_and_another_can_follow_a_choice(beach):
    _, (player, target, *_) = night_falls(beach, alibis=True)
    phone = beach.handset_of(player)
    phone.tap("Mes secrets")
    expect(phone.secret_line("Ton testament")).to_be_visible()
    phone.context.set_offline(True)
    phone.tap("Moniteur")
    expect(phone.secret_line("Ton inspection")).to_be_visible()

    phone.context.set_offline(False)
    phone.make_choice("Ton inspection", target.name)
    phone.sees(f"Nuit 1 : {target.name} est")
    phone.tap("Changer", "Planchiste")
    expect(phone.secret_line("Ta cible")).to_be_visible()
    expect(phone.secret_line("Ton inspection")).to_have_count(0)


def test_what_is_true_is_never_in_the_frame_that_may_be_invented(beach):
    _, players = night_falls(beach, alibis=True)
    (cupidon,), (lover, beloved) = holders(players, "cupidon"), holders(players, "kitesurfeur")
    cupidon.choose("link", lover, beloved)
    lover.choose("aim", cupidon)
    phone = beach.handset_of(lover)
    phone.open_secrets("Déhooké")
    true, invented = phone.top.locator(".true-choices"), phone.top.locator(".card-frame")
    expect(true).to_contain_text(f"{beloved.name} est ton âme sœur")
    expect(true).to_contain_text(f"C’est noté : {cupidon.name}.")
    expect(invented).to_contain_text("inventé")
    expect(invented).not_to_contain_text(re.compile(f"{beloved.name}|{cupidon.name}"))
    expect(true).not_to_contain_text("inventé")


def test_the_notebook_and_the_hunch_work_offline_and_with_no_card_claimed(beach):
    _, (player, friend, suspect, *_) = night_falls(beach, preset="trip", alibis=True)
    phone = beach.handset_of(player)
    phone.is_at("La nuit")
    phone.context.set_offline(True)
    phone.tap("Mes secrets")
    phone.secret_line("Ton carnet").tap()
    phone.tap(friend.name, suspect.name, f"{suspect.name} confiance", f"{suspect.name} doute")
    phone.secret_line("Ton soupçon").tap()
    phone.tap(f"{suspect.name} suspect", "Valider")
    phone.sees("En attente du réseau")

    phone.page.close()
    phone.context.set_offline(False)
    phone.page = phone.context.new_page()
    phone.open(player.game).sees(f"Soupçon noté : {suspect.name}")
    phone.tap("Mes secrets")
    phone.secret_line("Ton carnet").tap()
    expect(phone.top.locator(".picker small")).to_have_text(["confiance", "suspect"])
    phone.tap(f"{suspect.name} suspect", "Terminé")
    expect(phone.secret_line("Ton carnet")).to_contain_text("1 marque")
