"""A player's first visit, gzipped."""

from tests.bench.browsing import beach_and_site
from tests.bench.figure import Figure
from tests.browser.first_visit import MOST_BEFORE_JOINING, MOST_CODE, MOST_PICTURES, weigh_first_visit


def measure():
    with beach_and_site() as (beach, site):
        weight = weigh_first_visit(beach, site)
    before_joining = weight.before_joining / 1000
    yield Figure(
        "HTML, CSS and JavaScript before the join form works", before_joining, "KB", at_most=MOST_BEFORE_JOINING / 1000
    )
    yield Figure("All the code for a day", weight.day / 1000, "KB", at_most=MOST_CODE / 1000)
    yield Figure("The same in English", (weight.day + weight.english) / 1000, "KB", at_most=MOST_CODE / 1000)
    yield Figure("The lobby, before it", weight.lobby / 1000, "KB")
    yield Figure("Staging and narration", weight.staging / 1000, "KB")
    yield Figure("Pictures and fonts", weight.pictures / 1000, "KB", at_most=MOST_PICTURES / 1000)
    yield Figure("Requests to third parties", len(weight.third_parties), at_most=0)
