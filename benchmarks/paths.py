"""Times `POST /api/path` for every atlas chart, through the site and its pool.

    python -m benchmarks.paths

Each chart's time is the best of three requests, so that other work on the machine counts for less.
"""

import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from fastapi.testclient import TestClient

from app.catalog import Chart, load_catalog
from app.puzzles.games import GAMES
from app.server.factory import create_app
from app.server.features import FEATURES
from app.settings import Settings

REQUESTS = 3


def milliseconds(site: TestClient, chart: Chart) -> float:
    started = time.perf_counter()
    site.post("/api/path", json={"puzzle": chart.id}).raise_for_status()
    return 1000 * (time.perf_counter() - started)


def report(site: TestClient, game: str) -> None:
    charts = load_catalog().charts(game)
    times = {chart.id: min(milliseconds(site, chart) for _ in range(REQUESTS)) for chart in charts}
    slowest = max(times, key=times.__getitem__)
    print(f"{game}: median {median(times.values()):.0f} ms, slowest {times[slowest]:.0f} ms ({slowest})")


def main() -> None:
    with TemporaryDirectory() as folder:
        settings = Settings.model_validate({"data_dir": Path(folder), "rate_limit": "off"})
        with TestClient(create_app(settings, FEATURES)) as site:
            for game in GAMES:
                report(site, game)


if __name__ == "__main__":
    main()
