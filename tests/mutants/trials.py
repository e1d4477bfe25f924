"""Runs the tests that pytest has collected against each mutant, in a fork.

mutmut's own runner starts pytest again for each mutant, and leaves out properties and decorated functions.
"""

import gc
import os
import pickle
import signal
import sys
import time
import traceback
from collections import defaultdict
from types import FunctionType

import pytest
from coverage import Coverage

from tests.domain.village import CARDS, CLOCK, TO_VOTE, Village
from tests.support.root import ROOT

# A mutant may loop for ever. A test gets this many times the processor time that it needed, and two seconds.
PATIENCE = 10


def in_fork(work):
    """What `work(answer)` answers, which ends it. Nothing that it changes or caches reaches this process."""
    reading, writing = os.pipe()
    if (child := os.fork()) == 0:

        def answer(value):
            with os.fdopen(writing, "wb") as pipe:
                pickle.dump(value, pipe)
            os._exit(0)

        try:
            work(answer)
        except BaseException:
            traceback.print_exc()
        os._exit(1)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        reply = pipe.read()
    if os.waitpid(child, 0)[1] != 0:
        pytest.exit("A trial ended without an answer.")
    return pickle.loads(reply)


class Trials:
    def __init__(self, session, paths):
        self._session = session
        self._tests = {item.nodeid: item for item in session.items}
        self._files = {str(ROOT / path): path for path in paths}
        self._functions = {
            f"{self._files[found.__code__.co_filename]}::{found.__code__.co_qualname}": found
            for found in gc.get_objects()
            if type(found) is FunctionType and found.__code__.co_filename in self._files
        }
        modules = [module for module in sys.modules.values() if getattr(module, "__file__", None) in self._files]
        self._caches = {value for module in modules for value in vars(module).values() if hasattr(value, "cache_clear")}
        Village(CLOCK, CARDS, TO_VOTE)  # What a first game loads is then loaded once, and not in each fork.
        gc.freeze()
        self._seconds, self._reaching = in_fork(self._measure)

    def tests_of(self, mutant):
        """Those that reach it, the quickest first."""
        tests = {test for line in mutant.lines for test in self._reaching[mutant.path, line]}
        return sorted(tests, key=self._seconds.get)

    def killer(self, mutant, tests):
        """The first of these tests that fails on the mutant, if any."""

        def work(answer):
            mutant.plant_in(self._functions[mutant.place])
            self._session.config.pluginmanager.register(_OnFailure(lambda _: answer(running)))
            signal.signal(signal.SIGPROF, lambda *_: answer(running))
            for running in tests:
                signal.setitimer(signal.ITIMER_PROF, 2 + PATIENCE * self._seconds[running])
                self._run(running)
            signal.setitimer(signal.ITIMER_PROF, 0)
            answer(None)

        return in_fork(work) if tests else None

    def _run(self, test):
        # A cached result would hide the lines behind it from `_measure`, and a mutant of them from the test.
        for cache in self._caches:
            cache.cache_clear()
        item = self._tests[test]
        item.ihook.pytest_runtest_protocol(item=item, nextitem=None)

    def _measure(self, answer):
        """Without a mutant, every test must pass. Notes its processor time, and the lines that it runs."""

        def refuse(error):
            print(f"{running} fails without a mutant: {error.exconly()}", file=sys.stderr, flush=True)
            os._exit(1)

        self._session.config.pluginmanager.register(_OnFailure(refuse))
        coverage = Coverage(data_file=None, config_file=False, include=list(self._files))
        seconds, reaching = {}, defaultdict(list)
        with coverage.collect():
            for running in self._tests:
                coverage.switch_context(running)
                start = time.process_time()
                self._run(running)
                seconds[running] = time.process_time() - start
        for file, path in self._files.items():
            for line, tests in coverage.get_data().contexts_by_lineno(file).items():
                reaching[path, line] = [test for test in tests if test]
        answer((seconds, reaching))


class _OnFailure:
    """A plugin that acts before pytest writes a failure's report, which takes longer than most tests."""

    def __init__(self, act):
        self._act = act

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call):
        if call.excinfo and not call.excinfo.errisinstance(pytest.skip.Exception):
            self._act(call.excinfo)
        return (yield)
