import pytest

from tests.mutants.verdict import EQUIVALENT, complaints, read_equivalent

MUTANT = "rules.py::count: if votes «> → >=» most:"
LISTED = read_equivalent('["rules.py::count"]\n"if votes «> → >=» most:" = "They are never equal."')


@pytest.mark.parametrize(("killer", "listed"), [("test_ties", {}), (None, LISTED)])
def test_a_mutant_that_is_killed_or_listed_passes(killer, listed):
    assert not list(complaints({MUTANT}, {MUTANT: killer}, listed))


@pytest.mark.parametrize(
    ("killers", "listed", "words"),
    [
        ({MUTANT: None}, {}, "Survives"),
        ({}, LISTED, "no such mutant"),
        ({MUTANT: "test_ties"}, LISTED, "test_ties kills it"),
        ({MUTANT: None}, {MUTANT: " "}, "without a reason"),
    ],
)
def test_a_survivor_or_a_stale_entry_fails(killers, listed, words):
    [complaint] = complaints(set(killers), killers, listed)
    assert words in complaint
    assert complaint.endswith(MUTANT)


def test_the_projects_list_can_be_read():
    assert all(name.startswith("domain/") for name in read_equivalent(EQUIVALENT.read_text("utf-8")))
