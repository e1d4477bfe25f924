"""One game of twenty, filmed on a television and two phones. `pictures` makes the docs' pictures of it."""

import re
from collections import Counter

from domain.model.terms import MINUTE, SECOND
from functions.service.committing import GRACE
from tests.browser.beach import ALL_EIGHT, holders, look_at_card, wait_until
from tests.browser.tour import TELEVISION
from tests.support.rig import paris

PLAYERS = {
    "Camille": ("🪁", "Je vous avais dit de me faire confiance."),
    "Hugo": ("🦈", "Rendez ma 12 m² à ma mère."),
    "Inès": ("🦩", "Encore un bord et je rentre."),
    "Tom": ("🤙", "Tell them it was blowing forty knots."),
    "Maëlle": ("🐙", "J’avais dit de prendre la 9."),
    "Farid": ("😎", "Au moins, je ne rince pas le matos."),
    "Léa": ("🍍", "Gardez-moi du tajine."),
    "Jules": ("🚐", "Les clés du van sont dans ma combi."),
    "Kenza": ("🔥", "Je reviendrai avec le thermique."),
    "Nico": ("🦀", "C’était pourtant ma priorité."),
    "Océane": ("🐬", "Je dérive, donc je suis."),
    "Paul": (None, None),
    "Marie-Charlotte": ("🌈", "Personne n’a su écrire mon prénom."),
    "Quentin": ("🧀", "Qui a ma pompe ?"),
    "Romy": ("🦊", "Sans rancune. Enfin, presque."),
    "Sacha": ("🎸", None),
    "Emily": ("🐢", "Gone downwind."),
    "Yanis": ("⚡", "Le vent devait tenir jusqu’à 18 h."),
    "Zoé": ("🍉", "Même pas mal."),
    "Baptiste": ("⚓", "La météo annonçait 15 nœuds."),
}

FRENCH_PHONE = {"viewport": {"width": 390, "height": 780}}
ENGLISH_PHONE = {"viewport": {"width": 320, "height": 640}, "locale": "en-GB"}
BEAT = """() => {
    const stage = document.querySelector(".ceremony");
    return stage && {
        kind: stage.className.split("at-")[1],
        lasts: parseInt(stage.style.getPropertyValue("--beat")),
        isDouble: Boolean(stage.querySelector(".slip.double")),
    };
}"""
SLOW_BEAT = 1200
"""In milliseconds. Quicker beats are all alike, and aren't filmed."""


