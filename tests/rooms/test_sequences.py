"""The real pages and the real store, with people who come and go marking the same few cells."""

import json
import random
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from app.database.location import open_database
from app.database.migrations import migrate
from app.database.shares import ANYONE
from app.pictures.layouts import page_layout
from app.puzzles.formats.links import read_link
from app.rooms.messages import Batch, Hello
from app.rooms.store import Visit, make_room, news, receive
from app.settings import Settings
from tests.static.test_client import NODE

PUZZLE = read_link("nuribou/5/1/j9")  # It has no solution, so play never ends.
CELLS = range(4)


@pytest.fixture(scope="module")
def node():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([NODE, Path(__file__).with_name("pages.js")], bufsize=0, **pipes) as node:
        yield node


class Table:
    """The room, and an account of who made each mark when, which is kept apart from the room's own."""

    def __init__(self, replicas):
        self.replicas = replicas
        self.id, self.secret = make_room(replicas[0], PUZZLE, 10, ANYONE)
        self.time = 0
        self.makers = [{} for _ in CELLS]
        self.changers = [{} for _ in CELLS]
        self.seen = Counter()

    def room(self):
        return json.loads(news(self.replicas[0], {self.id: 0})[self.id].text)

    def apply(self, page, batch, sight):
        """The batch has one act, which the page made with this sight, or none."""
        before = self.room()["marks"]
        visit = Visit(self.id, page.hello, Batch.model_validate_json(json.dumps(batch)))
        [outcome], _ = receive(self.replicas[page.number % 2], [visit])
        after = self.room()["marks"]
        if not sight:
            assert after == before
            return outcome.seat
        self.time += 1
        heard_at, shown = sight
        wanted = {cell: mark for cell, _, mark in batch["acts"][0].get("changes", [])}

        def unseen(times):
            return any(time > heard_at for other, time in times.items() if other is not page)

        for cell in CELLS:
            if after[cell] != before[cell]:
                assert before[cell] == "?" or (before[cell] in shown[cell] and not unseen(self.makers[cell]))
                self.makers[cell] = {}
            elif wanted.get(cell, after[cell]) != after[cell]:
                assert any(other is not page for other in self.changers[cell])
                self.seen["clash"] += 1
            if after[cell] != before[cell] or wanted.get(cell) == after[cell]:
                self.makers[cell][page] = self.changers[cell][page] = self.time
                self.seen["landing"] += 1
        return outcome.seat


class Page:
    def __init__(self, node, table, number):
        self.node, self.table, self.number = node, table, number
        self.hello = Hello(secret=table.secret, seat=f"{number:032x}")
        self.heard_at, self.online = 0, True
        self.shown = [set() for _ in CELLS]  # since any open Try began
        self.sights = []  # for each unanswered act, until the store has had it
        self.call("open", page_layout(PUZZLE))
        self.exchange()

    def call(self, name, value=None):
        self.node.stdin.write(json.dumps([self.number, name, value]).encode() + b"\n")
        self.state = state = json.loads(self.node.stdout.readline())
        self.sights += [(self.heard_at, self.shown)] * (len(state["acts"]) - len(self.sights))
        # Undo may open a Try again, so what has been shown is forgotten only by a new one.
        fresh = name == "play" and value == "try" and len(state["tries"]) == 1
        self.shown = [{state["marks"][cell]} | (set() if fresh else self.shown[cell]) for cell in CELLS]
        return state["result"]

    def exchange(self, *, answered=True):
        batch = self.call("next")
        count, acts = len(batch["acts"]), self.state["acts"]
        seat = self.table.apply(self, batch | {"acts": []}, None)
        for index, act in enumerate(batch["acts"]):
            self.table.apply(
                self, batch | {"first": batch["first"] + index, "acts": [act]}, self.sights[index]
            )
            self.sights[index] = None
        if not answered:
            return
        del self.sights[:count]
        room, self.heard_at = self.table.room(), self.table.time
        told = self.call("hear", {"seat": seat, "answered": batch["name"], "problem": "", "room": room})
        last = {cell: (index, mark) for index, act in enumerate(acts) for cell, _, mark, _ in act["changes"]}
        lost = {cell for cell, (index, mark) in last.items() if index < count and room["marks"][cell] != mark}
        assert set(told) == lost

    def do_something(self, chance):
        cells = chance.sample(CELLS, chance.randint(1, 2))
        rest = [cell for cell in CELLS if self.state["marks"][cell] == "?"]
        call = chance.choice(
            [
                *(("play", mark + ",".join(map(str, cells))) for mark in "##..?"),
                ("play", "." + ",".join(map(str, rest))),
                *(("play", move) for move in ("restart", "try", "keep", "keep", "discard")),
                *(("travel", steps) for steps in (-1, -1, 1)),
                ("reopen", None),
            ]
        )
        self.call(*call)


@pytest.mark.parametrize("seed", range(6))
def test_all_agree_in_the_end_and_no_mark_goes_unless_it_was_seen(node, tmp_path, seed):
    chance = random.Random(seed)
    replicas = [open_database(Settings(data_dir=tmp_path)) for _ in range(2)]
    migrate(replicas[0])
    table = Table(replicas)
    pages = [Page(node, table, number) for number in range(3)]
    for _ in range(300):
        page = chance.choice(pages)
        page.online ^= chance.random() < 0.15
        if page.online and chance.random() < 0.5:
            page.exchange(answered=chance.random() < 0.8)
        else:
            page.do_something(chance)
    for page in pages:
        while page.state["tries"]:
            page.call("play", "keep")
        while page.state["acts"]:
            page.exchange()
    for page in pages:
        page.exchange()
    assert {page.state["marks"] for page in pages} == {table.room()["marks"]}
    assert min(table.seen["landing"], table.seen["clash"]) > 5
    for replica in replicas:
        replica.close()
