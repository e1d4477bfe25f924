"""`planchistes simulate`: games between bots, and how they end."""

import argparse
from collections.abc import Callable

from domain.model.limits import MAX_PLAYERS, MIN_PLAYERS
from infra.cli.common import Failure, Subparsers

MAX_GAMES = 1_000_000


def add_to(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("simulate", help="have bots play many games, and report who wins and when")
    group_size = _between(MIN_PLAYERS, MAX_PLAYERS)
    parser.add_argument("--players", type=group_size, required=True, metavar="N")
    parser.add_argument(
        "--cards",
        nargs="+",
        action="extend",
        metavar="CARD=N",
        help="such as planchiste=3 moniteur=1; Kitesurfeurs fill the other seats (default: the proposal)",
    )
    parser.add_argument(
        "--rules",
        nargs="+",
        action="extend",
        default=[],
        metavar="RULE",
        help="house rules: quiet-first-night, blank-ballot, parity, hidden-cards (default: none)",
    )
    parser.add_argument("--games", type=_between(1, MAX_GAMES), default=1000, metavar="G", help="default: 1000")
    parser.add_argument(
        "--double-above", type=group_size, metavar="N", help="two places a night and a vote while more than N live"
    )
    parser.add_argument("--seed", default="0", help="any text; the same seed gives the same report (default: 0)")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from domain.balance import proposal
    from domain.balance.setup import Setup
    from domain.model.refusals import Reason
    from domain.rules.lobby import obstacle_in_lobby
    from infra.balance.pool import measure
    from infra.balance.report import as_json, as_text
    from infra.balance.simulation import lobby_of
    from infra.balance.typed_cards import BadCards, read_cards
    from infra.balance.typed_rules import BadRules, read_rules

    players, above = options.players, options.double_above
    try:
        cards = read_cards(" ".join(options.cards), players) if options.cards else proposal(players, above)
    except BadCards as error:
        raise Failure(f"--cards: {error}") from None
    try:
        setup = Setup.of(cards, above, read_rules(" ".join(options.rules)))
    except BadRules as error:
        raise Failure(f"--rules: {error}") from None
    if obstacle_in_lobby(lobby_of(setup)) is Reason.PARITY_AT_DEAL:
        raise Failure("--rules: parity needs fewer Planchistes than cards of the Kitesurfeurs' camp")
    # A command line may hold bytes that are no text, which could not be hashed as they are.
    seed = options.seed.encode(errors="backslashreplace").decode()
    tally = measure({setup: range(options.games)}, f"simulate/{seed}")[setup]
    print(as_json(setup, tally) if options.json else as_text(setup, tally))
    return 0


def _between(least: int, most: int) -> Callable[[str], int]:
    def whole_number(typed: str) -> int:
        if not typed.strip().isdecimal() or not least <= int(typed) <= most:
            raise argparse.ArgumentTypeError(f"expected a whole number from {least} to {most}, not {typed!r}")
        return int(typed)

    return whole_number
