"""Plays an exported page in a real browser, through Selenium."""

import os
import shutil
from urllib.parse import parse_qs, urlsplit

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait

PATIENCE = int(os.environ.get("LW_PATIENCE", 30))  # seconds; only a failing test waits this long

PHONE = (360, 640)
PHONE_SIDEWAYS = (640, 360)
WHITEBOARD = (1920, 1080)

SWITCHES = [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
    "--disable-background-networking", "--disable-component-update", "--disable-dev-shm-usage",
]


class Browser:
    """One headless Chromium. Every click is a real one, so what is covered cannot be pressed."""

    def __init__(self):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium") or shutil.which("chromium-browser")
        for switch in SWITCHES + ["--no-sandbox"] * (os.geteuid() == 0):
            options.add_argument(switch)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
        self.driver = webdriver.Chrome(options=options,
                                       service=Service(shutil.which("chromedriver")))

    def emulate(self, size=PHONE, motion=False, dark=False):
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": True})
        self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [
            {"name": "prefers-reduced-motion", "value": "no-preference" if motion else "reduce"},
            {"name": "prefers-color-scheme", "value": "dark" if dark else "light"}]})

    def open(self, path, fragment=""):
        self.driver.get("about:blank")
        self.driver.get(path.resolve().as_uri() + fragment)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def wait_for(self, probe):
        return WebDriverWait(self.driver, PATIENCE, 0.02).until(lambda _: probe())

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def text(self, selector):
        return self.run("return document.querySelector(arguments[0]).textContent", selector)

    def shows(self, selector):
        return self.find(selector).is_displayed()

    def click(self, selector):
        self.find(selector).click()

    def type(self, *keys):
        self.driver.switch_to.active_element.send_keys(*keys)

    def start(self, *players):
        """Fills in the form for a new game. A player is a name, or None for the computer."""
        Select(self.find("#count")).select_by_visible_text(str(len(players)))
        for seat, name in enumerate(players, 1):
            if name is None:
                self.click(f".seat:nth-child({seat}) [type=checkbox]")
            else:
                self.find(f".seat:nth-child({seat}) [type=text]").send_keys(name)
        self.click("#start")

    def positions(self):
        pairs = self.run("return [...document.querySelectorAll('[data-seat]')]"
                         ".map(({dataset}) => [+dataset.seat, +dataset.square])")
        assert sorted(seat for seat, _ in pairs) == list(range(1, len(pairs) + 1))
        return [square for _, square in sorted(pairs)]

    def address(self):
        fragment = urlsplit(self.driver.current_url).fragment.replace("+", "%2B")
        return {key: value for key, (value,) in parse_qs(fragment).items()}

    def complaints(self):
        """What the console has been told since this was last asked, refused requests included."""
        return [entry["message"] for entry in self.driver.get_log("browser")]
