"""Renders the picture that a chat shows with an invitation."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.install import launch

FRONTEND = Path(__file__).parents[2] / "frontend"

if __name__ == "__main__":
    with sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": 1200, "height": 630})
        page.goto((FRONTEND / "build" / "preview.html").as_uri())
        page.evaluate("document.fonts.ready")
        page.screenshot(path=FRONTEND / "public" / "preview.jpg")
