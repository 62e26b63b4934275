"""From the command to the first answer of /healthz, and the idle server's size."""

import statistics
import tempfile
import time
from pathlib import Path

import psutil

from benchmarks.server.workload import MEGABYTE
from tests.server import running_server

STARTS = 7


def start(data_dir: Path) -> tuple[float, int]:
    started = time.perf_counter()
    with running_server(data_dir) as server:
        return time.perf_counter() - started, psutil.Process(server.process.pid).memory_info().rss


def main() -> None:
    first, later = [], []
    for _ in range(STARTS):
        with tempfile.TemporaryDirectory() as folder:
            first.append(start(Path(folder)))
            later.append(start(Path(folder)))
    for label, runs in {"First start": first, "Later start": later}.items():
        seconds, size = map(statistics.median, zip(*runs, strict=True))
        print(f"{label}: ready in {seconds:.2f} s, {size / MEGABYTE:.0f} MB")


if __name__ == "__main__":
    main()
