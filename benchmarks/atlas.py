"""Times an atlas that has many finished charts: opening it, and keeping up with another tab.

python -m benchmarks.atlas

One tab shows the atlas while another imports the charts and then plays. The atlas is then opened 21 times,
and the figures are medians.
"""

import json
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import CDPSession, Page

from app.catalog import load_catalog
from app.puzzles.formats.links import puzzle_key
from benchmarks.browser import site_and_browser

TAPS = 20
OPENINGS = 21
# The weeklies among the saves are listed under the shelves.
NOTE_WHEN_ALL_IS_READ = """new MutationObserver(() => {
  if (document.querySelector("#others li")) window.allRead ??= performance.now();
}).observe(document, { childList: true, subtree: true })"""


def finished_charts(count: int, *, whole_atlas: bool = False) -> dict[str, object]:
    """As entries of a progress file. Each has a journal of a move for every cell."""
    entries: dict[str, object] = {}
    charts = load_catalog().everything()
    chosen = [chart for chart in charts if whole_atlas and chart.number]
    others = [chart for chart in charts if not (whole_atlas and chart.number)]
    chosen += others[:: len(others) // (count - len(chosen))]
    for index, chart in enumerate(chosen[:count]):
        marks, at = "".join(chart.solution), 1_790_000_000_000 + index
        line = {
            "entries": "".join(f"{mark}{cell}@k " for cell, mark in enumerate(marks)),
            "ms": 99,
            "movedAt": at,
        }
        result = {"state": "first", "ms": 99_000, "finishedAt": at, "marks": marks, "confirmed": True}
        save = {
            "id": chart.id,
            "grade": chart.grade.label,
            "openedAt": at,
            "journal": [line],
            "results": [result],
        }
        entries[f"chart:{puzzle_key(chart.puzzle)}"] = {"version": 2, **save}
    return entries


def import_into(page: Page, entries: dict[str, object]) -> None:
    with TemporaryDirectory() as folder:
        file = Path(folder, "progress.json")
        file.write_text(json.dumps({"format": "puzzle-atlas-progress", "version": 2, "entries": entries}))
        page.set_input_files("#import-file", file)
        page.wait_for_function("() => document.querySelector('#transfer-report').textContent")


def busy_ms(devtools: CDPSession) -> float:
    """How long the page's main thread has been at work."""
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return float(next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")) * 1000


def opening_ms(page: Page, url: str) -> tuple[float, float]:
    """Until the shelves show their progress, and until every other save has been read too."""
    page.goto("about:blank")
    page.wait_for_timeout(300)
    page.goto(url)
    shelves = page.evaluate("performance.getEntriesByType('navigation')[0].domContentLoadedEventEnd")
    return shelves, page.wait_for_function("() => window.allRead").json_value()


def main() -> None:
    with site_and_browser() as (url, browser):
        cases = {
            "250 of all kinds": finished_charts(250),
            "250, with the whole atlas": finished_charts(250, whole_atlas=True),
            "2,500, with the whole atlas": finished_charts(2500, whole_atlas=True),
        }
        atlases = {}
        for name, saves in cases.items():
            context = browser.new_context(service_workers="block")
            atlas, other = context.new_page(), context.new_page()
            atlas.goto(f"{url}/nanro")
            other.goto(f"{url}/play")
            began = time.perf_counter()
            import_into(other, saves)
            atlas.wait_for_selector("[data-progress=finished]")
            caught_up = time.perf_counter() - began

            other.goto(f"{url}/play?link=nuribou/8/8/9zzzi", wait_until="networkidle")
            devtools = context.new_cdp_session(atlas)
            devtools.send("Performance.enable")
            before = busy_ms(devtools)
            for _ in range(TAPS):
                other.keyboard.press("ArrowRight")
                other.keyboard.press("Space")
                other.wait_for_timeout(300)
            per_tap = (busy_ms(devtools) - before) / TAPS
            print(
                f"{name}: an open atlas shows an import in {caught_up:.1f} s, "
                f"and spends {per_tap:.0f} ms on a tap in another tab"
            )
            other.close()
            atlas.add_init_script(NOTE_WHEN_ALL_IS_READ)
            atlases[name] = atlas

        # They take turns, since the machine's own speed drifts.
        rounds = [[opening_ms(atlas, f"{url}/nanro") for atlas in atlases.values()] for _ in range(OPENINGS)]
        for name, openings in zip(atlases, zip(*rounds, strict=True), strict=True):
            shelves, whole = map(statistics.median, zip(*openings, strict=True))
            print(f"{name}: the shelves open in {shelves:.0f} ms, and the rest in {whole:.0f} ms")


if __name__ == "__main__":
    main()
