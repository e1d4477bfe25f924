"""Synthesises the stack once for all tests, under cdk-nag: plain, with every option in two regions, and restored."""

import fcntl
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.cloud.template import REGION
from tests.support.root import ROOT

EVERY_OPTION = {
    "stage": "essai",
    "domain": "jeu.example.org",
    "certificate_arn": "arn:aws:acm:us-east-1:123456789012:certificate/0a1b2c3d-0000-4000-8000-000000000000",
    "hosted_zone_id": "Z0123456789ABC",
    "alarm_email": "meneur@example.org",
    "monthly_budget": "12",
    "passphrase": "vent de terre",
    "contact": "Zoé <zoe@example.org>",
    "keep_data": "false",
    "messages_per_second": "10000",
    "connections_per_second": "50",
    "daily_limit": "2.5",
    "access_logs": "true",
}
RESTORED = {
    "stage": "restored",
    "existing_table": "restored-games",
    **{name: EVERY_OPTION[name] for name in ("domain", "certificate_arn")},
}


def assembly(tmp_path_factory):
    """Its folder, which pytest-xdist's workers share."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "assembly"
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (done := folder / "done").exists():
            run = subprocess.run([sys.executable, "-m", __name__, folder], cwd=ROOT, capture_output=True, text=True)
            assert run.returncode == 0, run.stderr
            done.touch()
    return folder


def _synthesise(folder):
    from aws_cdk import App, Validations
    from cdk_nag import AwsSolutionsChecks

    from infra.cloud.options import read_options
    from infra.cloud.stack import GameStack

    site, bundle = folder / "site", folder / "bundle"
    for stand_in in (site, bundle):
        stand_in.mkdir(parents=True, exist_ok=True)
        (stand_in / "name").write_text(stand_in.name)
    shutil.copy(ROOT / "frontend" / "index.html", site)
    shutil.copy(ROOT / "frontend" / "public" / "icon.svg", site)
    app = App(outdir=str(folder), context=json.loads((ROOT / "cdk.json").read_text())["context"])
    Validations.of(app).add_plugins(AwsSolutionsChecks(app, write_suppressions_to_cloud_formation=True))
    for context in ({}, EVERY_OPTION, RESTORED):
        GameStack(app, read_options(context), site, bundle, REGION)
    GameStack(app, read_options({**EVERY_OPTION, "stage": "stockholm"}), site, bundle, "eu-north-1")
    app.synth()


if __name__ == "__main__":
    _synthesise(Path(sys.argv[1]))
