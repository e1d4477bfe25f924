"""A real server and the people around it: some in a browser, and extras who speak the wire protocol."""

import itertools
from contextlib import ExitStack, closing
from time import sleep

from domain.balance.setup import SPECIAL_CARDS
from domain.cards import VARIANT_CARDS
from infra.local.database import FILE_NAME, Database
from tests.browser.handset import PATIENCE, Handset
from tests.support.local_server import HOST, exchange, open_socket, serving
from tests.support.rig import Phone, SetClock, paris

ALL_EIGHT = {"planchiste": 2, **{card: 1 for card in SPECIAL_CARDS if card not in VARIANT_CARDS}}
NAMES = ("Ana", "Bob", "Cléo", "Dan", "Élise", "Farid", "Gaëlle", "Hugo", "Inès", "Jules", "Kenza", "Léo")


class LocalServer(ExitStack):
    """Its clock stands still until a test moves it."""

    def __init__(self, data, **options):
        super().__init__()
        self.clock, self.port = SetClock(), 0
        self._data, self._options = data, options
        self.start()

    def start(self):
        self.port = self.enter_context(serving(self._data, port=self.port, environment=self.clock, **self._options))

    def set_time(self, time):
        """Returns once the timers that are due have fired.

        No socket lasts for hours: after a long jump, a handset must be shown again, as out of a pocket.
        """
        self.clock.time = paris(time)
        with closing(Database(self._data / FILE_NAME)) as database:
            wait_until(lambda: not database.run("SELECT 1 FROM timers WHERE at <= ?", self.clock.time))


def wait_until(condition):
    for _ in range(PATIENCE // 50):
        if condition():
            return
        sleep(0.05)
    raise AssertionError("it never came to pass")


class Extra(Phone):
    """Opens a socket for each message, so that it outlives a restart."""

    def __init__(self, port, number):
        super().__init__(None, number, HOST)
        self._port = port

    def send(self, message):
        with open_socket(self._port) as socket:
            reply = exchange(socket, message)
        self._view = reply.get("view", self._view)
        return reply

    @property
    def view(self):
        if self.game:
            self.request(self.message("hello", device=self.device))
        return self._view


class Beach(ExitStack):
    def __init__(self, browser, port):
        super().__init__()
        self.port, self.url = port, f"http://{HOST}:{port}"
        self._browser, self._numbers = browser, itertools.count(1)

    def handset(self, *, url=None, **options):
        return self.enter_context(Handset(self._browser, url or self.url, **options))

    def handset_of(self, extra, *, storage=None, **options):
        """Puts an extra's seat in a browser too, with the news so far already read."""
        news = extra.public["news"]
        seat = {"code": extra.game, "token": extra.token, "lastEntrySeen": news[-1]["id"] if news else 0}
        handset = self.handset(storage={f"seat:{extra.game}": seat, **(storage or {})}, **options)
        return handset.open(extra.game)

    def extra(self):
        return Extra(self.port, next(self._numbers))

    def lobby(self, names, *, meneur_plays=True):
        """The meneur, who takes the first name if they play, and the players."""
        meneur = self.extra().create(names[0] if meneur_plays else "Meneur", play=meneur_plays)
        guests = [self.extra().join(meneur.game, name) for name in names[meneur_plays:]]
        players = [meneur] * meneur_plays + guests
        for player, name in zip(players, names, strict=True):
            player.name = name
        return meneur, players

    def dealt(self, names, cards=None, *, meneur_plays=True, **settings):
        meneur, players = self.lobby(names, meneur_plays=meneur_plays)
        meneur.act("configure", settings=settings)
        meneur.act("compose", cards=cards)
        meneur.act("deal")
        for player in players:
            look_at_card(player)
        return meneur, players


def look_at_card(extra):
    extra.card = extra.act("flip", then={"type": "card"})["answer"]["card"]
    extra.act("put_away")


def holders(players, card):
    return [player for player in players if player.card == card]


def advance_to(meneur, step):
    while meneur.public["step"]["name"] != step:
        meneur.next()
