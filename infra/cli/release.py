"""`planchistes release`: lets phones in again once the brake has shut a stage's socket."""

import argparse

from infra.admin.brake import release
from infra.admin.hosts import HostFailed
from infra.cli.common import Failure, Subparsers
from infra.cloud.names import DEFAULT_STAGE


def add_to(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("release", help="release the brake that a day's spending has put on a deployment")
    parser.add_argument(
        "--stage", default=DEFAULT_STAGE, help="a deployment in your AWS profile's region (default: %(default)s)"
    )
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    try:
        was_on = release(options.stage)
    except HostFailed as error:
        raise Failure(str(error)) from error
    print("The brake is released." if was_on else "The brake was not on.")
    print(
        "It acts when traffic from now on has cost daily_limit within a day.\n"
        "It can act sooner, because its alarm counts the last 24 hours, traffic from before now included.\n"
        "If that traffic came from real games, deploy with a higher daily_limit."
    )
    return 0
