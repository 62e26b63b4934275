"""The time and peak memory of `restore` and `backup`, with a tenth of a busy site's data and ten times it.

A busy site is taken to have 100,000 records, and 1,000 synced players with 20 saves of 500 bytes each.
"""

import gzip
import json
import os
import secrets
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from app.catalog import load_catalog
from app.database.backup import FORMAT, VERSION
from app.puzzles.formats.links import puzzle_key
from app.records.entry import new_id


def lines_of_site(scale: float) -> Iterator[str]:
    charts = load_catalog().charts("nanro")
    for row in range(int(100_000 * scale)):
        chart = charts[row % len(charts)]
        record = {"id": new_id(), "puzzle": puzzle_key(chart.puzzle), "chart": chart.id, "name": "Player"}
        yield f"records {json.dumps(record | {'ms': 1000 + row, 'finished': 1})}"
    for _ in range(int(1000 * scale)):
        entries = [
            {
                "name": f"chart:{puzzle_key(chart.puzzle)}",
                "revision": 1,
                "text": json.dumps({"version": 2, "moves": secrets.token_hex(250)}),
            }
            for chart in charts[:20]
        ]
        player = {"id": secrets.token_hex(8), "recovery": secrets.token_hex(32), "seen": 1, "devices": []}
        yield f"sync {json.dumps(player | {'entries': entries})}"


def measured(folder: str, *command: str) -> str:
    started = time.perf_counter()
    process = subprocess.Popen(["puzzle-atlas", *command], env=os.environ | {"ATLAS_DATA_DIR": folder})
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return f"{command[0]} {time.perf_counter() - started:.1f} s in {usage.ru_maxrss / 1000:.0f} MB"


def main() -> None:
    for scale in (0.1, 10):
        with tempfile.TemporaryDirectory() as folder:
            file, count = str(Path(folder, "backup")), 0
            with gzip.open(file, "wt", 1) as output:
                print(json.dumps({"format": FORMAT, "version": VERSION}), file=output)
                for line in lines_of_site(scale):
                    print(line, file=output)
                    count += 1
                print("end", count, file=output)
            print(f"{scale} times: {measured(folder, 'restore', file)}, {measured(folder, 'backup', file)}")


if __name__ == "__main__":
    main()
