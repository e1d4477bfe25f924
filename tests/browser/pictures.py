"""Redraws docs/images from the game of `week`. It needs the built site, an emoji font and pngquant."""

import argparse
import base64
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from domain.cards import DECK
from tests.browser.beach import Beach, LocalServer
from tests.browser.install import launch
from tests.browser.week import Week

ROOT = Path(__file__).parents[2]
FONT = ROOT / "frontend/node_modules/@fontsource/lilita-one/files/lilita-one-latin-400-normal.woff2"

PICTURES = {
    "television": (2, 700, ["verdict-double-1.tv", "verdict-fate-2.tv", "grief-roll-2.tv", "two-places-victory-1.tv"]),
    "screens": (5, 276, ["card.fr", "vote.fr", "dawn-fate-2.fr", "calm-page.en", "ending.fr"]),
    "guide-debut": (3, 276, ["lobby.fr", "cards.fr", "election.fr"]),
    "guide-pilotage": (3, 276, ["desk.fr", "twists.fr", "story.fr"]),
}
"""The columns of each, their width in pixels, and its frames."""

ACCENTED_NAMES = {"dehooke": "Déhooké", "bateau": "Bateau sécu"}

STYLE = """
    body { margin: 0 }
    main { display: inline-grid; gap: 12px; padding: 12px; background: #061422 }
    figure { position: relative; margin: 0 }
    img { display: block; width: 100%; border-radius: 14px }
    figcaption { position: absolute; inset: auto 0 4%; color: #fff5e2; font: 24px Lilita; text-align: center }
"""


def inline(path, kind):
    return f"data:{kind};base64,{base64.b64encode(path.read_bytes()).decode()}"


def figure(path, kind="image/png", caption=""):
    return f'<figure><img src="{inline(path, kind)}"><figcaption>{caption}</figcaption></figure>'


def card_figure(card):
    name = ACCENTED_NAMES.get(card, card.capitalize())
    return figure(ROOT / f"frontend/src/art/{card}.svg", "image/svg+xml", name)


def draw(page, name, columns, width, figures):
    font = f"@font-face {{ font-family: Lilita; src: url({inline(FONT, 'font/woff2')}) }}"
    grid = f"grid-template-columns: repeat({columns}, {width}px)"
    page.set_content(f'<style>{font}{STYLE}</style><main style="{grid}">{"".join(figures)}</main>')
    drawn = page.locator("main").screenshot()
    lighter = subprocess.run(["pngquant", "--strip", "--nofs", "-"], input=drawn, capture_output=True, check=True)
    (ROOT / f"docs/images/{name}.png").write_bytes(lighter.stdout)


def draw_all(browser, frames):
    page = browser.new_page(viewport={"width": 1500, "height": 900})
    for name, (columns, width, shown) in PICTURES.items():
        draw(page, name, columns, width, [figure(frames / f"{frame}.png") for frame in shown])
    draw(page, "cards", 6, 200, map(card_figure, DECK))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frames", type=Path, metavar="FOLDER", help="keep every frame of the game there, to look at")
    kept = parser.parse_args().frames
    needed = {frame for _, _, shown in PICTURES.values() for frame in shown}
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser, frames = launch(playwright), kept or Path(scratch)
        with LocalServer(Path(scratch)) as server, Beach(browser, server.port) as beach:
            Week(beach, server, frames, lambda frame: kept or frame in needed).play()
        draw_all(browser, frames)


if __name__ == "__main__":
    main()
