"""Tabs that serve one test after another: a new one costs three times as much as a page."""

from collections import defaultdict
from contextlib import contextmanager

from playwright.sync_api import Page, expect

PATIENCE = 30_000  # milliseconds: a bound on a hang, not a measure of speed
DESKTOP = {"width": 1280, "height": 720}
# What these do to a tab or its context outlasts the page, so a tab on which one was called is not used again.
_LASTING = (
    *("add_init_script", "expose_binding", "expose_function", "route", "on", "once", "close"),
    *("new_page", "new_cdp_session", "add_cookies", "grant_permissions", "set_offline", "set_extra_http_headers"),
)
_FORGET = "() => { try { localStorage.clear(); sessionStorage.clear(); } catch {} }"

expect.set_options(timeout=PATIENCE)


class Tab:
    def __init__(self, context):
        self.page, self.host, self.is_spent = context.new_page(), "", False
        self.page.faults = []
        self.page.set_default_timeout(PATIENCE)
        context.on("request", self._check_request)
        self.page.on("response", lambda response: response.status >= 400 and self.page.faults.append(response.url))
        self.page.on("pageerror", lambda error: self.page.faults.append(str(error)))
        self.page.on("console", lambda message: message.type == "error" and self.page.faults.append(message.text))
        for owner in (self.page, context):
            for name in _LASTING:
                if hasattr(owner, name):
                    setattr(owner, name, self._spending(getattr(owner, name)))

    def _check_request(self, request):
        if not request.url.startswith((self.host, "blob:")):
            self.page.faults.append(f"outside request: {request.url}")

    def _spending(self, method):
        def spending(*arguments, **options):
            self.is_spent = True
            return method(*arguments, **options)

        return spending


class Tabs:
    def __init__(self, browser):
        self._browser, self._idle = browser, defaultdict(list)

    @contextmanager
    def lend(self, host, before=None, fresh=False, viewport=DESKTOP, color_scheme="light", **options):
        """A blank page with empty storage, whose `faults` lists its errors and its requests outside `host`.

        The script `before` runs ahead of each document's own.
        """
        idle = [] if fresh else self._idle[repr(sorted(options.items()))]
        tab = idle.pop() if idle else Tab(self._browser.new_context(**options))
        page = tab.page
        tab.host, page.faults = host, []
        page.set_viewport_size(viewport)
        page.emulate_media(
            color_scheme=color_scheme,
            media="null",
            forced_colors=options.get("forced_colors", "none"),
            reduced_motion=options.get("reduced_motion", "no-preference"),
        )
        script = before and Page.add_init_script(page, before)  # not the tab's own, as this one is taken back
        yield page
        if fresh or tab.is_spent or len(page.context.pages) != 1:
            page.context.close()
        else:
            if script:
                script.close()
            page.evaluate(_FORGET)
            page.goto("about:blank")
            idle.append(tab)
