"""House rules as people type them: `parity hidden-cards`."""

import re

from domain.model.settings import HOUSE_RULE_FIELDS, HouseRules


class BadRules(ValueError):
    pass


def read_rules(typed: str) -> HouseRules:
    """A report's `rules`, and the settings' spelling, are read too."""
    flags: dict[str, bool] = {}
    for name in re.findall(r'[^\s,;"\[\]]+', typed):
        if not (flag := HOUSE_RULE_FIELDS.get(name.lower().replace("_", "-"))):
            raise BadRules(f"no rule is called {name!r}: the rules are {', '.join(HOUSE_RULE_FIELDS)}")
        flags[flag] = True
    return HouseRules(**flags)
