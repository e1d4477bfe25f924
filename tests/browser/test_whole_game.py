"""Ten people and their phones, from the home page to the rematch, by taps."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.beach import NAMES, look_at_card
from tests.browser.handset import SPECIAL_CARDS


class Group:
    """Those without a phone vote by socket, and borrow one, one at a time, to use their card."""

    def __init__(self, beach, with_a_phone):
        self.beach, self.phones = beach, {name: beach.handset() for name in NAMES[:with_a_phone]}
        self.meneur = self.phones["Ana"]
        self.extras, self.cards, self.dead = {}, {}, set()

    def join(self, code):
        for name in NAMES[1:10]:
            if phone := self.phones.get(name):
                phone.open().type("Code de la partie", f" {code[:3].lower()}-{code[3:]}")
                phone.tap("Rejoindre")
                phone.join(code, name)
            else:
                self.extras[name] = self.beach.extra().join(code, name)

    def phone(self, name):
        if name not in self.phones:
            for borrower in self.extras.keys() & self.phones.keys():
                self.phones.pop(borrower).close()
            self.phones[name] = self.beach.handset_of(self.extras[name])
            self.phones[name].page.locator("h1").wait_for()
        return self.phones[name]

    def without_a_phone(self):
        return {name: extra for name, extra in self.extras.items() if name not in self.phones}

    def look_at_cards(self):
        self.cards = {name: phone.look_at_card() for name, phone in self.phones.items()}
        for name, extra in self.extras.items():
            look_at_card(extra)
            self.cards[name] = extra.card.capitalize().replace("Dehooke", "Déhooké")

    def named(self, card):
        return [name for name, held in self.cards.items() if held == card]

    def all_see(self, moment, *texts, deaths=None):
        """`deaths` gives, by name, what the others read and what the dead player reads."""
        for reader, phone in self.phones.items():
            phone.sees(*texts, *(own if name == reader else told for name, (told, own) in (deaths or {}).items()))
            phone.never_mind(moment)

    def all_vote(self, target, *, who_votes):
        for name, phone in self.phones.items():
            if name not in self.dead:
                phone.vote(who_votes if name == target else target)
        for name, extra in self.without_a_phone().items():
            if name not in self.dead:
                seats = {player["name"]: player["id"] for player in extra.public["players"]}
                extra.act("choose", power="vote", targets=[seats[who_votes if name == target else target]])

    def use_power(self, name, title, *targets, sees=()):
        phone = self.phone(name)
        phone.use_power(title, *targets, card=self.cards[name])
        phone.sees(*sees)
        phone.tap("Fermer")

    def decide(self, name, target):
        self.phone(name).tap(target, "Confirmer")


@pytest.mark.parametrize("with_a_phone", [2, pytest.param(10, marks=pytest.mark.full)])
def test_ten_players_with_all_eight_cards_play_to_victory(beach, with_a_phone):
    group = Group(beach, with_a_phone)
    phones, meneur = group.phones, group.meneur
    code = meneur.create("Ana")
    group.join(code)
    meneur.sees("10 joueurs")
    meneur.set_cards({"Planchiste": 2, **dict.fromkeys(SPECIAL_CARDS, 1)})
    expect(phones["Bob"].page.locator(".composition li")).to_have_count(8)
    meneur.press_next("Distribuer les cartes")

    group.look_at_cards()
    (wolf, other_wolf), (kite, other_kite) = group.named("Planchiste"), group.named("Kitesurfeur")
    moniteur, secouriste, dehooke, cupidon, croissant, wingfoiler = (group.named(card)[0] for card in SPECIAL_CARDS)

    group.all_vote(dehooke, who_votes=dehooke)
    meneur.press_next("Clore l’élection")
    group.all_see("Le village a son Maire", f"{dehooke} devient Maire.")

    # Night 1: a couple, an inspection, and a victim who is saved.
    group.phone(kite).tap(wolf, "J’ai fini")
    group.use_power(cupidon, "Ton couple", kite, other_kite)
    group.use_power(moniteur, "Ton inspection", wolf, sees=[f"{wolf} est Planchiste"])
    group.use_power(wolf, "Ta cible", moniteur, sees=[f"{other_wolf} · pas de cible"])
    group.use_power(other_wolf, "Ta cible", moniteur, sees=[f"{wolf} · cible : {moniteur}", f"{moniteur} (2 voix)"])
    group.use_power(kite, "Ton testament", cupidon)
    meneur.press_next("Clore la chasse")
    group.phone(secouriste).is_at("Fin de la nuit")
    group.use_power(secouriste, "Potion de vie", moniteur, sees=[f"La chasse vise {moniteur}."])
    group.phone(kite)
    meneur.press_next("Faire lever le jour")
    for name, phone in phones.items():
        phone.tap("Retourner la carte")
        if name == kite:
            phone.sees(other_kite)
        phone.tap(re.compile("C’est retenu"))
    for extra in group.without_a_phone().values():
        extra.act("flip", look="lovers")
        extra.act("put_away", look="lovers")
    group.all_see("Le jour se lève", "la nuit n’a fait aucune victime")

    # Day 2: the Croissant saves the one who is designated.
    meneur.press_next("Ouvrir le vote")
    group.all_vote(cupidon, who_votes=wolf)
    group.use_power(croissant, "Ton joker", cupidon)
    meneur.press_next("Clore le vote")
    group.all_see("Le verdict", f"Un Croissant sauve {cupidon}", f"{dehooke} (Maire, ×2)")
    meneur.press_next("Faire tomber la nuit")

    # Night 2: the Maire falls, shoots a lover and names a successor; the potion de mort takes a Planchiste.
    group.phone(wolf).is_at("La nuit")
    group.use_power(wolf, "Ta cible", dehooke)
    meneur.press_next("Clore la chasse")
    group.phone(secouriste).is_at("Fin de la nuit")
    group.use_power(secouriste, "Potion de mort", other_wolf)
    meneur.press_next("Faire lever le jour")
    lost = {name: (f"{name} n’a pas passé la nuit", "Tu n’as pas passé la nuit") for name in (dehooke, other_wolf)}
    group.all_see("Le jour se lève", deaths=lost)
    group.decide(dehooke, kite)
    shot, grief = (f"{dehooke} emporte {kite}", "t’emporte"), (f"{other_kite} meurt de chagrin", "Tu meurs de chagrin")
    group.all_see("Du nouveau", deaths={kite: shot, other_kite: grief})
    group.decide(dehooke, moniteur)
    group.all_see("Du nouveau", f"{moniteur} succède à {dehooke}")
    group.dead = {dehooke, other_wolf, kite, other_kite}
    group.phone(kite).sees("Tu n’es plus en jeu")
    expect(group.phone(kite).control("Mes secrets")).to_have_count(0)

    # Day 3: the Wingfoiler wins his bet.
    meneur.press_next("Ouvrir le vote")
    group.all_vote(wingfoiler, who_votes=wolf)
    group.phone(wingfoiler)
    meneur.press_next("Clore le vote")
    group.phone(wingfoiler).tap("Retourner ma carte")
    camp = group.phone(wingfoiler).page.get_by_text("Tu rejoins les").inner_text()
    group.phone(wingfoiler).tap(re.compile("C’est retenu"))
    group.all_see("Le verdict", f"{wingfoiler} était Wingfoiler")

    # Then the Planchistes sleep through their nights, and are voted out.
    pack = [wolf, wingfoiler] if "Planchistes" in camp else [wolf]
    for suspect in pack:
        for step in ("Faire tomber la nuit", "Clore la chasse", "Faire lever le jour"):
            meneur.press_next(step)
        group.all_see("Le jour se lève")
        meneur.press_next("Ouvrir le vote")
        group.phone(suspect)
        group.all_vote(suspect, who_votes=moniteur)
        meneur.press_next("Clore le vote")
        group.all_see("Le verdict", deaths={suspect: (f"Le village élimine {suspect}", "Le village t’élimine")})
        group.dead.add(suspect)

    for name, phone in phones.items():
        phone.is_at("Les Kitesurfeurs gagnent")
        phone.sees("Perdu pour cette fois" if name in (wolf, other_wolf) else "Tu as gagné")

    group.phone(kite).tap("Lire le récit, nuit par nuit")
    group.phone(kite).sees(
        f"{cupidon} forme un couple", f"{secouriste} donne sa potion de vie à {moniteur}.", "1 bon soupçon sur 1"
    )
    meneur.tap("Lancer la revanche")
    phones["Bob"].open(code).tap("Rejoindre la revanche")
    phones["Bob"].is_at("Sur la plage")
    phones["Bob"].sees("10 joueurs")
    assert phones["Bob"].code == meneur.code != code


def test_one_person_plays_a_trial_game_to_its_end(beach):
    phone = beach.handset()
    phone.create("Ana", trial=True)
    phone.press_next("Distribuer les cartes")
    phone.look_at_card()
    phone.sees("9 votes sur 10")
    press_on_to_the_end(phone)
    expect(phone.page.locator(".hands li")).to_have_count(10)
    expect(phone.page.locator("h1")).to_have_text(re.compile("gagne|Aucun camp"))


def press_on_to_the_end(phone):
    """Taps whatever the page puts forward: a moment's or a question's button, a card, or the next step."""
    forward = phone.page.locator("dialog footer .primary, .reveal .primary:enabled, .next-step:enabled, .hands").last
    for _ in range(400):
        if forward.evaluate("element => (element.click(), element.matches('.hands'))"):
            return
        phone.page.wait_for_timeout(50)
    raise AssertionError("the game doesn't end")
