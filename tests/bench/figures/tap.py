"""From a tap until all 20 phones have the update, against a bare server."""

import asyncio
from itertools import islice
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from tests.bench.figure import Figure
from tests.bench.games import PLAYERS, at_the_vote, taps
from tests.bench.sockets import exchange_with_all, say_hello, sockets_of, time_tap
from tests.support.local_server import PATIENCE, rig_on
from tests.support.processes import LOCAL_SERVER, server_process

WARM_UP, TAPS = 2 * PLAYERS, 1000


def measure():
    with TemporaryDirectory() as folder:
        with rig_on(Path(folder)) as rig:
            phones = at_the_vote(rig)
        with server_process(LOCAL_SERVER, folder) as server:
            size, local, bare = asyncio.run(asyncio.wait_for(race(server, phones, Path(folder)), PATIENCE))
    yield Figure("An update", size, "bytes")
    yield Figure("The local server, median", local * 1000, "ms")
    yield Figure("The bare server, median", bare * 1000, "ms")
    yield Figure("Local to bare", local / bare, "×", at_most=1.8)


async def race(server, phones, folder):
    """The two servers take each tap in turn, so that whatever else the machine does falls on both."""
    script = taps(phones)
    async with sockets_of(phones, server) as local:
        await say_hello(local)
        updates = [text for tap in islice(script, WARM_UP) for text in (await exchange_with_all(local, *tap))[1]]
        size = round(mean(map(len, updates)))
        with server_process("tests.bench.bare_server", folder / "bare.sqlite", size) as bare_server:
            async with sockets_of(phones, bare_server) as bare:
                times = [
                    (await time_tap(local, *tap), (await exchange_with_all(bare, *tap))[0])
                    for tap in islice(script, TAPS)
                ]
    return size, *map(median, zip(*times, strict=True))
