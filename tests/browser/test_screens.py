import pytest

from tests.browser.beach import NAMES
from tests.browser.inspection import Inspector
from tests.browser.tour import Tour
from tests.browser.variant_tour import VariantTour

ODD_NAMES = (
    "Marie-Charlotte de Vézin",
    "Wolfeschlegelsteinhausen",
    "محمد الأمين",
    "🏄‍♀️ Lou 🌊",
    "山田 太郎",
    "<b>Max</b>",
)
FULL_NAMES = [f"{name} {surname}" for surname in ("B.", "Martin", "de la Tramontane", "Le Goff") for name in NAMES]
GROUPS = {4: ODD_NAMES[:4], 12: (*ODD_NAMES, *NAMES)[:12], 60: (*ODD_NAMES, *NAMES, *FULL_NAMES)[:60]}
HEIGHTS = {320: 568, 360: 740, 390: 844}


@pytest.mark.parametrize(
    ("tour", "language", "width", "players"),
    [
        (Tour, "fr", 320, 12),
        (VariantTour, "fr", 320, 12),
        pytest.param(Tour, "fr", 360, 12, marks=pytest.mark.full),
        pytest.param(Tour, "en", 320, 4, marks=pytest.mark.full),
        pytest.param(Tour, "fr", 320, 4, marks=pytest.mark.full),
        pytest.param(Tour, "fr", 320, 60, marks=pytest.mark.full),
        pytest.param(Tour, "fr", 390, 4, marks=pytest.mark.full),
        pytest.param(Tour, "en", 390, 60, marks=pytest.mark.full),
        pytest.param(VariantTour, "en", 320, 12, marks=pytest.mark.full),
        pytest.param(VariantTour, "fr", 360, 60, marks=pytest.mark.full),
    ],
)
def test_every_screen_is_accessible_and_fits(beach, server, tour, language, width, players):
    inspector = Inspector(f"{tour.__name__}-{language}-{width}-{players}")
    tour(beach, server, inspector, GROUPS[players], language, {"width": width, "height": HEIGHTS[width]}).run()
    assert not inspector.faults, "\n".join(inspector.faults)


def test_the_inspection_finds_what_it_looks_for(beach):
    handset, inspector = beach.handset().open(), Inspector("planted")
    handset.page.locator(".primary").evaluate("button => button.style = 'min-height: 0; height: 30px; color: #fc6'")
    handset.page.locator(".fan").evaluate("fan => fan.style.width = '900px'")
    inspector(handset, "home", ".fan")
    assert {fault.split(": ")[1] for fault in inspector.faults} >= {
        "color-contrast",
        "under 44 px",
        "the page scrolls sideways",
    }
