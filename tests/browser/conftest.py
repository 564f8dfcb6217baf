"""A real browser on a closed network: the site is served on loopback, and no other address resolves."""

import os
import shutil
from contextlib import ExitStack
from functools import cache, partial
from importlib import import_module
from importlib.util import find_spec

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.serving import INTRANET, SUB_PATH, serving
from tests.browser.tabs import Tabs
from tests.harness import exhaustive

_FLAGS = [
    f"--host-resolver-rules=MAP {INTRANET} 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--font-render-hinting=none",  # or the headless shell rounds each letter's width, as the whole browser does not
    # The first three start processes that no test uses. This flag replaces Playwright's, from which the rest come.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,MediaRouter,OptimizationHints,PaintHolding",
]


def _lacking(message):
    (pytest.fail if os.environ.get("PRECALL_REQUIRE_BROWSER") else pytest.skip)(message)


def _chromium(*preferred):
    names = (*preferred, "chromium", "chromium-browser", "google-chrome", "chrome")
    path = os.environ.get("PRECALL_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    if not path:
        _lacking("No Chromium. Install it (apt-get install chromium), or set PRECALL_CHROMIUM to a Chrome or Edge.")
    return path


@pytest.fixture(scope="session")
def launch():
    with sync_playwright() as playwright:
        yield partial(playwright.chromium.launch, args=_FLAGS)


@pytest.fixture(scope="session")
def browser(launch):
    """The headless shell draws pages as the whole browser does, for far less work."""
    return launch(executable_path=_chromium("chromium-headless-shell"))


@pytest.fixture
def caching_browser(launch):
    """One that keeps pages alive for Back, which the headless shell never does."""
    with launch(executable_path=_chromium(), ignore_default_args=["--disable-back-forward-cache"]) as browser:
        yield browser


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    path = os.environ.get("PRECALL_FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")
    if not path or not find_spec("marionette_driver"):
        _lacking("No Firefox. Install it and its driver (pip install -e '.[firefox]'); PRECALL_FIREFOX may name it.")
    with import_module("tests.browser.firefox").running(path, str(tmp_path_factory.mktemp("firefox"))) as running:
        yield running


@pytest.fixture(scope="session")
def tabs(browser):
    return Tabs(browser)


@pytest.fixture(scope="session")
def serve():
    """Serves a built site, and returns its address under a sub-path."""
    with ExitStack() as servers:
        yield cache(lambda folder: servers.enter_context(serving(folder)) + SUB_PATH)


@pytest.fixture(scope="session")
def site_url(serve, stock_site):
    return serve(stock_site)


@pytest.fixture(scope="session")
def root_url(site_url):
    return site_url.removesuffix(SUB_PATH) + "/"


@pytest.fixture(params=[exhaustive("root"), exhaustive("sub-path"), "file"])
def any_host(request, root_url, site_url, stock_site):
    """The one build, at each kind of address that it may be given. Every other test is at the sub-path."""
    return {"root": root_url, "sub-path": site_url, "file": stock_site.as_uri() + "/"}[request.param]


@pytest.fixture
def visit(tabs, site_url):
    """Opens a page: `visit("ko/recall.html", viewport=…)`, with any option of Playwright's `new_context`.

    The test then fails if the page asked for anything outside the site, or missed a file, or logged an error.
    A test that expects one of these empties `page.faults`. One that needs an empty cache or history, or sets the
    clock, passes `fresh=True`.
    """
    pages = []
    with ExitStack() as lent:

        def visit(address, host=site_url, **options):
            pages.append(page := lent.enter_context(tabs.lend(host, **options)))
            page.goto(host + address)
            return page

        yield visit
    assert [fault for page in pages for fault in page.faults] == []
