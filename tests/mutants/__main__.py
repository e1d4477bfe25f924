"""`python -m tests.mutants` plants small faults in the rules, one at a time, and exits with 1 if the tests miss one."""

import argparse
import json
import sys
import time
from collections import defaultdict

import pytest
from hypothesis import Phase, settings

from tests.mutants.planting import mutants_of
from tests.mutants.trials import Trials
from tests.mutants.verdict import EQUIVALENT, complaints, read_equivalent
from tests.support.root import ROOT

MUTATED = ("domain/cards", "domain/pace", "domain/rules")
TESTS = (ROOT / "tests/mutants/tests.txt").read_text("utf-8").splitlines()
KILLERS = ROOT / ".mutants_cache/killers.json"
TESTS_OF_AN_EQUIVALENT = 20
"""Enough to catch most entries that a change has made wrong. All of them would double the time of a run."""
PYTEST = ["--assert=plain", "--capture=sys", "-p", "no:terminal", "-p", "no:cacheprovider", "-p", "no:logging"]


def main():
    parser = argparse.ArgumentParser("python -m tests.mutants", description="See docs/development.md.")
    parser.add_argument("places", nargs="*", metavar="PLACE", help="a folder, a file or FILE::FUNCTION (default: all)")
    parser.add_argument("--tests", nargs="+", metavar="TEST", help="what to run, in place of tests.txt's")
    parser.add_argument("--survivors", action="store_true", help="skip the equivalent, and those killed last time")
    arguments = parser.parse_args()
    run = Run(tuple(arguments.places) or MUTATED, arguments.survivors)
    if not run.planted:
        parser.error(f"there is no mutant there: the places are in {', '.join(MUTATED)}")
    tests = arguments.tests or [line for line in TESTS if line and not line.startswith("#")]
    return pytest.main([*PYTEST, *tests], plugins=[run]) or run.report()


class Run:
    """A plugin that takes the place of pytest's loop over the tests."""

    def __init__(self, places, survivors_only):
        self._began = time.monotonic()
        files = [path.relative_to(ROOT).as_posix() for folder in MUTATED for path in (ROOT / folder).rglob("*.py")]
        self._paths = sorted(path for path in files if path.startswith(tuple(at.split("::")[0] for at in places)))
        mutants = (mutant for path in self._paths for mutant in mutants_of(path, lambda at: at.startswith(places)))
        self.planted = {mutant.name: mutant for mutant in mutants}
        listed = read_equivalent(EQUIVALENT.read_text("utf-8"))
        self._equivalent = {name: why for name, why in listed.items() if places == MUTATED or name.startswith(places)}
        self._earlier = json.loads(KILLERS.read_text("utf-8")) if KILLERS.exists() else {}
        self._skipped = {*listed, *filter(self._earlier.get, self._earlier)} if survivors_only else set()
        self._killers = {}

    def pytest_sessionstart(self):
        # Any failing example will do: shrinking it would only take time.
        settings.register_profile("mutants", settings.default, phases=[Phase.explicit, Phase.generate])
        settings.load_profile("mutants")

    def pytest_collectreport(self, report):
        if report.failed:
            pytest.exit(report.longreprtext)

    def pytest_keyboard_interrupt(self, excinfo):
        print(excinfo.value, file=sys.stderr)

    def pytest_runtestloop(self, session):
        trials = Trials(session, self._paths)
        for path in self._paths:
            left = [mutant for name, mutant in self.planted.items() if name not in self._skipped]
            self._try(trials, [mutant for mutant in left if mutant.path == path])
        return True

    def _try(self, trials, mutants):
        """A test that killed this mutant last time goes first, then those that killed others of its file."""
        kills = defaultdict(int)
        for mutant in mutants:
            last = self._earlier.get(mutant.name)
            tests = sorted(trials.tests_of(mutant), key=lambda test, last=last: (test != last, not kills[test]))
            if mutant.name in self._equivalent:
                tests = tests[:TESTS_OF_AN_EQUIVALENT]
            killer = self._killers[mutant.name] = trials.killer(mutant, tests)
            kills[killer] += 1
        if mutants:
            print(f"{mutants[0].path}: {len(mutants) - kills[None]} of {len(mutants)} killed", flush=True)
            KILLERS.parent.mkdir(exist_ok=True)
            KILLERS.write_text(json.dumps(self._earlier | self._killers, indent=0), "utf-8")

    def report(self):
        found = list(complaints(self.planted, self._killers, self._equivalent))
        alive = {name for name, killer in self._killers.items() if killer is None}
        left = alive - set(self._equivalent)
        print("", *found, sep="\n")
        print(
            f"{len(self._killers)} mutants in {time.monotonic() - self._began:.0f} s: "
            f"{len(self._killers) - len(alive)} killed, {len(alive - left)} equivalent, {len(left)} left"
        )
        return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
