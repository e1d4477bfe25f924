"""How a run of games is told, to a program or to a person."""

import json

from domain.balance.setup import Setup
from domain.model.terms import Result
from infra.balance.tally import Tally

RESULTS = (Result.KITESURFEURS, Result.PLANCHISTES, Result.COUPLE, Result.NOBODY)


def as_json(setup: Setup, tally: Tally) -> str:
    results = {result: tally.results[result] / tally.games for result in RESULTS}
    report = {"cards": setup.cards, "results": results, "median_days": tally.day_by_which(0.5)}
    return json.dumps(report | ({"rules": setup.rules} if setup.rules else {}))


def as_text(setup: Setup, tally: Tally) -> str:
    lines = [f"{setup.players} players: " + " ".join(f"{card}={count}" for card, count in setup.cards.items())]
    if setup.double_above:
        lines.append(f"Two places a night and a vote while more than {setup.double_above} live.")
    if setup.rules:
        lines.append(f"House rules: {', '.join(setup.rules)}.")
    lines += [f"  {result:<13}{tally.results[result] / tally.games:7.1%}" for result in RESULTS]
    if tally.won_by_a_camp:
        lines.append(
            f"The Kitesurfeurs won {tally.share:.0%} (± {200 * tally.error:.0f} points)"
            f" of the {tally.won_by_a_camp} games that a camp won."
        )
    lines.append(
        f"Half the games ended by day {tally.day_by_which(0.5)}, and 9 in 10 by day {tally.day_by_which(0.9)}."
    )
    return "\n".join(lines)
