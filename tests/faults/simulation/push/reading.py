"""Reads a notification back into the catalogue's keys, so that the checks hold in both languages and any wording."""

import json
import re
from functools import cache
from string import Formatter

from functions.push.catalogues import CATALOGUES
from tests.faults.simulation.violation import check

_FRAGMENTS = ("and", "others", "time", "time.sharp", "until", "title.then_night")


def statements(text, language):
    """What it says: each key, with the hour that it gives, if any."""
    notice = json.loads(text)
    lines = [(notice["title"], True), *((line, False) for line in notice["body"].split("\n"))]
    return dict(statement for line, is_title in lines for statement in _read(line, is_title, language))


@cache
def _read(line, is_title, language):
    catalogue = CATALOGUES[language]
    if is_title and (title := re.fullmatch(_pattern(catalogue["title.then_night"]), line)):
        return (*_read(title["title"], is_title, language), ("title.call.hunt", None))
    timed = re.fullmatch(f"(?P<sentence>.+) {_pattern(catalogue['until'])}", line)
    for key, pattern in _patterns(language, is_title):
        if found := pattern.fullmatch(timed["sentence"] if timed else line):
            return ((key, (timed or found).groupdict().get("time")),)
    return check(False, "a notification is made of the catalogue's sentences", line)


@cache
def _patterns(language, is_title):
    """The most exact come first."""
    catalogue = CATALOGUES[language]
    keys = [key for key in catalogue if key not in _FRAGMENTS and key.startswith("title.") == is_title]
    keys.sort(key=lambda key: -len(re.sub("{.*?}", "", catalogue[key])))
    return [(key, re.compile(_pattern(catalogue[key]))) for key in keys]


def _pattern(template):
    parts = Formatter().parse(template)
    return "".join(re.escape(literal) + (f"(?P<{field}>.+)" if field else "") for literal, field, *_ in parts)
