"""A real server in a process of its own, and a browser to visit it with."""

import os
import re
import shutil
import subprocess
import sys

import httpx
import pytest

from gunbai.engine.play import save_format
from tests.support.html_forms import form_values
from tests.support.web_scenarios import session_of

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]
# A full Chromium draws each window's address bar as web pages, which take longer than ours.
_LIGHT = ["--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess"]
TIMEOUT_MS = 60_000
"""Only a failing test waits this long, so it can suit the busiest machine."""
DESKTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}


class Server:
    def __init__(self, home, *flags):
        self.home, self._flags, self.port = home, flags, 0
        self.start()

    def start(self):
        command = [sys.executable, "-m", "gunbai", "--lang", "ja", "serve", "--no-browser", *self._flags]
        self._process = subprocess.Popen(
            [*command, "--port", str(self.port)],
            stdout=subprocess.PIPE,
            text=True,
            env={**os.environ, "GUNBAI_HOME": str(self.home)},
        )
        self.gm = self._process.stdout.readline().strip()
        self.origin, port = re.match(r"(http://127\.0\.0\.1:(\d+))/gm/", self.gm).groups()
        self.port = int(port)

    def kill(self):
        self._process.kill()
        self._process.communicate()

    def host(self, scenario):
        """Begin a fight from a scenario's text. Gives the GM's address for it, and each seat's."""
        with _client() as client:
            encounter = self.origin + client.post(f"{self.gm}/import", content=scenario).json()["go"]
            form = form_values(client.get(encounter).text)
            return self._with_seats(str(client.post(encounter, data={**form, "action": "start"}).url))

    def host_seeded(self, scenario):
        """The same, on dice that are the same every time."""
        with _client() as client:
            arrival = client.post(f"{self.gm}/import", content=save_format.encode(session_of(scenario).save))
        return self._with_seats(self.origin + arrival.json()["go"])

    def gm_pages(self, fight):
        return f"{self.gm}/rooms/{fight.rpartition('.')[2]}"

    def _with_seats(self, fight):
        with _client() as client:
            page = client.get(f"{self.gm_pages(fight)}/seats").text
        paths = re.findall(r'class="text link" href="https?://[^/]+([^"]+)"', page)
        return fight, [self.origin + path for path in paths]


def _client():
    return httpx.Client(trust_env=False, follow_redirects=True, timeout=30)


def no_browser(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def launch(playwright):
    """The Chromium on the PATH, or else the one that `playwright install chromium` fetches."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    return playwright.chromium.launch(executable_path=path, args=[*_QUIET, *_LIGHT, "--disable-gpu"])
