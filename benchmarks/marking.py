"""Times input until its mark is painted, with the CPU slowed fourfold.

python -m benchmarks.marking

Presses, releases and keys come 70 ms apart, on boards of 8×8 and 20×15. The work is the page's handlers,
including the save, and the next frame's style, layout and paint. The time by the clock also has the wait for
that frame. The bare page, for comparison, only writes a number in a cell.
"""

import random
import statistics

from playwright.sync_api import Page

from app.puzzles.formats.layout import Entry, Layout, puzzle_from
from app.puzzles.formats.links import puzzle_key
from benchmarks.browser import site_and_browser

MOVES = 120
PAUSE_MS = 70

# The first listener and the last enclose all of the page's own. An urgent task posted from an animation
# frame runs once that frame is painted, ahead of the board's check.
# `work` leaves out the idle wait for the frame.
STOPWATCH = """() => {
  window.times = [];
  let began;
  for (const type of ["keydown", "pointerdown", "pointerup"]) {
    addEventListener(type, () => { began = performance.now(); }, true);
    addEventListener(type, (event) => {
      const handling = performance.now() - began;
      requestAnimationFrame(() => {
        const frame = performance.now();
        scheduler.postTask(() => {
          const now = performance.now();
          times.push({ work: handling + now - frame, wall: now - event.timeStamp });
        }, { priority: "user-blocking" });
      });
    });
  }
}"""

# The least that a page can do, to show what the browser and the machine cost by themselves.
BARE_PAGE = f"""data:text/html,<div style="display: grid; grid: repeat(8, 60px) / repeat(8, 60px)">
{"<div role=gridcell></div>" * 64}</div><script>let moves = 0, cells = document.querySelectorAll("[role]");
onpointerdown = onkeydown = () => cells[moves++ & 63].textContent = moves</script>"""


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


def measure(page: Page, url: str) -> list[dict[str, float]]:
    page.goto(url)
    centres = page.locator("[role=gridcell]:not([data-given])").evaluate_all(
        "all => all.map((cell) => cell.getBoundingClientRect()).map((box) => [box.x + 9, box.y + 9])"
    )
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.evaluate(STOPWATCH)
    chance = random.Random(0)
    for _ in range(MOVES // 2):
        page.mouse.move(*chance.choice(centres))
        for action in (page.mouse.down, page.mouse.up):
            action()
            page.wait_for_timeout(PAUSE_MS)
    for _ in range(MOVES // 2):
        for key in (chance.choice(["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"]), "x"):
            page.keyboard.press(key)
            page.wait_for_timeout(PAUSE_MS)
    times: list[dict[str, float]] = page.evaluate("times")
    return times


def spread(times: list[float]) -> str:
    return f"median {statistics.median(times):4.1f} ms, p95 {statistics.quantiles(times, n=20)[-1]:4.1f} ms"


def main() -> None:
    with site_and_browser() as (url, browser):
        pages = {name: url + path for name, path in boards().items()} | {"A bare page": BARE_PAGE}
        for name, address in pages.items():
            page = browser.new_page(viewport={"width": 1366, "height": 768}, service_workers="block")
            times = measure(page, address)
            page.close()
            work, wall = ([time[kind] for time in times] for kind in ("work", "wall"))
            print(f"{name:14} at work: {spread(work)}; by the clock: {spread(wall)}")


if __name__ == "__main__":
    main()
