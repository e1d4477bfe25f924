"""All that release 1.0.0 let a program name can still be named. Its recorded conversation holds the replies."""

import argparse
import ast
import json
import re
import shlex
import subprocess
from importlib import import_module
from pathlib import Path

import pytest

from infra.cli.main import SUBCOMMANDS
from infra.cloud.options import read_options
from tests.rollback.first_release import COMMIT, text_in_1_0_0
from tests.support.root import ROOT

COMMAND_LINES = {
    "serve --host 127.0.0.1 --port 0 --data here": {"host": "127.0.0.1", "port": 0, "data": Path("here")},
    "serve": {"port": 8000},
    "play a.game b.game": {"files": [Path("a.game"), Path("b.game")]},
    "simulate --players 8": {"players": 8, "games": 1000, "seed": "0", "json": False},
    "simulate --players 8 --cards planchiste=2 --games 5 --double-above 6 --seed a --json": {"games": 5, "json": True},
    "smoke http://127.0.0.1:8000 --passphrase 'vent de terre'": {"passphrase": "vent de terre"},
    "inspect HPAWE9 --data here --secrets": {"game": "HPAWE9", "data": Path("here"), "secrets": True},
    "inspect HPAWE9 --stage prod": {"stage": "prod", "secrets": False},
    "export HPAWE9 --data here --output log": {"data": Path("here"), "output": Path("log")},
    "export HPAWE9 --stage prod": {"stage": "prod", "output": None},
    "settle HPAWE9 --data here": {"data": Path("here")},
    "settle HPAWE9 --stage prod": {"stage": "prod"},
}
CONTEXT = {
    "stage": "test",
    "domain": "jeu.example.org",
    "certificate_arn": "arn:aws:acm:us-east-1:123456789012:certificate/0a1b",
    "hosted_zone_id": "Z1",
    "alarm_email": "lea@example.org",
    "monthly_budget": 2.5,
    "passphrase": "vent de terre",
    "keep_data": False,
    "existing_table": "games",
    "messages_per_second": 100,
    "access_logs": True,
}
AMENDED_SCRIPTS = {"corrections-leave-deadlines", "undo-drops-later-choices"}
"""They pinned an undo that dropped too much."""


@pytest.mark.parametrize(("line", "meaning"), COMMAND_LINES.items(), ids=COMMAND_LINES)
def test_a_command_line_reads_the_same(line, meaning):
    arguments, parser = shlex.split(line), argparse.ArgumentParser()
    import_module(f"infra.cli.{arguments[0]}").add_to(parser.add_subparsers())
    assert arguments[0] in SUBCOMMANDS
    assert vars(parser.parse_args(arguments)).items() >= meaning.items()


def test_those_lines_hold_every_flag():
    search = ["git", "grep", "-ohE", '"--[a-z-]+"', COMMIT, "--", "infra/cli"]
    flags = set(shlex.split(subprocess.check_output(search, cwd=ROOT, text=True)))
    assert flags == {word for line in COMMAND_LINES for word in line.split() if word.startswith("--")}


@pytest.mark.parametrize("pattern", [r"^([a-z-]+):", r"^(\w+) \?="], ids=["targets", "variables"])
def test_make_has_its_targets_and_variables(pattern):
    makefiles = text_in_1_0_0("Makefile"), (ROOT / "Makefile").read_text("utf-8")
    then, now = (set(re.findall(pattern, text, re.MULTILINE)) for text in makefiles)
    assert then
    assert then <= now


def test_every_cdk_option_is_read():
    assert CONTEXT.keys() == set(re.findall(r"(\w+): .* = Field\(", text_in_1_0_0("infra/cloud/options.py")))
    options = read_options({key: json.dumps(value).strip('"') for key, value in CONTEXT.items()})
    assert options.model_dump().items() >= CONTEXT.items()


def test_every_cdk_option_keeps_its_default_and_its_range_but_the_throttle():
    def fields(source):
        declared = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.AnnAssign))
        return {node.target.id: ast.unparse(node) for node in declared}

    path = "infra/cloud/options.py"
    then, now = fields(text_in_1_0_0(path)), fields((ROOT / path).read_text("utf-8"))
    # Lowered to bound the bill, as the upgrade's steps in docs/hosting.md warn.
    then["messages_per_second"] = then["messages_per_second"].replace("Field(1000,", "Field(200,")
    assert then.keys() == CONTEXT.keys()
    assert then.items() <= now.items()


def test_its_scripts_are_still_played_as_they_were_written():
    changes = ["git", "diff", "--name-only", "--no-renames", "--diff-filter=DM", COMMIT, "--", "tests/scenarios/games"]
    changed = subprocess.check_output(changes, cwd=ROOT, text=True).split()
    assert {Path(name).stem for name in changed} == AMENDED_SCRIPTS


def test_every_word_of_its_scripts_manual_is_in_a_script_that_is_played():
    forms = re.findall(
        r"`(.+?)`", " ".join(re.findall(r"^\| (`.+?) \|", text_in_1_0_0("docs/scripts.md"), re.MULTILINE))
    )
    phrases = {re.split(r" [A-Z]", form)[0] for form in forms}
    scripts = (path.read_text("utf-8") for path in (ROOT / "tests" / "scenarios" / "games").glob("*.game"))
    played = re.sub(r"#.*", "", "\n".join(scripts))
    assert phrases >= {"cards", "expect result"}
    assert {phrase for phrase in phrases if not re.search(rf"\b{phrase}\b", played)} == set()


def wire_words(typescript):
    """Each field of each message, and each fixed value that a field or a named type may take."""
    words = set()
    for name, body in re.findall(
        r"^export (?:interface|type) (\w+) (\{.*?^\}|=.*?$)", typescript, re.MULTILINE | re.DOTALL
    ):
        for field, kind in re.findall(r"^(?:  (\w+)\??:|=) (.+);$", body, re.MULTILINE):
            words |= {(name, field, value) for value in ("", *re.findall(r"[\"'](\w+)[\"']", kind))}
    return words


def test_every_field_and_value_of_its_messages_remains():
    path = "frontend/src/protocol.ts"
    then = wire_words(text_in_1_0_0(path))
    assert then >= {("Create", "zone", ""), ("Reason", "", "locked"), ("Entry", "kind", "dawn")}
    assert then - wire_words((ROOT / path).read_text("utf-8")) == set()


def wire_fields(typescript):
    """Whether each field may be left out, and whether it may be null."""
    return {
        f"{name}.{field}": (bool(optional), kind.endswith("| null"))
        for name, body in re.findall(r"^export interface (\w+) \{(.*?)^\}", typescript, re.MULTILINE | re.DOTALL)
        for field, optional, kind in re.findall(r"^  (\w+)(\??): (.+);$", body, re.MULTILINE)
    }


def test_a_field_is_absent_or_null_only_where_it_could_be_variants_aside():
    path = "frontend/src/protocol.ts"
    then, now = wire_fields(text_in_1_0_0(path)), wire_fields((ROOT / path).read_text("utf-8"))
    # A pilot may now cast a blank ballot, and a game with a variant has no forecast. 1.0.0 could ask for neither.
    assert {field for field in then if then[field] != now[field]} == {"CastBallot.target", "Trip.fits"}
