"""Every browser test leans on these."""

from tests.browser.bars import PHONE
from tests.browser.serving import INTRANET


def test_a_request_outside_the_site_fails_and_is_a_fault(tabs, root_url):
    by_number = root_url.replace(INTRANET, "127.0.0.1") + "404.html"
    with tabs.lend(root_url) as page:
        page.goto(root_url + "ko/cards/cancer.html")
        assert page.evaluate("(url) => fetch(url, { mode: 'no-cors' }).then(() => 1, () => 0)", by_number) == 0
        assert f"outside request: {by_number}" in page.faults


def test_a_tab_forgets_its_last_test(tabs, any_host):
    for _ in range(2):
        with tabs.lend(any_host, before="window.runs = (window.runs ?? 0) + 1") as page:
            page.goto(any_host + "ko/cards/cancer.html")
            state = page.evaluate("[runs, localStorage.length, innerWidth, matchMedia('print').matches]")
            assert state == [1, 0, 1280, False]
            page.evaluate("localStorage.left = 'behind'")
            page.set_viewport_size(PHONE)
            page.emulate_media(media="print")
