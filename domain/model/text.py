"""What people type: names, announcements and lines."""

import re
import unicodedata
from functools import lru_cache

from domain.model.limits import MAX_GAME_NAME_LENGTH, MAX_NAME_LENGTH, MAX_TEXT_LENGTH
from domain.model.lookalikes import skeleton, visible
from domain.model.refusals import Reason, require

# Controls, direction overrides and blank letters would let a text hide itself or reorder its neighbours.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u061c\u115f\u1160\u200b\u200e\u200f\u202a-\u202e"
    "\u2060-\u206f\u2800\u3164\ud800-\udfff\ufeff\uffa0]"
)
# Only Latin, Greek and Cyrillic accents: in most other scripts a mark makes another letter.
_ACCENTS = re.compile("[\u0300-\u036f]")
_UNDECOMPOSED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "œ": "oe", "æ": "ae", "’": "'"})  # noqa: RUF001
_WIDTHLESS = {"Mn", "Me", "Cf"}
_CODE_POINTS_PER_LETTER = 3


def clean_name(typed: str) -> str:
    name = _one_line(typed)
    require(_shows(name), Reason.NAME_EMPTY)
    require(_fits(name, MAX_NAME_LENGTH), Reason.NAME_TOO_LONG)
    return name


def clean_game_name(typed: str) -> str | None:
    """None for a blank one, since a game needs no name."""
    name = _one_line(typed)
    require(_fits(name, MAX_GAME_NAME_LENGTH), Reason.NAME_TOO_LONG)
    return name if _shows(name) else None


def fold(name: str) -> str:
    """What is left of a name without its case, accents and spaces."""
    decomposed = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    return _ACCENTS.sub("", visible(decomposed)).translate(_UNDECOMPOSED)


def same_name(one: str, other: str) -> bool:
    """Whether two names read the same, or look the same.

    The tests are kept apart: I is a capital i and looks like l, yet Lila and Ilia are two names.
    """
    return _as_read(one) == _as_read(other) or skeleton(one) == skeleton(other)


def clean_text(typed: str) -> str:
    text = "\n".join(_printable(typed).strip().splitlines())
    require(_shows(text), Reason.TEXT_EMPTY)
    require(len(text) <= MAX_TEXT_LENGTH, Reason.TEXT_TOO_LONG)
    return text


def clean_line(typed: str) -> str | None:
    """None for a blank one."""
    line = _one_line(typed)
    return line if _shows(line) else None


@lru_cache(maxsize=1024)
def _as_read(name: str) -> str:
    # Some scripts' marks look like accents, and must not become ones.
    return _ACCENTS.sub("", skeleton(fold(name), marks=False)).casefold()


def _one_line(typed: str) -> str:
    return " ".join(_printable(typed).split())


def _fits(name: str, letters: int) -> bool:
    return _letters(name) <= letters and len(name) <= letters * _CODE_POINTS_PER_LETTER


def _letters(text: str) -> int:
    return sum(unicodedata.category(char) not in _WIDTHLESS for char in text)


def _shows(text: str) -> bool:
    return _letters(visible(text)) > 0


def _printable(typed: str) -> str:
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("", typed))
