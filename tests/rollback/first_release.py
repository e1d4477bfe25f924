"""Release 1.0.0's own code, from git."""

import os
import subprocess
import sys
from contextlib import contextmanager

from tests.support.root import ROOT

COMMIT = "8d3da0a"


def sources_of_1_0_0(folder):
    archive = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, capture_output=True)
    assert archive.returncode == 0, f"commit {COMMIT} is missing: in a shallow clone, run `git fetch --unshallow`"
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return folder


def text_in_1_0_0(path):
    return subprocess.check_output(["git", "show", f"{COMMIT}:{path}"], cwd=ROOT, encoding="utf-8")


def build_site(sources):
    """With this checkout's packages, so that nothing is downloaded."""
    frontend = sources / "frontend"
    (frontend / "node_modules").symlink_to(ROOT / "frontend" / "node_modules")
    subprocess.run(["npm", "run", "--silent", "build"], cwd=frontend, check=True)
    return sources / "infra" / "local" / "site"


@contextmanager
def serving_from(sources, data):
    """Yields the port of these sources' own server, which is killed on leaving."""
    command = [sys.executable, "-m", "tests.support.local_server", data]
    with subprocess.Popen(command, cwd=sources, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield int(server.stdout.readline())
        finally:
            server.kill()


def run_in(sources, script, given="", **variables):
    """What a script prints when it imports the game from these sources."""
    environment = os.environ | {"PYTHONPATH": str(sources)} | variables
    return subprocess.check_output([sys.executable, "-P", script], input=given, cwd=sources, env=environment, text=True)
