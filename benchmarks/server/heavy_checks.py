"""How much six connections that check the costliest boards slow everybody else's pages."""

import asyncio
import statistics
import time
from collections.abc import Sequence
from itertools import cycle

from app.puzzles.formats.layout import Entry, Layout, puzzle_from
from app.puzzles.formats.links import write_link
from benchmarks.server.client import connected, get, post, spread
from benchmarks.server.workload import fresh_server

CONNECTIONS = 6
SECONDS = 3


def check_of(game: str, side: int, givens: list[Entry], marks: str) -> bytes:
    """A Nanro board has a region for each cell."""
    regions = list(range(side * side)) if game == "nanro" else None
    link = write_link(puzzle_from(Layout(game, side, side, givens, regions)))
    rows = [marks[start : start + side] for start in range(0, side * side, side)]
    return post("/api/check", {"puzzle": link, "marks": rows, "final": True})


def loads() -> dict[str, list[bytes]]:
    chequers = "".join("#."[(cell // 30 + cell) % 2] for cell in range(900))
    return {
        "30×30 Nanro, all labelled": [check_of("nanro", 30, [None] * 900, "#" * 900)],
        "30×30 Nanro, 900 different wrong givens, a new puzzle each time": [
            check_of("nanro", 30, list(range(start, start + 900)), "#" * 900) for start in range(2, 82)
        ],
        "30×30 Nuribou, chequered": [check_of("nuribou", 30, [None] * 900, chequers)],
        "10×10 Nanro, all labelled": [check_of("nanro", 10, [None] * 100, "#" * 100)],
    }


async def page_times(port: int) -> list[float]:
    times, end = [], time.monotonic() + SECONDS
    async with connected(port) as connection:
        while time.monotonic() < end:
            times.append((await connection.expect_ok(get("/nanro/1"))).seconds)
            await asyncio.sleep(0.005)
    return times


async def keep_checking(port: int, requests: Sequence[bytes]) -> None:
    async with connected(port) as connection:
        for request in cycle(requests):
            await connection.expect_ok(request)


async def main() -> None:
    with fresh_server() as server:
        await page_times(server.port)  # to warm the server up
        idle = await page_times(server.port)
        print(f"Idle: {spread(idle)}")
        for name, requests in loads().items():
            async with asyncio.TaskGroup() as group:
                shares = (requests[start::CONNECTIONS] or requests for start in range(CONNECTIONS))
                checkers = [group.create_task(keep_checking(server.port, share)) for share in shares]
                times = await page_times(server.port)
                for checker in checkers:
                    checker.cancel()
            median, mean = (of(times) / of(idle) for of in (statistics.median, statistics.fmean))
            print(f"{name}: {spread(times)}; the median is {median:.1f} times idle, and the mean {mean:.1f}")


if __name__ == "__main__":
    asyncio.run(main())
