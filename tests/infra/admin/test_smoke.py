import re
import socket
from contextlib import closing

import pytest

from domain.model.terms import MINUTE
from functions.ports import Unavailable
from functions.service.notifications import Notifications
from infra.admin import smoke
from infra.cli import smoke as command
from infra.local import gateway, pages
from infra.local.database import FILE_NAME, Database
from infra.local.timers import SqliteTimers
from tests.cloud.hosted import hosted
from tests.cloud.running_clock import RunningClock
from tests.support.local_server import serving

CHECKS = [
    "the site loads",
    "a socket opens",
    "a game is created",
    "notifications have their key",
    "a spectator joins",
    "the deal reaches the spectator",
    "a timer closes the step",
    "the bots play to the end",
    "the game is deleted",
]


class Operator:
    """Runs the command, and skips the minutes that it waits."""

    def __init__(self, planchistes, folder):
        self._planchistes, self.clock, self.said = planchistes, RunningClock(), []
        self.data, self.site = folder / "data", folder / "site"
        self.site.mkdir()
        (self.site / "index.html").write_text('<script type="module">import(`./app.js`)</script>')
        (self.site / "app.js").write_text("")

    def hear(self, line, flush):
        self.said.append(line)
        if line.startswith("..."):
            self.clock.time += 4 * MINUTE

    def smoke(self, port, *flags):
        return self._planchistes("smoke", f"http://127.0.0.1:{port}", *flags)

    def smoke_local_server(self):
        with serving(self.data, site=self.site, environment=self.clock) as port:
            return self.smoke(port)

    def checks(self, mark):
        lines = [line[6:] for line in self.said if line.startswith(mark)]
        return [re.sub(r"game [A-Z0-9]{6}", "the game", line) for line in lines]

    def records(self):
        with closing(Database(self.data / FILE_NAME)) as database:
            return [body for (body,) in database.run("SELECT body FROM records")]


@pytest.fixture
def operator(planchistes, tmp_path, monkeypatch):
    operator = Operator(planchistes, tmp_path)
    monkeypatch.setattr(command, "print", operator.hear, raising=False)
    monkeypatch.delenv(command.PASSPHRASE_VARIABLE, raising=False)
    return operator


def test_the_local_server_passes_and_keeps_only_a_tombstone(operator):
    assert operator.smoke_local_server() == (0, "", "")
    assert operator.checks("ok") == CHECKS
    assert ['"deleted"' in record for record in operator.records()] == [True]


def test_the_templates_handlers_pass_on_the_aws_adapters(operator, tmp_path_factory):
    with hosted(tmp_path_factory, site=operator.site, clock=operator.clock) as port:
        status = operator.smoke(port).status
    assert (status, operator.checks("ok")) == (0, CHECKS)


def test_a_timer_that_never_fires_is_named_and_the_game_still_deleted(operator, monkeypatch):
    monkeypatch.setattr(SqliteTimers, "arm", lambda timers, settle_timer: None)
    monkeypatch.setattr(smoke, "TIMER_PATIENCE", 1)
    assert operator.smoke_local_server() == (1, "", "planchistes: failed: a timer closes the step\n")
    assert operator.checks("FAIL") == ["a timer closes the step: the step didn't change within 1 s"]
    assert len(operator.records()) == 1


def test_a_missing_script_and_broken_notifications_do_not_stop_the_other_checks(operator, monkeypatch):
    def fail(*request):
        raise Unavailable

    (operator.site / "app.js").unlink()
    monkeypatch.setattr(Notifications, "serve", fail)
    assert operator.smoke_local_server().err == "planchistes: failed: the site loads; notifications have their key\n"
    assert len(operator.checks("ok")) == len(CHECKS) - 2


def test_a_policy_that_would_block_the_socket_fails(operator, monkeypatch):
    monkeypatch.setattr(pages, "content_security_policy", lambda origin: "default-src 'self'")
    assert operator.smoke_local_server().status == 1
    assert operator.checks("FAIL") == ["the site loads: its Content-Security-Policy doesn't name its socket"]


def test_the_gateways_own_error_is_quoted(operator, monkeypatch):
    error, send = '{"message": "Internal server error"}', gateway.Gateway.send
    monkeypatch.setattr(gateway.Gateway, "send", lambda self, posts: send(self, [(to, error) for to, _ in posts]))
    assert operator.smoke_local_server().status == 1
    assert operator.checks("FAIL") == [f"a game is created: the server said {error!r}"]


def test_the_passphrase_comes_from_its_flag_or_its_variable(operator, monkeypatch, tmp_path_factory):
    monkeypatch.setenv(command.PASSPHRASE_VARIABLE, "vent de terre")
    with hosted(tmp_path_factory, site=operator.site, clock=operator.clock, stage="essai") as port:
        assert operator.smoke(port, "--passphrase", "vent de mer").status == 1
        assert operator.checks("FAIL") == ["a game is created: refused: wrong_passphrase"]
        assert operator.smoke(port).status == 0


def test_a_server_that_is_down_fails_twice(operator):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        run = operator.smoke(silent.getsockname()[1])
    assert run == (1, "", "planchistes: failed: the site loads; a socket opens\n")


@pytest.mark.parametrize("typed", ["", "127.0.0.1", "ws://127.0.0.1", "http://127.0.0.1:port", "http://a:b@127.0.0.1"])
def test_what_is_no_sites_address_is_a_usage_error(planchistes, typed):
    run = planchistes("smoke", typed)
    assert (run.status, f"{typed!r} is not an address such as" in run.err) == (2, True)
