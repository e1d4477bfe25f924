"""A week's game of 20 players who each look ten times a day for 3 minutes, from its counted calls."""

import gzip
from collections import Counter

from domain.model.limits import GAME_LIFETIME
from domain.model.terms import DAY, MINUTE
from infra.local.pages import BUILT_SITE
from tests.bench.bill import MB, PRICES, dollars, usage_of, usage_of_files
from tests.bench.figure import Figure
from tests.bench.metered_aws import metered_rig
from tests.bench.week import DAYS, LOOK, play_week
from tests.support.memory_dynamodb import size_of

STAYS_WARM = 5 * MINUTE
"""The game is taken to have its stack to itself, so it pays for every cold start."""
LOBBY_MINUTES = 15
HEADER_BYTES = 1000
ITEM_OVERHEAD_BYTES = 100


def measure():
    with metered_rig(STAYS_WARM) as rig:
        players = play_week(rig)
    assert players[0].phone.public["day"] >= DAYS, "the game ended before the week did"
    usage = usage_of(rig.aws.invocations) + usage_of_phones(players) + usage_of_table(rig.aws.dynamodb)
    for item in PRICES:
        yield Figure(f"{usage[item]:>7,.0f} {item}", cents({item: usage[item]}), "cents")
    yield Figure("The week", cents(usage), "cents", at_most=4)


def usage_of_phones(players):
    """What never reaches a function."""
    looks, page_loads = sum(player.looks for player in players), sum(player.page_loads for player in players)
    site = [len(gzip.compress(file.read_bytes())) for file in files_of_a_french_phone()]
    # Each phone fetches its files once, each check the worker, and each page load the manifest.
    files = len(players) * len(site) + sum(player.release_checks for player in players) + page_loads
    usage = usage_of_files(files, len(players) * sum(site) + files * HEADER_BYTES)
    usage["CloudFront requests"] += looks + len(players)
    usage["socket minutes"] += looks * LOOK / MINUTE + len(players) * LOBBY_MINUTES
    return usage


def files_of_a_french_phone():
    """All but those that its worker leaves out, as tests/browser/test_network.py shows."""
    files = (file for file in BUILT_SITE.rglob("*") if file.is_file())
    return [file for file in files if not file.name.startswith(("english-", "Television-"))]


def usage_of_table(dynamodb):
    items = [item for partition in dynamodb.partitions.values() for item in partition.values()]
    size = sum(size_of(item) + ITEM_OVERHEAD_BYTES for item in items)
    return Counter({"MB-months stored, with backups": size / MB * GAME_LIFETIME / (30 * DAY)})


def cents(usage):
    return 100 * dollars(usage)
