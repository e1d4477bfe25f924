"""Replays one seed of the fault simulation step by step, or runs many."""

import argparse
import logging
import time
from collections import Counter

from tests.faults.simulation.playthrough import simulate
from tests.faults.simulation.stores import STORES, stores_for

parser = argparse.ArgumentParser(prog="python -m tests.faults.simulation", description=__doc__)
parser.add_argument("--seed", type=int, default=0, help="the first seed")
parser.add_argument("--games", type=int, default=1, help="with more than one, prints a tally and no steps")
parser.add_argument("--store", choices=STORES, help="by default, seeds take them in turn")
options = parser.parse_args()

logging.disable()  # A push that fails is logged, with the real time.
tally = Counter()
for seed in range(options.seed, options.seed + options.games):
    stores = STORES[options.store]() if options.store else stores_for(seed)
    tally += simulate(seed, stores, print if options.games == 1 else None)
if options.games > 1:
    for (group, name), count in sorted(tally.items()):
        print(f"{count:9}  {group} {name}")
    print(f"{options.games} games, {time.process_time() / options.games * 1000:.0f} ms of CPU each")
