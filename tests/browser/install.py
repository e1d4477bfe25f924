"""Finds the tests' browsers. `python -m tests.browser.install [webkit]` installs one that is missing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

SHELL = "chromium-headless-shell"
"""Chromium's engine without its window, in which a test takes a quarter less CPU."""
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
QUIET = ("--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync")
UNUSED_FEATURES = (
    # Parts of the browser's own window, each with a process of its own: they double the cost of a page.
    "InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,WebUIReloadButton,"
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    # This list replaces Playwright's own, of which these matter here.
    "HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,MediaRouter,NetworkTimeServiceQuerying,"
    "OptimizationHints,PaintHolding"
)
FRUGAL = (
    # No test draws in 3D, and a page closes before optimised code has paid for its compilation.
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--js-flags=--no-opt --no-maglev --single-threaded",
)
LOOPBACK_ONLY = "--host-resolver-rules=MAP lan.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
"""`lan.test` stands for a LAN address: the same server, with none of what browsers keep for HTTPS."""


def find_chromium(playwright):
    candidates = (os.environ.get("CHROMIUM"), *map(shutil.which, NAMES), playwright.chromium.executable_path)
    return next((path for path in candidates if path and Path(path).is_file()), None)


def launch(playwright):
    """As a phone would run it, for measurements and pictures."""
    return _launch(playwright, find_chromium(playwright))


def launch_frugal(playwright):
    shell = None if os.environ.get("CHROMIUM") else shutil.which(SHELL)
    return _launch(playwright, shell or find_chromium(playwright), *FRUGAL)


def _launch(playwright, path, *more_flags):
    assert path, "no Chromium was found: run `make browser`, or set CHROMIUM to its path"
    flags = [*QUIET, LOOPBACK_ONLY, "--no-proxy-server", f"--disable-features={UNUSED_FEATURES}", *more_flags]
    return playwright.chromium.launch(executable_path=path, args=flags)


def from_debian(*packages):
    """Whether they could be installed, which takes root and apt."""
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return False
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update", "-qq"], env=environment, check=False)
    return subprocess.run(["apt-get", "install", "-y", "-qq", *packages], env=environment).returncode == 0


def install_webkit():
    """Where it can't be had, its test is skipped and says why."""
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        from_debian("webkit2gtk-driver", "xvfb")


def install_chromium():
    # Ubuntu's package is a stub that needs snapd, which Playwright's own build does without.
    is_debian = Path("/etc/debian_version").exists() and not Path("/etc/lsb-release").exists()
    if is_debian and not (os.environ.get("CHROMIUM") or shutil.which(SHELL)):
        from_debian("chromium", SHELL)
    with sync_playwright() as playwright:
        is_there = find_chromium(playwright)
    if not is_there:
        libraries = ["--with-deps"] if shutil.which("apt-get") and os.geteuid() == 0 else []
        subprocess.run(
            [sys.executable, "-m", "playwright", "install", *libraries, "--no-shell", "chromium"], check=True
        )


if __name__ == "__main__":
    install_webkit() if sys.argv[1:] == ["webkit"] else install_chromium()
