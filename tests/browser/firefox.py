"""Firefox as people have it installed. Playwright drives only its own build, so this goes through Marionette."""

import base64
from contextlib import contextmanager

from marionette_driver import By, Wait
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

_PREFERENCES = {
    "security.fileuri.strict_origin_policy": True,  # as a reader has it; automation turns it off
    "network.dns.disabled": True,  # a closed network: only an address in digits can be reached
    "network.proxy.type": 0,
    "ui.systemUsesDarkTheme": 0,
}


@contextmanager
def running(path, folder):
    driver = Marionette(bin=path, headless=True, port=0, prefs=_PREFERENCES, workspace=folder, gecko_log=folder)
    try:
        driver.start_session()
        driver.timeout.implicit = 15
        driver.set_window_rect(width=1280, height=900)
        yield Firefox(driver)
    finally:
        driver.cleanup()


class Firefox:
    def __init__(self, driver):
        self.driver = driver

    def open(self, url):
        self.driver.navigate(url)

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def wait_for(self, expression):
        Wait(self.driver, timeout=30).until(lambda _: self.evaluate(expression), message=expression)

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def text(self, selector):
        return self.find(selector).get_property("textContent").strip()

    def click(self, selector):
        self._centred(selector).click()

    def press(self, selector, *keys):
        self._centred(selector).send_keys(*keys)

    def fill(self, selector, text):
        self.press(selector, Keys.CONTROL, "a")
        self.press(selector, text)

    def drag(self, selector, right):
        mouse = self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(0, 0, origin=self._centred(selector)).pointer_down()
        mouse.pointer_move(right, 0, duration=100, origin="pointer").pointer_up().perform()

    def clipboard(self):
        self.evaluate("document.body.appendChild(document.createElement('textarea')).id = 'pasted'")
        self.press("#pasted", Keys.CONTROL, "v")
        text = self.find("#pasted").get_property("value")
        self.evaluate("document.getElementById('pasted').remove()")
        return text

    def pdf(self):
        return base64.b64decode(self.driver._send_message("WebDriver:Print", {"background": True}, key="value"))

    def _centred(self, selector):
        element = self.find(selector)
        self.driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", [element])
        return element
