"""What hard 30×30 puzzles cost: when they stop, how large workers grow, and how soon they are free."""

import asyncio
from contextlib import suppress

import psutil

from app.puzzles.games import GAMES
from benchmarks.server.client import ask_once, get, post, spread
from benchmarks.server.workload import MEGABYTE, fresh_server, hard_link


def largest_child(pid: int) -> int:
    sizes = [0]
    for child in psutil.Process(pid).children():
        with suppress(psutil.NoSuchProcess):
            sizes.append(child.memory_info().rss)
    return max(sizes)


async def main() -> None:
    game = next(iter(GAMES))
    hard, easy = (post("/api/solve", {"puzzle": puzzle}) for puzzle in (hard_link(), f"{game}-001"))
    with fresh_server() as server:
        jobs = asyncio.gather(ask_once(server.port, hard), ask_once(server.port, hard))
        pages, peak = [], 0
        while not jobs.done():
            pages.append((await ask_once(server.port, get(f"/{game}/1"))).seconds)
            peak = max(peak, largest_child(server.process.pid))
            await asyncio.sleep(0.02)
        for reply in jobs.result():
            print(f"Hard puzzle: {reply.status} after {reply.seconds:.1f} s, {reply.body.decode()[:120]}")
        print(f"Largest worker: {peak // MEGABYTE} MB")
        print(f"A chart page meanwhile: {spread(pages)}")
        after = await ask_once(server.port, easy)
        print(f"An easy puzzle straight after: {after.status} in {after.seconds * 1000:.0f} ms")


if __name__ == "__main__":
    asyncio.run(main())
