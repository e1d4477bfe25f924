"""What a run of mutants has to complain of, given the list of those that no test can kill."""

import tomllib
from pathlib import Path

EQUIVALENT = Path(__file__).with_name("equivalent.toml")


def read_equivalent(text):
    """A mutant's name, to the reason why it behaves as the original does."""
    return {
        f"{place}: {change}": reason
        for place, changes in tomllib.loads(text).items()
        for change, reason in changes.items()
    }


def complaints(planted, killers, equivalent):
    """`planted` names every mutant. `killers` maps those that were tried to the test that failed, or to None."""
    for name, killer in killers.items():
        if killer is None and name not in equivalent:
            yield f"Survives: {name}"
    for name, reason in equivalent.items():
        if name not in planted:
            yield f"Listed as equivalent, but there is no such mutant: {name}"
        elif killers.get(name):
            yield f"Listed as equivalent, but {killers[name]} kills it: {name}"
        elif not reason.strip():
            yield f"Listed as equivalent without a reason: {name}"
