"""Reading a chart's records with a thousand rows and with a million, all of them on that chart."""

import asyncio
import random
import statistics
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from app.catalog import Chart, load_catalog
from app.database.migrations import migrate
from app.database.sqlite import SQLite
from app.puzzles.formats.links import puzzle_key
from app.puzzles.games import GAMES
from app.records.entry import Entry
from app.records.store import Store
from benchmarks.server.client import connected, get
from benchmarks.server.workload import fresh_server

READS = 2000


@contextmanager
def site_with(rows: int, chart: Chart) -> Iterator[int]:
    chance, key = random.Random(1), puzzle_key(chart.puzzle)
    entries = (
        Entry(f"{row:016}", key, chart.id, "Player", chance.randint(1000, 900_000), 0) for row in range(rows)
    )
    with tempfile.TemporaryDirectory() as folder:
        with closing(SQLite(Path(folder, "records"))) as database:
            migrate(database)
            Store(database).add_all(entries)
        with fresh_server(ATLAS_DATABASE_URL=f"sqlite:///{database}") as server:
            yield server.port


async def main() -> None:
    chart = load_catalog().charts(next(iter(GAMES)))[0]
    request = get(f"/api/records/{chart.id}")
    with site_with(1000, chart) as small_port, site_with(1_000_000, chart) as large_port:
        async with connected(small_port) as small, connected(large_port) as large:
            pairs = [[await site.expect_ok(request) for site in (small, large)] for _ in range(READS)]
    few, many = (
        statistics.median(reply.seconds for reply in side) * 1000 for side in zip(*pairs, strict=True)
    )
    print(f"Median read: {few:.2f} ms with 1,000 rows, {many:.2f} ms with 1,000,000: {many / few:.2f} times")


if __name__ == "__main__":
    asyncio.run(main())
