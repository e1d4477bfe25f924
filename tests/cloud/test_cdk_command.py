"""`npx cdk`, from a copy of the checkout in which nothing is set up."""

import os
import subprocess

import pytest

from tests.cloud.template import Template
from tests.infra.checkout import copy_of_checkout

pytestmark = pytest.mark.full


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    return copy_of_checkout(tmp_path_factory.mktemp("clone"))


def synth(clone, *options):
    # The flags of the make that runs the tests are not this one's.
    environment = {**os.environ, "UV_PYTHON_DOWNLOADS": "never", "MAKEFLAGS": ""}
    command = ["npx", "--yes", "cdk", "synth", "--no-notices", "--quiet", *options]
    return subprocess.run(command, cwd=clone, env=environment, capture_output=True, text=True)


@pytest.fixture(scope="module")
def template(clone):
    run = synth(clone)
    assert run.returncode == 0, run.stderr
    return Template(clone / "cdk.out")


def test_it_sets_itself_up_and_stages_the_real_bundle_and_site(template):
    for function in template.functions.values():
        module = function["Handler"].rpartition(".")[0].replace(".", "/")
        assert (template.code_of(function) / f"{module}.py").is_file()
    for upload in template.all("Custom::CDKBucketDeployment").values():
        assert (template.asset(upload["SourceObjectKeys"][0]) / "index.html").is_file()


def test_a_second_run_changes_nothing(clone, template):
    """Or every deploy would replace every function."""
    assert synth(clone).returncode == 0
    assert Template(clone / "cdk.out").raw == template.raw


def test_a_bad_option_is_named_without_a_traceback(clone):
    run = synth(clone, "-c", "domain=jeu.example.org")
    assert (run.returncode != 0, "Traceback" in run.stderr) == (True, False)
    assert "planchistes: domain needs certificate_arn" in run.stderr
