"""The package, built into a wheel and installed far from the checkout."""

import json
import re
import shutil
import subprocess
import sys
from urllib.request import urlopen

import pytest

from infra.cli.main import SUBCOMMANDS
from tests.infra.checkout import copy_of_checkout
from tests.support.local_server import HOST, exchange, open_socket
from tests.support.root import ROOT

pytestmark = pytest.mark.full

UV = ROOT / ".tools" / "bin" / "uv"


@pytest.fixture(scope="module")
def command(tmp_path_factory):
    source, home = copy_of_checkout(tmp_path_factory.mktemp("source")), tmp_path_factory.mktemp("home")
    subprocess.run([UV, "build", "--wheel", "--python", sys.executable, "--out-dir", home, source], check=True)
    subprocess.run([UV, "venv", "--python", sys.executable, home / "venv"], check=True)
    pinned = ["--constraints", source / "constraints.txt"]
    subprocess.run([UV, "pip", "install", "--python", home / "venv", *pinned, *home.glob("*.whl")], check=True)
    shutil.rmtree(source)
    return home / "venv" / "bin" / "planchistes"


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)


def output(*command):
    return subprocess.check_output(command, text=True)


@pytest.fixture
def port(command, tmp_path):
    serve = [command, "serve", "--host", HOST, "--port", "0", "--data", tmp_path]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield next(int(found[1]) for line in server.stdout if (found := re.search(rf"{HOST}:(\d+)", line)))
        finally:
            server.terminate()


def test_it_serves_the_built_site(port):
    def fetch(path):
        with urlopen(f"http://{HOST}:{port}{path}") as response:
            return response.read()

    files = re.findall(r'(?:href="|import\(`\.)(/[^"`]+)', fetch("/").decode())
    assert any(re.fullmatch(r"/assets/.+\.js", file) for file in files)
    assert all(map(fetch, files))


def test_it_serves_a_game_that_it_can_then_inspect(command, port, tmp_path):
    with open_socket(port) as socket:
        create = {"type": "create", "id": "m1", "token": "t" * 22, "device": "d", "name": "Zoé", "trial": True}
        code = exchange(socket, create)["view"]["public"]["code"]
    assert output(command, "inspect", code, "--data", tmp_path).startswith(f"Game {code}")


def test_it_plays_a_script(command):
    script = ROOT / "tests" / "scenarios" / "games" / "a-whole-game.game"
    assert output(command, "play", script) == f"{script}: ok\n"


def test_it_simulates(command):
    report = json.loads(output(command, "simulate", "--players", "8", "--games", "20", "--json"))
    assert (sum(report["cards"].values()), sum(report["results"].values())) == (8, pytest.approx(1))


def test_no_command_needs_the_deploy_extra(command):
    usage = output(command, "--help")
    assert [name for name in SUBCOMMANDS if name not in usage] == []
