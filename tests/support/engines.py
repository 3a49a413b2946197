"""The two browsers behind `Phone`. Everything here runs on the worker's thread, and reaches loopback only."""

import os
import subprocess
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright
from selenium.webdriver import ActionChains, WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.proxy import Proxy

from tests.support.browser import PROBE

HEIGHTS = {320: 568, 390: 760}
OFFLINE = (
    "--host-resolver-rules=MAP table.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-background-networking",
    "--no-proxy-server",
)


class Chromium:
    def __init__(self, program):
        self._playwright = sync_playwright().start()
        self._browser = self._playwright.chromium.launch(executable_path=program, args=OFFLINE)

    def page(self):
        profile = self._playwright.devices["Pixel 7"] | {
            "viewport": {"width": 390, "height": HEIGHTS[390]},
            "device_scale_factor": 2 if os.environ.get("ROYALTABLE_PICTURES") else 1,
        }
        return ChromiumPage(self._browser.new_context(**profile, color_scheme="dark"))

    def stop(self):
        self._browser.close()
        self._playwright.stop()


class ChromiumPage:
    def __init__(self, context):
        self.errors, self.requests = [], []
        self._context, self._page = context, context.new_page()
        self._tools = context.new_cdp_session(self._page)
        self._page.add_init_script(f"(() => {{ {PROBE} }})()")
        self._page.on("console", self._note)
        self._page.on("request", lambda request: self.requests.append(urlsplit(request.url).path))
        self.open, self.reload, self.evaluate = self._page.goto, self._page.reload, self._page.evaluate
        self.tap, self.keyboard = self._page.touchscreen.tap, self._page.keyboard
        self.keys = self.keyboard.type

    def double_tap(self, x, y):
        self._page.mouse.dblclick(x, y)

    def press(self, x, y):
        self._touch("touchStart", {"x": x, "y": y})

    def release(self):
        self._touch("touchEnd")

    def cancel_touch(self):
        self._touch("touchCancel")

    def look(self, width, theme):
        self._page.set_viewport_size({"width": width, "height": HEIGHTS.get(width, 760)})
        self._page.emulate_media(color_scheme=theme)

    def photograph(self, path):
        self._page.screenshot(path=path, animations="disabled")

    def close(self):
        self._context.close()

    def _touch(self, kind, *points):
        self._tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def _note(self, line):
        # The browser logs every poll that is refused or finds the app closed, which the page expects.
        asked = urlsplit(line.location.get("url", "")).path in ("/view", "/do", "/favicon.ico")
        if line.type == "error" and not (asked and line.text.startswith("Failed to load resource")):
            self.errors.append(line.text)


class WebKitPage:
    """A browser of its own, on a display of its own. Its proxy is the app, so it can reach nothing else."""

    def __init__(self, program, link):
        self.errors = []
        command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x1000x24"]
        self._display = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
        try:
            display = {"DISPLAY": f":{self._display.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
            options = WebKitGTKOptions()
            options.proxy = Proxy({"proxyType": "manual", "httpProxy": urlsplit(link).netloc})
            self._driver = WebKitGTK(options, WebKitGTKService(program, env=os.environ | display))
        except BaseException:
            self._stop_display()
            raise
        self._driver.set_window_size(390, 860)
        self.open, self.reload = self._driver.get, self._driver.refresh

    def evaluate(self, expression):
        return self._driver.execute_script(f"return {expression}")

    def tap(self, x, y):
        self._at(x, y).click().perform()

    def double_tap(self, x, y):
        self._at(x, y).double_click().perform()

    def press(self, x, y):
        self._at(x, y).click_and_hold().perform()

    def release(self):
        ActionChains(self._driver).release().perform()

    def keys(self, text):
        self._driver.switch_to.active_element.send_keys(text)

    def close(self):
        try:
            self._driver.quit()
        finally:
            self._stop_display()

    def _at(self, x, y):
        actions = ActionChains(self._driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(x, y)
        return actions

    def _stop_display(self):
        self._display.terminate()
        self._display.communicate()
