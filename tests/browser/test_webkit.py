"""The main flow in WebKitGTK, which stands in for Safari. It needs Linux, where `make test-full` installs it."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.options import Options
from selenium.webdriver.webkitgtk.service import Service

from tests.browser.beach import Extra, advance_to, holders, look_at_card
from tests.browser.handset import PATIENCE
from tests.support.local_server import HOST

pytestmark = pytest.mark.full

TOP = "(//body[not(.//dialog[@open])] | //dialog[@open])[last()]"


@contextmanager
def virtual_display():
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


class Safari:
    def __init__(self, driver):
        self.driver = driver
        self._until = WebDriverWait(driver, PATIENCE / 1000, 0.1, [WebDriverException]).until

    def find(self, path):
        return self._until(lambda driver: driver.find_element(By.XPATH, f"{TOP}{path}"), path)

    def tap(self, *names):
        for name in names:
            path = f"{TOP}//*[self::button or self::a][not(@disabled)][contains(., '{name}')]"
            self._until(lambda driver, path=path: self._click(driver.find_element(By.XPATH, path)), name)

    def sees(self, text):
        self.find(f"//*[contains(translate(., '\xa0', ' '), '{text}')]")

    def _click(self, element):
        """A real click, which fails if anything covers its target."""
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        self.driver.execute_script("document.getAnimations().forEach((animation) => animation.finish())")
        element.click()
        return True


@pytest.fixture
def safari():
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        pytest.skip("needs WebKitWebDriver and Xvfb (Debian: webkit2gtk-driver xvfb)")
    with virtual_display() as display:
        environment = {**os.environ, "DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "no_proxy": "*"}
        service = Service(shutil.which("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(Options(), service) as driver:
            driver.set_window_size(390, 844)
            yield Safari(driver)


def test_a_game_is_created_played_and_won_in_webkit(safari, server):
    safari.driver.get(f"http://{HOST}:{server.port}/")
    safari.driver.execute_script("localStorage['planchistes:language'] = JSON.stringify('fr')")
    safari.driver.refresh()
    safari.tap("Créer une partie")
    safari.find("//input[@autocomplete='given-name']").send_keys("Ana")
    safari.tap("C’est parti", "Continuer")
    safari.sees("Étape 2 sur 3")
    safari.tap("Continuer", "Inviter les joueurs")
    code = safari.find("//*[@class='code big']").text.replace(" ", "")
    others = [Extra(server.port, number).join(code, f"P{number}") for number in range(1, 6)]
    safari.sees("6 joueurs")
    safari.tap("Pilotage", "Joueurs et spectateurs", "P1", "co-meneur", "Confirmer")
    safari.sees("C’est fait")
    others[0].act("compose", cards={"planchiste": 2})
    safari.tap("Partie", "Distribuer les cartes", "Confirmer", "Retourner ma carte")
    safari.sees("Tu es ")
    safari.tap("C’est retenu", "Ana")
    safari.sees("Vote compté : Ana")
    for other in others:
        look_at_card(other)

    safari.tap("Clore l’élection", "Confirmer")
    safari.sees("Ana devient Maire")
    safari.tap("Continuer", "Mes secrets", "Ton testament")
    safari.find("//*[@class='picker']/button").click()
    safari.tap("Valider")
    safari.sees("C’est noté")
    safari.tap("Ton testament", "Retirer", "Cacher", "J’ai fini")
    safari.sees("Bonne nuit")
    safari.driver.refresh()
    safari.tap("Faire lever le jour", "Confirmer")
    safari.sees("aucune victime")
    safari.tap("Continuer", "Ouvrir le vote", "Confirmer")

    hunter, *accomplices = holders(others, "planchiste")
    safari.tap(f"P{hunter.id - 1}")
    safari.sees("Vote compté")
    safari.tap("Clore le vote", "Confirmer")
    safari.sees("Sa carte : Planchiste")
    safari.tap("Continuer")
    advance_to(others[0], "vote")
    others[0].act("eliminate", member=accomplices[0].id if accomplices else 1)
    safari.sees("Les Kitesurfeurs gagnent")
    safari.tap("Lire le récit")
    safari.sees("Nuit 1, en secret")
