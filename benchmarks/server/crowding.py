"""How much one address can slow another's pages and checks, and how much memory it can take.

The targets are fivefold and 200 MB for each process. It sends from two loopback addresses, which only Linux
has. Words after the command choose the loads whose names hold them.
"""

import asyncio
import multiprocessing
import os
import statistics
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from typing import Literal

import psutil

from app.server.launch import allow_many_connections
from benchmarks.server.client import connected, get, post
from benchmarks.server.refusals import DRAFT, refused_requests
from benchmarks.server.workload import MEGABYTE, boards, fresh_server, hard_link, largest_link
from tests.server import Server

CROWDER = "127.0.0.2"
WARM_UP_SECONDS, SECONDS = 2, 3


@dataclass
class Load:
    requests: Sequence[bytes]
    connections: int = 16
    then: Literal["asks again", "reconnects", "leaves", "never reads"] = "asks again"


def loads(server: Server) -> dict[str, Load]:
    largest = [largest_link("nanro", seed) for seed in range(50)]
    keys = [link.partition("?")[2] for link in largest]
    made = server.client.post("/api/sets", json={"title": "Large", "puzzles": largest[:48]}).json()
    booklet = get(f"{made['path']}/print?answers=on", f"Atlas-Secret: {made['edit_path'][-32:]}\r\n")
    script = server.client.get("/").text.partition('type="module" src="')[2].partition('"')[0]
    history = post("/internal/soundness", {"puzzle": hard_link(), "moves": "0#," * 66_000})
    return {
        "Refused requests": Load(list(refused_requests().values())),
        "Checks of 30×30 boards": Load(
            [
                post("/api/check", {"puzzle": link, "marks": ["#" * 30] * 30, "final": True})
                for link in largest
            ]
        ),
        "Checks of 8×8 boards": Load([post("/api/check", board) for board in boards("nanro")], 500),
        "Pages of 30×30 boards": Load([get(f"/play?link={key}") for key in keys]),
        "A set's page": Load([get(made["path"])], 200),
        "Making sets of 30×30 boards": Load([post("/api/sets", {"title": "A", "puzzles": largest[:48]})]),
        "Booklets of 30×30 boards": Load([booklet]),
        "Pictures and exports": Load(
            [get(f"/api/export?format={kind}&puzzle={keys[0]}") for kind in ("svg", "png", "pzprv3")]
        ),
        "QR codes": Load([post("/internal/qr", {"address": "http://atlas.test/" + "a" * 480})]),
        "Hard drafts and puzzles": Load(
            [
                post("/internal/examine", DRAFT | {"givens": [900] + [None] * 899}),
                post("/api/hint", {"puzzle": hard_link(), "marks": ["?" * 30] * 30}),
                post("/api/solve", {"puzzle": hard_link()}),
            ]
        ),
        "The longest histories": Load([history], 200),
        "The longest histories, abandoned": Load([history], 16, "leaves"),
        "Static files": Load([get(script)], 200),
        "A new connection for each page": Load([get("/nanro/1")], 50, "reconnects"),
        "Idle connections": Load([b""], 9000, "never reads"),
        "Headers that never end": Load([get("/", "A: " + "a" * 60_000)[:-2]], 3000, "never reads"),
        "Bodies that never end": Load([post("/internal/read", b" " * 2_000_000)[:-1]], 300, "never reads"),
        "Answers that are never read": Load([get(script) * 500], 200, "never reads"),
    }


async def crowd(port: int, load: Load) -> None:
    async def keep_on(first: int) -> None:
        requests = cycle([*load.requests[first:], *load.requests[:first]])
        while True:
            with suppress(OSError, EOFError, ValueError):  # The server may close the connection anywhere.
                async with connected(port, CROWDER) as connection:
                    if load.then in ("leaves", "never reads"):
                        connection.writer.write(next(requests))
                        await asyncio.sleep(0.1 if load.then == "leaves" else 60)
                        continue
                    await connection.send(next(requests))
                    while load.then == "asks again":
                        await connection.send(next(requests))

    await asyncio.gather(*(keep_on(number % len(load.requests)) for number in range(load.connections)))


def crowd_politely(port: int, load: Load) -> None:
    os.nice(19)  # It stands for another machine.
    asyncio.run(crowd(port, load))


async def times_of(port: int, check: bytes) -> list[float]:
    times, end = [], time.monotonic() + SECONDS
    async with connected(port) as connection:
        for request in cycle([get("/nanro/1"), check]):
            times.append((await connection.expect_ok(request)).seconds)
            await asyncio.sleep(0.005)
            if time.monotonic() > end:
                break
    return times


def peak_megabytes(process: psutil.Process) -> float:
    with suppress(OSError):
        status = Path(f"/proc/{process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].partition("kB")[0] or 0) * 1024 / MEGABYTE
    return 0


def main(words: list[str]) -> None:
    allow_many_connections()
    check = post("/api/check", boards("nanro")[20])
    with fresh_server() as server:
        process = psutil.Process(server.process.pid)
        for name, load in loads(server).items():
            if words and not any(word in name for word in words):
                continue
            idle = asyncio.run(times_of(server.port, check))
            crowder = multiprocessing.get_context("fork").Process(
                target=crowd_politely, args=(server.port, load)
            )
            crowder.start()
            try:
                time.sleep(WARM_UP_SECONDS)
                times = asyncio.run(times_of(server.port, check))
                solver = max(map(peak_megabytes, process.children()), default=0)
            finally:
                crowder.kill()
                crowder.join()
            median, mean = (of(times) / of(idle) for of in (statistics.median, statistics.fmean))
            print(
                f"{name}: median {median:.1f} times idle, mean {mean:.1f}, "
                f"slowest {max(times) * 1000:.0f} ms; "
                f"peak so far {peak_megabytes(process):.0f} MB, and {solver:.0f} MB for a solver",
                flush=True,
            )
            time.sleep(1)


if __name__ == "__main__":
    main(sys.argv[1:])
