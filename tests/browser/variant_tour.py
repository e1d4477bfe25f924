"""The tour's second game: variants, the group's own words, stagings, a ghost and the ending."""

from domain.model.limits import MAX_EPITAPH_LENGTH
from tests.browser.beach import advance_to, holders, look_at_card, wait_until
from tests.browser.tour import Tour, close, press

CARDS = {"planchiste": 2, "bateau": 1, "local": 1, "transfuge": 1, "loueur": 1}
EPITAPH = "Un dernier bord, juste un, et je rentre avant que le vent ne tombe pour de bon. " * 2


def run_until(page, showing):
    def is_shown():
        page.clock.run_for(400)
        return page.locator(showing).count()

    wait_until(is_shown)


class VariantTour(Tour):
    def run(self):
        for stage in (self.variants, self.own_words, self.night, self.dawn, self.ghost, self.verdict, self.ending):
            stage()

    def variants(self):
        self.meneur, self.players = self.beach.lobby(self.names, meneur_plays=False)
        self.meneur.act("compose", cards=CARDS)
        self.meneur.act("configure", settings={"house_rules": {"hidden_cards": True, "blank_ballot": True}})
        later = self.beach.extra().create(self.names[0])
        storage = {**self.options["storage"], f"seat:{later.game}": {"code": later.game, "token": later.token}}
        self.pilot = self.handset_of(self.meneur, storage=storage)
        self.visit(self.pilot, "variants", ".variant-cards", "now", "variants")
        press(self.pilot.open(later.game, "now", "start"), ".reuse summary")
        self.look(self.pilot, "reuse", ".reuse button")

    def own_words(self):
        look, pilot, meneur = self.look, self.pilot, self.meneur
        guest = self.handset_of(self.players[0])
        look(guest, "lobby-variants", ".timetable")
        press(guest, ".tight .entry-link")
        press(guest, ".emojis button", 1)
        look(guest, "profile", ".emojis [aria-pressed=true]")
        for player in self.players:
            player.act("personalise", emoji="🦈", epitaph=EPITAPH[:MAX_EPITAPH_LENGTH])
        meneur.act("add_line", topic="death", text="La navette part sans {name}.")
        press(pilot.open(meneur.game, "desk", "narration"), "summary")
        look(pilot, "desk-narration", "details blockquote")
        for handset in (pilot, guest):
            handset.close()

    def night(self):
        meneur = self.meneur
        meneur.act("deal")
        for player in self.players:
            look_at_card(player)
        self.pack, (self.victim, self.mayor, *_) = (
            holders(self.players, card) for card in ("planchiste", "kitesurfeur")
        )
        self.mayor.choose("vote", self.mayor)
        advance_to(meneur, "hunt")
        self.pack[0].choose("hunt", self.victim)
        self.pack[0].act("signal", phrase="suspects_us", target=self.victim.id)
        hunter = self.handset_of(self.pack[1])
        press(hunter, ".dock .row button")
        self.look(hunter, "secret-pack", ".pack .signal")
        hunter.close()

    def dawn(self):
        self.guest = self.watch_the_next_step(self.victim, "last-night", {"roll-call": ".beach .up", "fate": ".told"})
        self.look(self.guest, "own-death", ".moment .died")
        close(self.guest)

    def ghost(self):
        look, ghost = self.look, self.guest
        look(ghost, "farewell", ".farewell")
        press(ghost, ".farewell .primary")
        press(ghost, ".questions .picker button")
        look(ghost, "ghost", ".questions .choice-state button")
        self.visit(ghost, "hidden-cards", ".composition + .hint", "players")
        press(ghost.open(self.meneur.game, "journal"), ".entry-head button")
        look(ghost, "share-dawn", ".share img")
        ghost.close()

    def verdict(self):
        self.meneur.act("eliminate", member=self.pack[1].id)
        advance_to(self.meneur, "vote")
        for voter in self.players:
            if voter not in (self.victim, *self.pack):
                voter.choose("vote", self.pack[0])
        beats = {"count": ".slip.double", "pack": ".unmasking", "victory": ".triumph"}
        self.guest = self.watch_the_next_step(self.mayor, "blank-ballot", beats)

    def ending(self):
        look, guest = self.look, self.guest
        look(guest, "victory", ".awards")
        press(guest, ".victory button")
        look(guest, "share-ending", ".share img")
        close(guest)
        self.visit(guest, "whole-story", ".chapter", "story")

    def watch_the_next_step(self, player, screen, beats):
        """Inspects the player's screen, and then each beat of the staging, with the phone's clock stopped."""
        handset = self.handset_of(player, watches=True)
        self.look(handset, screen, ".picker")
        page = handset.page
        # Far in the past, so that the phone takes the closing for the present.
        page.clock.install(time=0)
        page.clock.pause_at(60)
        self.meneur.next()
        for beat, showing in beats.items():
            run_until(page, showing)
            self.look(handset, f"staging-{beat}", showing)
        page.clock.resume()
        return handset
