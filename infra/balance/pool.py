"""Many games at once, on every core. Each has its own seed, so the number of cores changes nothing."""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from domain.balance.setup import Setup
from infra.balance.simulation import Ending, simulate
from infra.balance.tally import Tally

Job = tuple[Setup, str]
"""What to play, and its seed."""
Play = Callable[[Sequence[Job]], list[Ending]]

_GAMES_A_TASK = 20


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play(jobs: Sequence[Job], workers: int | None = None) -> list[Ending]:
    """The endings, in the order of the jobs. Progress goes to stderr."""
    endings: list[Ending] = []
    for ending in _endings(jobs, min(workers or cores(), len(jobs))):
        endings.append(ending)
        _show_progress(len(endings), len(jobs))
    return endings


def measure(games: Mapping[Setup, range], seed: str, player: Play = play) -> dict[Setup, Tally]:
    """Plays each setup's games, which are numbered so that a later call can add new ones."""
    jobs = [(setup, f"{seed}/{_name(setup)}/{number}") for setup, numbers in games.items() for number in numbers]
    tallies = {setup: Tally() for setup in games}
    for (setup, _), ending in zip(jobs, player(jobs), strict=True):
        tallies[setup].add(ending)
    return tallies


def _name(setup: Setup) -> str:
    cards = ",".join(f"{card}={count}" for card, count in setup.cards.items())
    return "/".join((cards, str(setup.double_above), *setup.rules))


def _endings(jobs: Sequence[Job], workers: int) -> Iterator[Ending]:
    if workers <= 1:
        yield from (simulate(*job) for job in jobs)
        return
    # Ctrl-C is for this process alone, which then drops the tasks that have not begun.
    pool = ProcessPoolExecutor(workers, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        games_a_task = max(1, min(_GAMES_A_TASK, len(jobs) // (4 * workers)))
        yield from pool.map(simulate, *zip(*jobs, strict=True), chunksize=games_a_task)
    finally:
        pool.shutdown(cancel_futures=True)


def _show_progress(played: int, total: int) -> None:
    """One line that is rewritten on a terminal, and ten lines in a log."""
    on_terminal = sys.stderr.isatty()
    steps = 100 if on_terminal else 10
    if played * steps // total > (played - 1) * steps // total:
        end = "\r" if on_terminal and played < total else "\n"
        print(f"{played}/{total} games", end=end, file=sys.stderr, flush=True)
