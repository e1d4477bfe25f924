"""House rules as people type them: `parity hidden-cards`."""

import re

from domain.model.settings import HouseRules

_FLAGS = {flag.replace("_", "-"): flag for flag in HouseRules.model_fields}


class BadRules(ValueError):
    pass


def read_rules(typed: str) -> HouseRules:
    """A report's `rules`, and the settings' spelling, are read too."""
    flags: dict[str, bool] = {}
    for name in re.findall(r'[^\s,;"\[\]]+', typed):
        if not (flag := _FLAGS.get(name.lower().replace("_", "-"))):
            raise BadRules(f"no rule is called {name!r}: the rules are {', '.join(_FLAGS)}")
        flags[flag] = True
    return HouseRules(**flags)
