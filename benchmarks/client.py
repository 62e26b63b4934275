"""Weighs the first chart page, and times input to the updated DOM with the CPU slowed fourfold.

python -m benchmarks.client
"""

import random
import statistics

from playwright.sync_api import Page

from app.puzzles.formats.layout import Entry, Layout, puzzle_from
from app.puzzles.formats.links import puzzle_key
from benchmarks.browser import site_and_browser

MOVES = 120
TARGET_MS = 16

# The first listener and the last enclose all of the page's own: saving the move and updating the DOM.
STOPWATCH = """() => {
  window.times = [];
  let began;
  for (const type of ["keydown", "pointerdown", "pointerup"]) {
    addEventListener(type, () => { began = performance.now(); }, true);
    addEventListener(type, () => {  times.push(performance.now() - began); });
  }
}"""


def boards() -> dict[str, str]:
    cells = range(20 * 15)
    givens: list[Entry] = [3 if cell % 10 == 0 else None for cell in cells]
    blocks = [cell // 60 * 10 + cell % 20 // 2 for cell in cells]
    corner: list[Entry] = [*[None] * 63, 9]
    return {
        "Nanro 8×8": "/nanro/96",
        "Nuribou 8×8": f"/play?link={puzzle_key(puzzle_from(Layout('nuribou', 8, 8, corner, None)))}",
        "Nanro 20×15": f"/play?link={puzzle_key(puzzle_from(Layout('nanro', 20, 15, givens, blocks)))}",
        "Nuribou 20×15": f"/play?link={puzzle_key(puzzle_from(Layout('nuribou', 20, 15, givens, None)))}",
    }


def measure(page: Page, url: str) -> list[float]:
    page.goto(url)
    centres = page.locator("[role=gridcell]:not([data-given])").evaluate_all(
        "all => all.map((cell) => cell.getBoundingClientRect()).map((box) => [box.x + 9, box.y + 9])"
    )
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.evaluate(STOPWATCH)
    chance = random.Random(0)
    for _ in range(MOVES // 2):
        page.mouse.click(*chance.choice(centres))
        page.wait_for_timeout(50)
    for _ in range(MOVES // 2):
        page.keyboard.press(chance.choice(["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"]))
        page.keyboard.press("x")
        page.wait_for_timeout(50)
    times: list[float] = page.evaluate("times")
    return times


def weigh(page: Page, url: str) -> list[int]:
    page.goto(url, wait_until="networkidle")
    sizes: list[int] = page.evaluate(
        "performance.getEntries().flatMap((entry) => entry.encodedBodySize || [])"
    )
    page.close()
    return sizes


def main() -> None:
    with site_and_browser() as (url, browser):
        sizes = weigh(browser.new_page(service_workers="block"), f"{url}/nanro/96")
        print(f"First chart page: {sum(sizes) / 1000:.0f} KB gzipped, in {len(sizes)} requests")
        for name, path in boards().items():
            page = browser.new_page(viewport={"width": 1366, "height": 768}, service_workers="block")
            times = measure(page, url + path)
            page.close()
            slow = statistics.quantiles(times, n=20)[-1]
            verdict = "within" if slow < TARGET_MS else "OVER"
            median = statistics.median(times)
            print(f"{name:14} median {median:4.1f} ms, p95 {slow:4.1f} ms: {verdict} {TARGET_MS} ms")


if __name__ == "__main__":
    main()
