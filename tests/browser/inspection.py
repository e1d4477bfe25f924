"""What every screen must pass: axe, no sideways scroll, no clipped word and no small target."""

import os
from importlib.resources import files
from pathlib import Path

from playwright.sync_api import expect

AXE = (files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8")
# It keeps the real timers, so that it still runs once a test has stopped the page's clock.
LOAD_AXE = f"() => ((setTimeout) => {{ {AXE}\n }})(setTimeout.bind(window))"

SERIOUS = """async () => {
    // axe doesn't know that a modal dialog is drawn over everything, and would take a background from the page.
    document.querySelectorAll("dialog[open]").forEach(({style}) => (style.zIndex = 100));
    return (await axe.run({resultTypes: ["violations"]})).violations
        .filter(({impact}) => impact === "serious" || impact === "critical")
        .map(({id, nodes}) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""

CRAMPED = """width => {
    const top = [...document.querySelectorAll("body, dialog[open]")].at(-1);
    const named = (fault) => (element) => `${fault}: ${element.outerHTML.slice(0, 120)}`;
    const targets = [...top.querySelectorAll("a, button, select, textarea, summary, input")]
        .map((element) => element.closest(".check") ?? element)
        .filter((element) => element.checkVisibility());
    const small = targets.filter(({offsetWidth, offsetHeight}) => Math.min(offsetWidth, offsetHeight) < 44);
    const clipped = [top, ...targets, ...top.querySelectorAll(".panel, h1, .scroll")]
        .filter((element) => !element.matches("input, select") && element.scrollWidth > element.clientWidth + 1);
    const wide = document.documentElement.scrollWidth > width ? ["the page scrolls sideways"] : [];
    return [...small.map(named("under 44 px")), ...clipped.map(named("overflows")), ...wide];
}"""


class Inspector:
    """With SCREENSHOTS set to a folder, it also keeps a picture of each screen."""

    def __init__(self, name):
        self.faults, self.screens = [], []
        self._folder = Path(folder, name) if (folder := os.environ.get("SCREENSHOTS")) else None

    def __call__(self, handset, screen, showing):
        """Inspects a screen, once an element that it should show is there."""
        page = handset.page
        expect(page.locator(showing).first).to_be_visible()
        expect(page.locator(".loading")).to_have_count(0)
        if page.evaluate("typeof axe") == "undefined":
            page.evaluate(LOAD_AXE)
        self.screens.append(screen)
        self.faults += [f"{screen}: {fault}" for fault in page.evaluate(SERIOUS)]
        self.faults += [f"{screen}: {fault}" for fault in page.evaluate(CRAMPED, page.viewport_size["width"])]
        if self._folder:
            self._photograph(page, f"{len(self.screens):02}-{screen}")

    def _photograph(self, page, name):
        page.screenshot(path=self._folder / f"{name}.png")
        if not page.locator("dialog").count() and page.evaluate("document.body.scrollHeight > innerHeight"):
            size = page.viewport_size
            page.set_viewport_size({**size, "height": page.evaluate("document.body.scrollHeight")})
            page.screenshot(path=self._folder / "whole" / f"{name}.png")
            page.set_viewport_size(size)