class Week:
    """Saves each frame as SCENE.SCREEN.png, for the frames that `is_wanted` accepts by that name."""

    def __init__(self, beach, server, folder, is_wanted):
        self.beach, self.server, self.folder, self.is_wanted = beach, server, folder, is_wanted
        self.screens = {}

    def play(self):
        self.lobby()
        self.election()
        self.grief()
        self.first_count()
        self.calm_night()
        self.tie()
        self.shot()
        self.ending()

    # The game

    def lobby(self):
        self.meneur = meneur = self.beach.extra().create("Camille", play=True, preset="trip")
        meneur.act("configure", settings={"name": "Dakhla entre amis"})
        self.players = [meneur, *(self.beach.extra().join(meneur.game, name) for name in list(PLAYERS)[1:])]
        for player, (emoji, epitaph) in zip(self.players, PLAYERS.values(), strict=True):
            player.act("personalise", emoji=emoji, epitaph=epitaph)
        meneur.act("compose", cards={**ALL_EIGHT, "planchiste": 4})
        self.watch("tv", self.beach.extra().join(meneur.game, "Bar", play=False), TELEVISION)
        self.french = self.watch("fr", meneur, FRENCH_PHONE)
        self.film("lobby")
        self.visit("cards", "now", "cards")

    def election(self):
        self.meneur.act("deal")
        self.french.tap("Retourner ma carte")
        self.film("card")
        self.meneur.card = self.meneur.ask("card")["card"]
        self.french.tap(re.compile("C’est retenu"))
        for player in self.players[1:]:
            look_at_card(player)
        self.living = list(self.players)
        self.pack = holders(self.players, "planchiste")
        self.mayor, self.ghost, self.lover, self.suspect, self.rival, *_ = holders(self.players[1:], "kitesurfeur")
        self.english = self.watch("en", self.ghost, ENGLISH_PHONE)
        self.vote({self.mayor: 11, self.pack[1]: 6})
        self.film("election")
        self.close("03T23:00", "elected")

    def grief(self):
        self.holder("cupidon").choose("link", self.ghost, self.lover)
        self.holder("moniteur").choose("inspect", self.pack[0])
        self.pack[0].act("signal", phrase="hunt", target=self.ghost.id)
        self.pack[1].act("signal", phrase="agree", target=None)
        self.hunt(self.ghost)
        self.film("night")
        self.go_to("04T08:00")
        self.close("04T09:00", "grief")
        self.english.tap("Haunt the beach")
        for player in self.living:
            player.act("flip", look="lovers")
            player.act("put_away", look="lovers")
        self.read_news("lovers")
        self.film("ghosts")

    def first_count(self):
        self.go_to("04T12:00")
        self.ghost.act("predict", about="vote", targets=[self.pack[0].id])
        self.vote({self.pack[0]: 7, self.suspect: 7, self.rival: 3})
        self.film("vote")
        self.visit("desk", "desk")
        self.close("04T23:00", "verdict")

    def calm_night(self):
        self.hunt(self.suspect)
        self.go_to("05T08:00")
        self.holder("secouriste").choose("save", self.suspect)
        self.close("05T09:00", "calm")
        self.visit("twists", "desk", "twists")
        self.meneur.act("give_hint")
        self.read_news("hint")

    def tie(self):
        self.go_to("05T12:00")
        wingfoiler = self.holder("wingfoiler")
        self.vote({self.suspect: 3, wingfoiler: 6, self.rival: 6})
        self.close("05T23:00", "tie")
        self.decide(self.mayor, wingfoiler, "tiebreak")
        look_at_card(wingfoiler)

    def shot(self):
        self.hunt(self.holder("dehooke"))
        self.go_to("06T08:00")
        self.close("06T09:00", "dawn")
        self.decide(self.holder("dehooke"), self.pack[1], "shot")

    def ending(self):
        self.meneur.act("set_places", contest="vote", places=2)
        self.read_news("twist")
        self.go_to("06T12:00")
        self.vote({self.pack[2]: 7, self.pack[3]: 5, self.suspect: 2})
        self.close("06T23:00", "two-places")
        self.film("ending")
        self.shoot("ending-whole", "fr", full_page=True)
        self.visit("story", "story")
        self.visit("story-whole", "story", full_page=True)
        television = self.screens["tv"].page
        television.set_viewport_size({"width": 1920, "height": 1080})
        for turn in range(television.locator(".tv-stage .tv-dots i").count()):
            television.clock.fast_forward(15 * SECOND)
            self.settle()
            self.shoot(f"ending-1080p-{turn}", "tv")

    # Its moves

    def holder(self, card):
        return holders(self.players, card)[0]

    def vote(self, ballots):
        """The Maire votes for the first candidate."""
        voters = sorted(self.living, key=lambda voter: (voter is not self.mayor, voter not in ballots))
        for candidate, amount in ballots.items():
            for voter in [voter for voter in voters if voter is not candidate][:amount]:
                voter.choose("vote", candidate)
                voters.remove(voter)

    def hunt(self, prey):
        for hunter in self.pack:
            if hunter in self.living:
                hunter.choose("hunt", prey)

    def go_to(self, time):
        self.wait_for(time)
        self.strike()

    def wait_for(self, time):
        """Up to the last instant of the step that closes at this day and time of the trip."""
        self.set_clock(paris(f"2027-07-{time}") + GRACE - 1)

    def strike(self):
        step = self.meneur.public["step"]["id"]
        self.server.clock.time += 1
        wait_until(lambda: self.meneur.public["step"]["id"] != step)

    def set_clock(self, time):
        self.server.clock.time = time
        for screen in self.screens.values():
            screen.hide()
            screen.show()
        self.settle()

    def close(self, time, scene):
        self.wait_for(time)
        self.stage(scene, self.strike)

    def decide(self, player, target, scene):
        self.set_clock(self.server.clock.time + 5 * MINUTE)
        self.stage(scene, lambda: player.act("decide", decision=player.public["decision"]["id"], target=target.id))

    # The camera

    def watch(self, name, extra, options):
        self.screens[name] = screen = self.beach.handset_of(extra, watches=True, **options)
        # While a clock is installed it reads 1970, which the first reply mustn't meet.
        screen.page.locator("nav").first.wait_for()
        screen.page.clock.install()
        return screen

    def settle(self):
        self.french.page.wait_for_timeout(700)

    def film(self, scene, **options):
        self.settle()
        for name in self.screens:
            self.shoot(scene, name, **options)

    def shoot(self, scene, name, **options):
        if self.is_wanted(frame := f"{scene}.{name}"):
            self.screens[name].page.screenshot(path=self.folder / f"{frame}.png", **options)

    def visit(self, scene, *route, **options):
        self.french.open(self.meneur.game, *route)
        self.settle()
        self.shoot(scene, "fr", **options)
        self.french.open(self.meneur.game)

    def stage(self, scene, move):
        """Stops the screens' clocks, makes the move, and takes each screen through its staging, beat by beat."""
        for screen in self.screens.values():
            screen.page.clock.pause_at(screen.page.evaluate("Date.now()") / SECOND + 0.5)
        move()
        self.settle()
        for name, screen in self.screens.items():
            self.follow(scene, name, screen.page)
            screen.page.clock.resume()
        alive = {player["id"] for player in self.meneur.public["players"] if not player.get("dead")}
        self.living = [player for player in self.living if player.id in alive]
        self.read_news(scene)

    def follow(self, scene, name, page):
        filmed = Counter()
        while page.locator(".curtain").count():
            page.clock.run_for(50)
            if not (beat := page.evaluate(BEAT)):
                continue
            if beat["lasts"] >= SLOW_BEAT or beat["isDouble"]:
                kind = "double" if beat["isDouble"] else beat["kind"]
                filmed[kind] += 1
                self.shoot(f"{scene}-{kind}-{filmed[kind]}", name)
            page.clock.fast_forward(max(1, beat["lasts"] - 50))

    def read_news(self, scene):
        self.film(f"{scene}-news")
        for screen in self.screens.values():
            for button in screen.page.locator(".moment footer .primary").all():
                button.click()
        self.film(f"{scene}-page")
