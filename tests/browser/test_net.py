"""The home page's pond."""

from collections import Counter

from playwright.sync_api import expect

from tests.browser.gestures import drag, swipe

PHONE = {"width": 360, "height": 640}


def cells(page, selector):
    return Counter(page.locator(f"{selector} use").evaluate_all("(all) => all.map((each) => each.classList[0])"))


def shares(page):
    return page.locator(".catch .result").all_inner_texts()


def press(page, name, key, times):
    page.focus(f".net [name={name}]")
    for _ in range(times):
        page.keyboard.press(key)


def test_the_three_dares_by_mouse_and_keys(visit):
    page = visit("en/index.html", reduced_motion="reduce")
    assert shares(page) == ["75%", "60%"]

    drag(page, ".grips .body", 100, 0)
    drag(page, "[name=resize]", 70, 70)
    pond = cells(page, ".pond .cases")
    assert pond["fn"] == 0
    precision, recall = (float(share.rstrip("%")) for share in shares(page))
    assert (precision, recall) == (round(100 * pond["tp"] / (pond["tp"] + pond["fp"]), 1), 100)
    assert cells(page, ".lesson") == pond
    assert cells(page, '.catch [data-things="tp fp"]') == {"tp": pond["tp"], "fp": pond["fp"]}
    assert page.evaluate("document.getAnimations().length") == 0

    press(page, "resize", "ArrowLeft", 11)
    press(page, "move", "ArrowLeft", 13)
    assert shares(page)[0] == "100%"
    expect(page.locator(".dares .done")).to_have_count(2)

    page.get_by_role("button", name="Throw bait").click()
    press(page, "move", "ArrowRight", 5)
    press(page, "resize", "ArrowRight", 4)
    assert shares(page) == ["100%", "100%"]
    expect(page.locator(".dares .done")).to_have_count(3)
    net = "_".join(page.locator(".rim").get_attribute(name) for name in ("cx", "cy", "ry"))
    page.wait_for_url(f"**?net={net}&bait=1")  # after so many keys, the address follows more slowly
    page.reload()
    assert shares(page) == ["100%", "100%"]


def test_an_empty_net_has_no_precision_and_a_chosen_metric_fades_the_rest(visit):
    page = visit("en/index.html?net=0_0_30", reduced_motion="reduce")
    assert shares(page) == ["undefined (the net is empty)", "0%"]
    page.get_by_role("button", name="Show only what Recall counts").click()
    expect(page.locator(".pond use.fn").first).to_have_css("opacity", "1")
    expect(page.locator(".pond use.tn").first).not_to_have_css("opacity", "1")


def test_on_a_phone_it_fits_one_screen_and_a_swipe_still_scrolls(visit, site_url):
    page = visit("ko/index.html", viewport=PHONE, has_touch=True)
    assert page.locator(".catch.recall").evaluate("(card) => card.getBoundingClientRect().bottom") <= PHONE["height"]

    swipe(page, ".grips .body", 0, -60)
    page.wait_for_function("scrollY > 0")
    assert shares(page) == ["75%", "60%"]
    page.goto(f"{site_url}ko/index.html?again")  # a reload would scroll back to where the swipe ended
    swipe(page, "[name=resize]", -30, -50)
    expect(page.locator(".catch.precision .result")).to_have_text("100%")
    assert page.evaluate("scrollY") == 0
