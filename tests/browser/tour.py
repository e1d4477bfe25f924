"""One game that passes through every screen. It finds its way by routes and structure, so any language will do."""

from tests.browser.beach import ALL_EIGHT, advance_to, holders, look_at_card

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Safari/604.1"
TELEVISION = {"viewport": {"width": 1280, "height": 720}, "is_mobile": False, "has_touch": False}


def press(handset, selector, place=0):
    handset.top.locator(selector).nth(place).tap()


def close(handset):
    press(handset, ":scope > header .round")


class Tour:
    def __init__(self, beach, server, look, names, language, viewport):
        self.beach, self.server, self.look, self.names = beach, server, look, names
        self.options = {"storage": {"language": language}, "viewport": viewport}

    def run(self):
        self.entrance()
        self.beach.close()  # Its phones would go on drawing every change of the game.
        for stage in (self.lobby, self.election, self.night, self.day, self.desk, self.pages, self.end):
            stage()
        self.trial()

    def handset_of(self, extra, **options):
        return self.beach.handset_of(extra, **{**self.options, **options})

    def visit(self, handset, screen, showing, *route):
        self.look(handset.open(self.meneur.game, *route), screen, showing)

    def sleep_until(self, time):
        self.server.set_time(time)
        for handset in (self.pilot, self.guest, self.screen):
            handset.show()

    def entrance(self):
        look, handset = self.look, self.beach.handset(**self.options)
        look(handset.open(), "home", ".fan")
        look(handset.open("new"), "create", ".check")
        look(handset.open("rules"), "rules-alone", ".rule-card")
        look(handset.open("AAAAAA"), "unknown-game", ".trouble")
        self.meneur, self.players = self.beach.lobby(self.names)
        self.visit(handset, "join", "form")
        self.visit(handset, "reclaim", "main > form .primary", "seat", "AAAAAAAA")
        self.visit(handset, "way-back", "form + form", "seat")
        handset.open(self.meneur.game).page.locator("form:only-of-type input").fill(self.names[2])
        press(handset, ".primary")
        look(handset, "is-that-you", ".panel a.button")
        press(handset, ".primary")
        look(handset, "claim-sent", ".notice .code")
        self.visit(self.handset_of(self.meneur), "desk-claim", ".claim", "desk")
        press(handset, ".notice button")
        self.visit(self.beach.handset(**self.options, user_agent=f"{IPHONE} Instagram"), "chat-app", ".notice")

    def lobby(self):
        look, meneur = self.look, self.meneur
        self.pilot, self.guest = self.handset_of(meneur), self.handset_of(self.players[1])
        self.screen = self.handset_of(self.beach.extra().join(meneur.game, "Bar", play=False), **TELEVISION)
        look(self.guest, "lobby", ".chips")
        look(self.screen, "television-lobby", ".qr")
        self.prepare()
        self.visit(self.pilot, "pace", ".fields", "desk", "pace")
        press(self.pilot, "[type=radio]", 1)
        look(self.pilot, "pace-table", ".fields [type=number]")
        self.pilot.open(meneur.game)
        is_small = len(self.players) < 10
        meneur.act("compose", cards={"planchiste": 1, "dehooke": 1, "moniteur": 1} if is_small else ALL_EIGHT)
        meneur.act("configure", settings={"alibis": True})
        press(self.pilot, ".next-step")
        look(self.pilot, "confirmation", "dialog .forecast[role=status]")
        press(self.pilot, ".primary")

    def prepare(self):
        look, pilot = self.look, self.pilot
        self.visit(pilot, "guide-start", ".check", "now", "start")
        pilot.page.locator("form input").fill("Une semaine de vent à Dakhla")
        press(pilot, ".guide-moves .primary")
        pilot.page.locator("[type=search]").fill("da")
        look(pilot, "guide-where", ".places button")
        pilot.page.locator("[type=date]").fill("2027-07-06")
        self.visit(pilot, "trip", "p.forecast[role=status]", "now", "trip")
        self.visit(pilot, "lobby-meneur", ".preparation")
        self.visit(pilot, "cards", ".deck", "now", "cards")
        self.visit(pilot, "options", ".check", "now", "options")
        self.visit(pilot, "reserved-seats", ".reserving", "now", "seats")
        self.visit(pilot, "deal-time", ".reserving", "now", "deal")

    def election(self):
        look, guest = self.look, self.guest
        look(guest, "card-back", ".flip")
        press(guest, ".primary")
        look(guest, "card", ".flipped")
        self.players[1].card = self.players[1].ask("card")["card"]
        press(guest, ".primary")
        for player in (self.meneur, *self.players[2:]):
            look_at_card(player)
        (self.mayor,) = holders(self.players, "dehooke")
        for player in self.players[2:]:
            player.choose("vote", self.mayor)
        press(guest, ".picker button")
        look(guest, "election", ".choice-state button")
        self.meneur.next()
        look(guest, "elected", ".moment")
        close(guest)

    def night(self):
        look, guest = self.look, self.guest
        look(guest, "night", ".picker")
        hunter = holders(self.players, "planchiste")[0]
        self.victim = next(one for one in reversed(self.players) if one.card in ("kitesurfeur", "moniteur"))
        hunter.choose("hunt", self.victim)
        for cupidon in holders(self.players, "cupidon"):
            cupidon.choose("link", cupidon, *holders(self.players, "croissant"))
        for player in self.players[2:]:
            player.choose("hunch", hunter if player is not hunter else self.mayor)
        for card in ("planchiste", "moniteur"):
            press(guest, ".dock .row button")
            look(guest, "claim", ".claims")
            press(guest, ".claims button", self.meneur.public["claimable"].index(card))
            look(guest, f"secret-{card}", ".secret footer .primary")
            if card == "moniteur":
                press(guest, ".tiles button")
                look(guest, "notebook", ".secret .picker")
                press(guest, "footer .primary")
                press(guest, ".tiles button", 2)
                look(guest, "secret-choice", "p.state")
            close(guest)
        self.sleep_until("2027-07-04T09:01")
        advance_to(self.meneur, "morning")
        look(guest, "dawn", ".moment .died")
        close(guest)
        look(guest, "morning", ".died")
        with self.handset_of(self.victim) as dead:
            look(dead, "dead", ".died")

    def day(self):
        look, meneur = self.look, self.meneur
        self.sleep_until("2027-07-04T12:01")
        advance_to(meneur, "vote")
        voters = [player for player in self.players if player is not self.victim]
        mayor = self.handset_of(self.mayor)
        for place, voter in enumerate(voters[:-1]):
            if voter is not self.mayor:
                voter.choose("vote", self.mayor if place % 3 < 2 else voters[place + 1])
        look(mayor, "vote", ".picker")
        look(self.screen, "television-vote", "progress")
        self.visit(self.pilot, "desk", ".next-step", "desk")
        meneur.next()
        look(mayor, "verdict", ".moment .ballots")
        close(mayor)
        look(mayor, "decision", ".notice .picker")
        mayor.close()
        meneur.act("revive", member=self.mayor.id)

    def desk(self):
        look, pilot, meneur = self.look, self.pilot, self.meneur
        meneur.act("revive", member=self.victim.id)
        self.players[1].act("request_card")
        self.beach.extra().join(meneur.game, "Zoé")
        self.visit(pilot, "desk-calls", ".notice", "desk")
        self.visit(pilot, "desk-people", ".picker", "desk", "people")
        self.visit(pilot, "desk-person", ".menu h2 bdi", "desk", "people", str(self.players[2].id))
        press(pilot, ".entry-link", 1)
        press(pilot, ".primary")
        look(pilot, "seat-code", "dialog .qr")
        close(pilot)
        press(pilot, ".entry-link", 2)
        look(pilot, "rename", "dialog input")
        close(pilot)
        self.visit(pilot, "desk-twists", ".menu .hint", "desk", "twists")
        meneur.act("announce", text="Rendez-vous au ponton à midi.", at_dawn=True)
        self.visit(pilot, "desk-message", "blockquote", "desk", "message")
        self.visit(pilot, "desk-game", ".danger", "desk", "game")
        overseer = self.beach.extra().join(meneur.game, "Œil", play=False)
        meneur.act("appoint", member=overseer.id, co_meneur=True)
        eye = self.handset_of(overseer).open(meneur.game, "desk", "secrets")
        press(eye, "main .primary")
        look(eye, "desk-secrets", ".chapter")
        eye.close()

    def pages(self):
        look, meneur, player = self.look, self.meneur, self.players[1]
        advance_to(meneur, "vote")
        self.guest.close()
        guest = self.handset_of(player)
        guest.page.locator(".tabs").wait_for()
        meneur.act("give_hint")
        look(guest, "twist", ".moment .twist")
        close(guest)
        meneur.act("announce", text="Méfie-toi de qui parle le moins.", to=player.id)
        press(guest, ".notice button")
        look(guest, "letter", "dialog blockquote")
        close(guest)
        guest.context.set_offline(True)
        press(guest, ".picker button")
        look(guest, "offline", ".banners p + p")
        guest.context.set_offline(False)
        guest.page.locator(".choice-state button").wait_for()
        self.visit(guest, "players", ".roll", "players")
        self.visit(guest, "journal", ".piloted", "journal")
        self.visit(guest, "votes", "table", "journal", "votes")
        self.visit(guest, "rules", ".rule-card", "rules")
        self.visit(guest, "more", ".entry-link", "more")
        with self.handset_of(player, user_agent=IPHONE) as iphone:
            self.visit(iphone, "iphone", ".steps", "more")
        look(guest.open(), "home-with-games", ".panel .stack > .entry-link")
        self.guest = guest

    def end(self):
        meneur, guest = self.meneur, self.guest
        for hunter in holders(self.players, "planchiste"):
            meneur.act("eliminate", member=hunter.id)
        self.visit(self.pilot, "away", ".moment-away")
        close(self.pilot)
        self.look(self.pilot, "ending", ".hands")
        self.look(self.screen, "television-ending", ".tv-pages")
        guest.open(meneur.game)
        guest.page.locator(".moment .ended").wait_for()
        close(guest)
        self.visit(guest, "story", ".chapter", "story")
        meneur.act("hand_over", member=self.players[1].id)
        guest.page.locator(".moment").wait_for()
        close(guest)
        self.look(guest, "new-meneur", "dialog > button")
        press(guest, ":scope > button")
        self.look(guest, "new-meneur-code", "dialog .code")

    def trial(self):
        meneur = self.beach.extra().create(self.names[0], trial=True)
        meneur.act("deal")
        handset = self.handset_of(meneur)
        self.look(handset, "trial", ".flip")
        self.look(handset.open(), "home-with-trial", ".entry-link + .quiet")
