"""`make rehearse`: deploys to an emulator of AWS, and plays there."""

import json
import shutil
import signal
import sys
from contextlib import contextmanager

from tests.rehearsal.brake import apply_and_release
from tests.rehearsal.checks import Failure, check, expect, run, say
from tests.rehearsal.emulator import emulator
from tests.rehearsal.first_deploy import deploy_and_smoke
from tests.rehearsal.releases import first_release, synthesise
from tests.rehearsal.stage import Stage
from tests.rehearsal.upgrade import upgrade_in_mid_game
from tests.support.root import ROOT

FOLDER = ROOT / "build" / "rehearsal"


def rehearse():
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir(parents=True)
    # A version manager's shim would not find it from the emulator's environment.
    node = run("node", "--print", "process.execPath").strip()
    with check("1.0.0 and this release synthesise"):
        old = synthesise(first_release(FOLDER / "1.0.0"), FOLDER / "old-assembly")
        new = synthesise(ROOT, FOLDER / "new-assembly")
    with _new_account("first-deploy", node) as stage:
        deploy_and_smoke(stage, new)
        apply_and_release(stage)
    with _new_account("upgrade", node) as stage:
        upgrade_in_mid_game(stage, old, new)
    shutil.rmtree(FOLDER)
    say("\nThe rehearsal passed. It ran on an emulator, not on AWS: docs/development.md says what it leaves out.")


@contextmanager
def _new_account(name, node):
    say(f"\n{name}")
    with emulator(FOLDER / name):
        stage = Stage(node)
        with check("cdk bootstrap"):
            stage.bootstrap()
        try:
            yield stage
        finally:
            (FOLDER / name / "functions.json").write_text(json.dumps(stage.logs(), indent=2))
        with check("the timer, the notifier and the brake logged no trouble"):
            expect(stage.troubles(), [])


if __name__ == "__main__":
    # The emulator is in a session of its own, so it only stops if this process unwinds.
    for ending in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, signal.default_int_handler)
    try:
        rehearse()
    except Failure as failure:
        sys.exit(f"rehearsal: {failure}\nIts files and logs are in {FOLDER}.")
    except KeyboardInterrupt:
        sys.exit("rehearsal: interrupted")
