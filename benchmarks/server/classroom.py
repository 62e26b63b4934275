"""Thirty people behind one address do everything at once, with the default settings. None may be refused.

Each plays, takes hints, edits every two seconds, pairs a device, makes a fresh open Hard 8×8 Nuribou and
opens booklets with answers. The scene lasts for a minute, or until the last chart is made.
"""

import asyncio
import random
import time
from collections import Counter, defaultdict
from dataclasses import asdict
from typing import Any

import httpx

from app.puzzles.formats.layout import layout_of
from app.puzzles.formats.links import read_link
from benchmarks.server.workload import boards, fresh_server

PEOPLE = 30
LEAST_SECONDS = 60
ORDER = {"game": "nuribou", "width": 8, "height": 8, "grade": "hard", "style": "open"}


class Lesson:
    def __init__(self, url: str) -> None:
        self.url, self.over = url, asyncio.Event()
        self.boards = boards("nuribou") + boards("nanro")
        self.statuses: dict[str, Counter[int]] = defaultdict(Counter)
        self.slowest: dict[str, float] = defaultdict(float)
        self.wrongs: list[str] = []

    def device(self) -> httpx.AsyncClient:
        return httpx.AsyncClient(base_url=self.url, timeout=300, trust_env=False, verify=False)

    async def ask(self, device: httpx.AsyncClient, what: str, path: str, body: Any = None) -> httpx.Response:
        began = time.monotonic()
        answer = await device.request("GET" if body is None else "POST", path, json=body)
        self.statuses[what][answer.status_code] += 1
        self.slowest[what] = max(self.slowest[what], time.monotonic() - began)
        return answer

    async def keep_working(self, number: int, what: str, path: str, seconds: float) -> None:
        chance = random.Random(f"{number} {what}")
        async with self.device() as device:
            await asyncio.sleep(chance.random() * seconds)
            while not self.over.is_set():
                body = chance.choice(self.boards)
                if what == "edits":
                    body = asdict(layout_of(read_link(str(body["puzzle"]))))
                    body["givens"] = [given if chance.random() < 0.8 else None for given in body["givens"]]  # type: ignore[attr-defined]
                await asyncio.gather(self.ask(device, what, path, body), asyncio.sleep(seconds))

    async def pair(self) -> None:
        async with self.device() as laptop, self.device() as phone:
            await self.ask(laptop, "pairing", "/internal/sync/start", {"device": "Laptop"})
            code = (await self.ask(laptop, "pairing", "/internal/sync/code", {})).json().get("code", "")
            await self.ask(laptop, "pairing", "/internal/qr", {"address": f"http://atlas.test/sync#{code}"})
            await self.ask(phone, "pairing", "/internal/sync/join", {"code": code, "device": "Phone"})

    async def make_chart(self) -> None:
        async with self.device() as device:
            link = (await self.ask(device, "new charts", "/internal/generate", ORDER)).json().get("link", "")
            page = await self.ask(device, "opening them", f"/play?link={link.partition('?')[2]}")
            if "8×8 · Hard" not in page.text:
                self.wrongs.append("a new chart without its grade")

    async def print_booklets(self, paths: list[str], secret: str) -> None:
        async with self.device() as device:
            device.headers.update({"Atlas-Secret": secret, "Atlas-Origin": "http://atlas.test"})
            for path in paths:
                if "No answer was found" in (await self.ask(device, "booklets", f"{path}?answers=on")).text:
                    self.wrongs.append("a booklet without an answer")


async def main() -> None:
    with fresh_server() as server:
        lesson = Lesson(server.url)
        links = sorted({str(board["puzzle"]) for board in lesson.boards})
        made = server.client.post("/api/sets", json={"title": "Class", "puzzles": links}).json()
        booklets, secret = [f"{made['path']}/print", "/nanro/print/4"], made["edit_path"].partition("#")[2]
        habits = [("checks", "/api/check", 1), ("hints", "/api/hint", 5), ("edits", "/internal/examine", 2)]
        async with asyncio.TaskGroup() as group:
            errands = [asyncio.ensure_future(asyncio.sleep(LEAST_SECONDS))]
            for number in range(PEOPLE):
                for habit in habits:
                    group.create_task(lesson.keep_working(number, *habit))
                errands += map(
                    group.create_task,
                    [lesson.pair(), lesson.make_chart(), lesson.print_booklets(booklets, secret)],
                )
            await asyncio.wait(errands)
            lesson.over.set()
    for what, statuses in lesson.statuses.items():
        print(f"{what}: statuses {dict(statuses)}, slowest {lesson.slowest[what]:.1f} s")
    print(f"Wrong pages: {dict(Counter(lesson.wrongs))}")


if __name__ == "__main__":
    asyncio.run(main())
