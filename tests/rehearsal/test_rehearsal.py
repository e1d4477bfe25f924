"""The rehearsal's guards and adaptations, without the emulator."""

import os
import subprocess
import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.cloud import synthesis
from tests.cloud.template import Template
from tests.rehearsal.adaptations import adapted
from tests.rehearsal.checks import Failure
from tests.rehearsal.isolation import isolated
from tests.rehearsal.releases import first_release

CALL = """
import sys, botocore.session
botocore.session.get_session().create_client("sqs", endpoint_url=sys.argv[1] or None).list_queues()
"""


@contextmanager
def listener():
    """Its port, and the signature of each request."""
    signatures = []

    class Note(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            signatures.append(self.headers["Authorization"])
            self.send_response(200)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Note) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,)).start()
        try:
            yield server.server_port, signatures
        finally:
            server.shutdown()


def call(endpoint=""):
    return subprocess.run([sys.executable, "-c", CALL, endpoint], capture_output=True).returncode


def test_a_child_uses_none_of_the_users_aws_settings(tmp_path, monkeypatch):
    with listener() as (users, sent_to_users), listener() as (emulators, sent_to_emulators):
        theirs, config = f"http://127.0.0.1:{users}", tmp_path / "config"
        config.write_text(f"[profile mine]\nendpoint_url={theirs}\naws_access_key_id=mine\naws_secret_access_key=x\n")
        monkeypatch.setenv("AWS_CONFIG_FILE", str(config))
        monkeypatch.setenv("AWS_PROFILE", "mine")
        monkeypatch.setenv("AWS_ACCESS_KEY_ID", "mine")
        monkeypatch.setenv("AWS_ENDPOINT_URL_SQS", theirs)
        monkeypatch.setenv("HTTP_PROXY", theirs)
        with isolated(f"http://127.0.0.1:{emulators}", tmp_path):
            assert call() == 0
    assert sent_to_users == []
    assert ["Credential=rehearsal/" in signature for signature in sent_to_emulators] == [True]
    assert os.environ["AWS_PROFILE"] == "mine"


def test_a_request_for_another_host_is_stopped_and_fails_the_rehearsal(tmp_path):
    with (
        listener() as (port, sent),
        pytest.raises(Failure, match=f"localhost:{port}"),
        isolated(f"http://127.0.0.1:{port}", tmp_path),
    ):
        call(f"http://localhost:{port}")
    assert sent == []


def test_a_clone_without_the_first_release_is_told_how_to_get_it(tmp_path):
    subprocess.run(["git", "init", "--quiet", tmp_path / "clone"], check=True)
    with pytest.raises(Failure, match="git fetch --unshallow"):
        first_release(tmp_path / "1.0.0", tmp_path / "clone")


def test_the_template_changes_only_where_the_manual_says(tmp_path_factory):
    template = Template(synthesis.assembly(tmp_path_factory)).raw
    before, after = template["Resources"], adapted(template, "http://127.0.0.1:1")["Resources"]
    left_out = sorted(before[name]["Type"] for name in before.keys() - after.keys())
    changed = sorted(
        (resource["Type"], key)
        for name, resource in after.items()
        for key, value in before[name].get("Properties", {}).items()
        if resource["Properties"].get(key) != value
    )
    assert left_out == ["Custom::CDKBucketDeployment"] * 3 + ["Custom::S3AutoDeleteObjects"]
    assert changed == [
        ("AWS::ApiGatewayV2::Stage", "DefaultRouteSettings"),
        ("AWS::CloudWatch::Alarm", "Metrics"),
        *[("AWS::Lambda::Function", "Environment")] * 2,
    ]
