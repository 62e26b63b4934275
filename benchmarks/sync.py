"""Times a first sync of a large collection, and weighs one move.

python -m benchmarks.sync

One browser turns sync on, and an empty one joins it, over loopback. The move is on an 8×8, and its request
and answer are weighed together. The first move that a page sends carries the chart's whole save instead.
"""

import time

from playwright.sync_api import Browser, Page

from benchmarks.atlas import finished_charts, import_into
from benchmarks.browser import site_and_browser

CHARTS = 2500
IN_LEDGER = """count => {
    const ledger = JSON.parse(localStorage["atlas:sync:ledger"] ?? "{}");
    return Object.keys(ledger.rows ?? {}).length >= count;
}"""


def device(browser: Browser, url: str) -> Page:
    page = browser.new_context(service_workers="block").new_page()
    page.goto(f"{url}/sync", wait_until="networkidle")
    return page


def seconds_to_sync(page: Page, button: str) -> float:
    began = time.perf_counter()
    page.get_by_role("button", name=button).click()
    page.wait_for_function(IN_LEDGER, arg=CHARTS, polling=50)
    return time.perf_counter() - began


def bytes_of_a_move(page: Page, url: str, earlier_moves: int) -> tuple[int, int]:
    """The request and its answer together: their bodies, and then with their headers."""
    page.goto(url, wait_until="networkidle")
    for _ in range(earlier_moves):
        page.keyboard.press("ArrowRight")
        page.keyboard.press("Space")
    page.wait_for_timeout(2000)
    with page.expect_request_finished(lambda request: '"base"' in (request.post_data or "")) as finished:
        page.keyboard.press("x")
    sizes = finished.value.sizes()
    bodies = len(finished.value.post_data or "") + sizes["responseBodySize"]
    return bodies, bodies + sizes["requestHeadersSize"] + sizes["responseHeadersSize"]


def main() -> None:
    with site_and_browser() as (url, browser):
        phone, laptop = device(browser, url), device(browser, url)
        import_into(phone, finished_charts(CHARTS))
        print(f"{CHARTS} charts go up in {seconds_to_sync(phone, 'Turn on sync'):.1f} s")
        laptop.get_by_label("Code from your other device").fill(phone.locator("#recovery-code").inner_text())
        print(f"{CHARTS} charts come down in {seconds_to_sync(laptop, 'Join'):.1f} s")
        for given, moves in ((7, 10), (9, 300)):
            bodies, whole = bytes_of_a_move(phone, f"{url}/play?link=nuribou/8/8/{given}zzzi", moves)
            print(f"A move after {moves} others: {bodies} bytes, or {whole} with headers")


if __name__ == "__main__":
    main()
