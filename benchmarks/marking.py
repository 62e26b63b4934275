"""Times a press or a release until the end of the next painted frame, with the CPU slowed fourfold.

python -m benchmarks.marking [--peer ADDRESS]

The peer is pzprjs, and its ADDRESS takes the puzzle after a "?". The two take turns at the same clicks on the
same boards. The time by the clock runs from the event's own stamp, so it has any wait behind earlier work,
and the wait for the frame. The work is the page's handlers and that frame's style, layout and paint.
"""

import argparse
import random
import statistics

from playwright.sync_api import Browser

from app.catalog import load_catalog
from app.puzzles.formats.layout import Entry, Layout, layout_of, puzzle_from
from app.puzzles.formats.links import puzzle_key
from app.puzzles.games import GAMES
from app.puzzles.puzzle import Puzzle
from benchmarks.browser import site_and_browser

ROUNDS = 3
CLICKS = 40
PAUSES_MS = 70, 120  # Uneven, so that neither page keeps in step with the screen.
OUR_BOARD = "[role=grid][data-state]"
PEERS_BOARD = "#divques svg"

# The first listener and the last enclose all of the page's own. An urgent task posted from the last
# animation callback runs once that frame is painted.
STOPWATCH = """() => {
  window.times = [];
  for (const type of ["pointerdown", "pointerup"])
    addEventListener(type, (event) => {
      const began = performance.now();
      let handled = began;
      scheduler.postTask(() => { handled = performance.now(); }, { priority: "user-blocking" });
      requestAnimationFrame(() => {
        const frame = performance.now();
        scheduler.postTask(() => {
          const now = performance.now();
          times.push({ work: Math.min(handled, frame) - began + now - frame, clock: now - event.timeStamp });
        }, { priority: "user-blocking" });
      });
    }, true);
}"""

Times = list[dict[str, float]]


def boards() -> dict[str, Puzzle]:
    cells = range(20 * 15)
    givens: list[Entry] = [3 if cell % 10 == 0 else None for cell in cells]
    blocks = [cell // 60 * 10 + cell % 20 // 2 for cell in cells]
    return {f"{game.title()} 10×10": load_catalog().chart(f"{game}-2026-W52").puzzle for game in GAMES} | {
        "Nanro 20×15": puzzle_from(Layout("nanro", 20, 15, givens, blocks)),
        "Nuribou 20×15": puzzle_from(Layout("nuribou", 20, 15, givens, None)),
    }


def measure(browser: Browser, url: str, board: str, layout: Layout, seed: int) -> Times:
    with browser.new_context(viewport={"width": 1366, "height": 900}, service_workers="block") as context:
        page = context.new_page()
        page.goto(url, wait_until="networkidle")
        page.evaluate("document.querySelector('#offer:not([hidden]) button')?.click()")
        page.wait_for_timeout(500)
        box = page.locator(board).bounding_box()
        assert box
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.evaluate(STOPWATCH)
        chance = random.Random(seed)
        for cell in chance.sample(
            [cell for cell, given in enumerate(layout.givens) if given is None], CLICKS
        ):
            row, column = divmod(cell, layout.width)
            x, y = (column + 0.5) / layout.width, (row + 0.5) / layout.height
            page.mouse.move(box["x"] + x * box["width"], box["y"] + y * box["height"])
            for action in (page.mouse.down, page.mouse.up):
                page.wait_for_timeout(chance.uniform(*PAUSES_MS))
                action()
            page.wait_for_timeout(chance.uniform(*PAUSES_MS))
        times: Times = page.evaluate("times")
        return times


def figures(times: Times, kind: str) -> dict[str, float]:
    """We mark at the press and the peer at the release, so each has a slow event and a quick one."""
    values = [time[kind] for time in times]
    quick, slow = sorted(statistics.median(values[start::2]) for start in (0, 1))
    tail = statistics.quantiles(values, n=20)[-1]
    return {"median": statistics.median(values), "p95": tail, "marking event": slow, "other event": quick}


def report(name: str, ours: Times, peers: Times) -> None:
    for kind in ("clock", "work"):
        for figure, ms in figures(ours, kind).items():
            line = f"{name:14} {kind:5} {figure:13} {ms:4.1f} ms"
            if peers:
                its = figures(peers, kind)[figure]
                line += f", {ms / its:.2f} of the peer's {its:4.1f}"
            print(line, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", metavar="ADDRESS")
    peer = parser.parse_args().peer
    with site_and_browser() as (url, browser):
        for name, puzzle in boards().items():
            key, layout = puzzle_key(puzzle), layout_of(puzzle)
            ours: Times = []
            peers: Times = []
            for seed in range(ROUNDS):
                ours += measure(browser, f"{url}/play?link={key}", OUR_BOARD, layout, seed)
                if peer:
                    peers += measure(browser, f"{peer}?{key}", PEERS_BOARD, layout, seed)
            report(name, ours, peers)


if __name__ == "__main__":
    main()
