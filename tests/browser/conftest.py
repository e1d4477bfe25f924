from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.beach import Beach, LocalServer
from tests.browser.handset import PATIENCE
from tests.browser.install import launch, launch_frugal

LONGEST = ("test_screens", "test_secret_dinner", "test_whole_game")

expect.set_options(timeout=PATIENCE)


def pytest_collection_modifyitems(items):
    """The longest go first, or the run would end with one worker on them and the others idle."""
    longest = [Path(__file__).with_name(f"{name}.py") for name in LONGEST]
    items.sort(key=lambda item: item.path not in longest)


@pytest.fixture(scope="package")
def playwright():
    """Not by session: it keeps an event loop running, which would be in the way of other tests."""
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(playwright):
    return launch_frugal(playwright)


@pytest.fixture
def whole_browser(playwright):
    """For notifications, which the headless shell lacks."""
    with launch(playwright) as browser:
        yield browser


@pytest.fixture
def server(tmp_path):
    with LocalServer(tmp_path) as server:
        yield server


@pytest.fixture
def beach(browser, server):
    with Beach(browser, server.port) as beach:
        yield beach
