"""One small set of actions for Chromium, Firefox and WebKit.

Playwright drives only its own builds of the last two, so Selenium drives the system's. It is always given
the driver's path, and so never looks for one to download.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.server import TIMEOUT_MS, no_browser

WIDTH, HEIGHT = 390, 720
_NOT_YET = (
    exceptions.NoSuchElementException,
    exceptions.StaleElementReferenceException,
    exceptions.ElementNotInteractableException,
    exceptions.ElementClickInterceptedException,
)


class PlaywrightPage:
    def __init__(self, page):
        self._page = page
        self.goto, self.click, self.evaluate = page.goto, page.click, page.evaluate

    def wait_for(self, expression):
        WebDriverWait(self, TIMEOUT_MS / 1000, 0.05).until(lambda _: self.evaluate(expression), expression)

    def paste(self, selector):
        self._page.press(selector, "ControlOrMeta+v")


class SeleniumPage:
    def __init__(self, driver):
        self._driver, self.goto = driver, driver.get
        self._wait = WebDriverWait(driver, TIMEOUT_MS / 1000, 0.05, _NOT_YET)

    def click(self, selector):
        self._wait.until(lambda _: self._find(selector).click() or True, selector)

    def evaluate(self, expression):
        return self._driver.execute_script(f"return {expression}")

    def wait_for(self, expression):
        self._wait.until(lambda _: self.evaluate(expression), expression)

    def paste(self, selector):
        self._find(selector).send_keys(Keys.CONTROL, "v")

    def _find(self, selector):
        return self._driver.find_element(By.CSS_SELECTOR, selector)


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = _program("firefox-esr", "firefox"), True
    options.add_argument("--headless")
    service = webdriver.FirefoxService(_program("geckodriver"), env=_environment(home))
    with webdriver.Firefox(options, service) as driver:
        # Its window can't be made as narrow as a phone.
        size = {"width": WIDTH, "height": HEIGHT}
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=size)
        yield SeleniumPage(driver)


@contextmanager
def webkit(home):
    program = _program("WebKitWebDriver")
    with _display() as display:
        environment = _environment(home, DISPLAY=display, WEBKIT_DISABLE_COMPOSITING_MODE="1")
        service = webdriver.WebKitGTKService(program, env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            driver.set_window_size(WIDTH, HEIGHT)
            yield SeleniumPage(driver)


@contextmanager
def _display():
    """WebKitGTK has no headless mode."""
    command = [_program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


def _environment(home, **more):
    return {**os.environ, "HOME": str(home), "NO_AT_BRIDGE": "1", **more}


def _program(*names):
    return next(filter(None, map(shutil.which, names)), None) or no_browser(f"{names[0]} isn't installed")
