"""A short game against a live deployment, which uses each of its parts."""

import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPException
from urllib.parse import urljoin, urlsplit
from urllib.request import urlopen

from websockets import WebSocketException
from websockets.sync.client import ClientConnection, connect

from infra.admin.phone import PATIENCE, Phone, Unexpected

TIMER_PATIENCE = 240
"""In seconds: the shortest night, Scheduler's minute, and one to spare."""
MOST_PRESSES = 300

_SCRIPT = re.compile(r"""["'`](\.?/[\w/.-]+\.js)["'`]""")
"""The address of a script, in a tag or in the page's inline script."""


class Smoke:
    def __init__(self, passphrase: str | None, say: Callable[[str], None]) -> None:
        self._passphrase, self._say = passphrase, say
        self._sockets = ExitStack()
        self.failed: list[str] = []

    def run(self, url: str) -> None:
        with suppress(_Stopped):
            self._load_the_site(url)
        self.play(urljoin(url, "/ws").replace("http", "ws", 1))

    def play(self, socket_url: str) -> None:
        with self._sockets, suppress(_Stopped):
            self._play(socket_url)

    def _play(self, socket_url: str) -> None:
        with self._check("a socket opens"):
            meneur, spectator = Phone(self._connect(socket_url)), Phone(self._connect(socket_url))
        with self._check("a game is created"):
            meneur.enter("create", name="Essai", trial=True, passphrase=self._passphrase)
        try:
            with suppress(_Stopped), self._check("notifications have their key"):
                meneur.ask("push_key")
            with self._check("a spectator joins"):
                spectator.enter("join", game=meneur.public["code"], name="Témoin")
            with self._check("the deal reaches the spectator"):
                deal(meneur, spectator)
            self._say("...   waiting two or three minutes for a timer")
            with self._check("a timer closes the step"):
                await_step_after(meneur.public["step"]["id"], meneur, TIMER_PATIENCE)
            with self._check("the bots play to the end"):
                finish(meneur)
        finally:
            with self._check(f"game {meneur.public['code']} is deleted"):
                meneur.socket = self._connect(socket_url)  # The first may be what failed.
                _delete(meneur)

    def _load_the_site(self, url: str) -> None:
        with self._check("the site loads"), urlopen(url, timeout=PATIENCE) as page:
            if f"://{urlsplit(url).netloc}" not in page.headers.get("Content-Security-Policy", ""):
                raise Unexpected("its Content-Security-Policy doesn't name its socket")
            if not (scripts := _SCRIPT.findall(page.read().decode(errors="replace"))):
                raise Unexpected("its page has no script")
            for script in scripts:
                urlopen(urljoin(url, script), timeout=PATIENCE).close()

    def _connect(self, socket_url: str) -> ClientConnection:
        return self._sockets.enter_context(connect(socket_url, open_timeout=PATIENCE, close_timeout=1))

    @contextmanager
    def _check(self, what: str) -> Iterator[None]:
        try:
            yield
        except (Unexpected, OSError, HTTPException, WebSocketException) as error:
            self.failed.append(what)
            self._say(f"FAIL  {what}: {error}")
            raise _Stopped from error
        self._say(f"ok    {what}")


class _Stopped(Exception):
    """A check failed, and those that rest on it are skipped."""


def deal(meneur: Phone, spectator: Phone) -> None:
    """The bots elect their Maire at once, and a night never closes early."""
    lobby = meneur.public["step"]["id"]
    meneur.act("configure", settings={"timing": {"pace": "table", "table_minutes": {"election": 2, "hunt": 2}}})
    meneur.act("deal", step=lobby)
    await_step_after(lobby, spectator, PATIENCE)


def await_step_after(step: int, phone: Phone, seconds: float) -> None:
    """In silence: any request would settle the game, and hide a timer that never fires."""
    phone.wait(lambda _: phone.public["step"]["id"] != step, seconds, "the step didn't change")


def finish(meneur: Phone) -> None:
    meneur.act("configure", settings={"timing": {"pace": "manual"}})
    for _ in range(MOST_PRESSES):
        if meneur.public["outcome"]:
            return
        decision = meneur.public["decision"]
        meneur.act("next", step=meneur.public["step"]["id"], decision=decision and decision["id"])
    raise Unexpected(f"no result after {MOST_PRESSES} steps")


def _delete(meneur: Phone) -> None:
    meneur.act("delete")
    if meneur.request("peek", game=meneur.public["code"]).get("reason") != "unknown_game":
        raise Unexpected("it can still be found")
