"""What a game in progress counts on from one release to the next.

After adding an event, a value or an optional field, run `python -m tests.domain.test_stored_format` and raise the
log's format. Any other change to stored_events.json would leave games that can't be opened.
"""

import json
from pathlib import Path
from typing import get_args, get_type_hints

import pytest
from pydantic import TypeAdapter

from domain.draws import SeededDraws
from domain.events import Created, Deleted, Event
from domain.evolve import afterlife, course, learned, notes, pack, play, roster
from domain.model.codes import derive_code
from domain.model.terms import Camp

PINNED = Path(__file__).with_name("stored_events.json")


def shapes():
    """Each stored type's JSON schema, less its prose and its defaults, which are never relied on."""

    def bare(node):
        if not isinstance(node, dict):
            return [bare(item) for item in node] if isinstance(node, list) else node
        return {key: bare(value) for key, value in node.items() if key not in ("title", "description", "default")}

    return bare(TypeAdapter(Event).json_schema()["$defs"])


def test_events_keep_their_stored_shape():
    assert shapes() == json.loads(PINNED.read_text())


def test_every_event_has_an_effect():
    changes = (afterlife, course, learned, pack, play, roster)
    handled = {*notes.NOTES, *(kind for part in changes for kind in part.CHANGES)}
    assert set(get_args(get_args(Event)[0])) - handled == {Created, Deleted}  # They begin and end the log itself.


@pytest.mark.parametrize(
    "effects", [course.CHANGES, learned.CHANGES, pack.CHANGES, play.CHANGES, roster.CHANGES, notes.NOTES]
)
def test_each_effect_is_listed_under_the_events_that_it_takes(effects):
    for kind, effect in effects.items():
        assert issubclass(kind, get_type_hints(effect)["event"])


def test_a_seed_keeps_its_codes_and_its_draws():
    assert derive_code("seed", "recovery/1", 12) == "9NGDRZSPJPHW"
    assert SeededDraws("seed").pick("1/mayor/1", range(8), 8) == [2, 5, 7, 4, 0, 1, 3, 6]
    assert SeededDraws("seed").pick("1/camp/2", list(Camp), 1) == ["planchistes"]


if __name__ == "__main__":
    lines = (f"{json.dumps(name)}: {json.dumps(shape)}" for name, shape in shapes().items())
    PINNED.write_text("{\n" + ",\n".join(lines) + "\n}\n")
