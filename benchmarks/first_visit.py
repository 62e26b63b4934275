"""Times and weighs a first visit to Nanro 96 over a slow network, beside another player if one is given.

python -m benchmarks.first_visit [--peer ADDRESS SELECTOR]

The peer's ADDRESS takes the puzzle after a "?", and SELECTOR matches once it has drawn the puzzle.

The cache is empty, and the network has 150 ms of latency and 1.6 Mbit/s, over HTTP/1.1 with gzip. Each time
is the median of nine visits, made in turn. The stated figures are against pzprjs at commit 0401fc64, served
by nginx: --peer ADDRESS/p.html "#divques svg text".
"""

import argparse
import statistics
from typing import Any, NamedTuple

from playwright.sync_api import Browser

from app.catalog import load_catalog
from app.puzzles.formats.links import puzzle_key
from benchmarks.browser import site_and_browser

VISITS = 9
NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 94_000}

# `drawn` resolves with the time at which the frame that first holds the selector has been painted.
WATCH = """window.drawn = new Promise((done) => {
  const look = () => document.querySelector(%r)
    ? setTimeout(() => done(performance.now()))
    : requestAnimationFrame(look);
  requestAnimationFrame(look);
});"""


class Visit(NamedTuple):
    ms: float
    sent: int
    received: int
    requests: int


def visit(browser: Browser, url: str, selector: str) -> Visit:
    """Bytes are counted until the network is quiet, so they include what follows the board."""
    with browser.new_context(viewport={"width": 390, "height": 844}, service_workers="block") as context:
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        sent: list[int] = []
        received: list[int] = []

        def note_request(event: dict[str, Any]) -> None:
            sent.append(sum(len(f"{name}: {value}\r\n") for name, value in event["headers"].items()))

        devtools.on("Network.requestWillBeSentExtraInfo", note_request)
        devtools.on("Network.loadingFinished", lambda event: received.append(event["encodedDataLength"]))
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", NETWORK)
        page.add_init_script(WATCH % selector)
        page.goto(url, wait_until="networkidle")
        return Visit(page.evaluate("drawn"), sum(sent), sum(received), len(sent))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", nargs=2, metavar=("ADDRESS", "SELECTOR"))
    peer = parser.parse_args().peer
    with site_and_browser() as (url, browser):
        pages = {
            "The board shows, and holds taps": (f"{url}/nanro/96", "[role=gridcell]"),
            "The scripts run, and save marks": (f"{url}/nanro/96", "[role=grid][data-state]"),
        }
        if peer:
            pages["The peer"] = (f"{peer[0]}?{puzzle_key(load_catalog().chart('nanro-096').puzzle)}", peer[1])
        # Taking turns shares out whatever else the machine is doing.
        rounds = [[visit(browser, *page) for page in pages.values()] for _ in range(VISITS)]
    times = [statistics.median(each.ms for each in visits) for visits in zip(*rounds, strict=True)]
    for name, ms, last in zip(pages, times, rounds[-1], strict=True):
        share = f" ({ms / times[-1]:.2f} of the peer's)" if peer else ""
        print(
            f"{name:32}{ms:5.0f} ms{share}; {last.received / 1000:.1f} KB down and "
            f"{last.sent / 1000:.1f} KB up in {last.requests} requests"
        )


if __name__ == "__main__":
    main()
