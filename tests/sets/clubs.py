"""A set, as its maker and its players reach it."""

import html
import json
import re
import secrets

from app.catalog import read_puzzle
from app.puzzles.formats.links import puzzle_key
from app.sets.contents import tag_of

LINK = "https://puzz.link/p?nuribou/5/5/1g2l1g4r7"


def key_of(puzzle):
    return puzzle_key(read_puzzle(puzzle).puzzle)


def make(site, puzzles=("nanro-001", LINK), title="Friday club", **options):
    return site.post("/api/sets", json={"title": title, "puzzles": list(puzzles), **options})


def attribute_in(page, name):
    return json.loads(html.unescape(re.search(f'{name}="([^"]+)"', page.text)[1]))


class Club:
    def __init__(self, site, *arguments, **options):
        made = make(site, *arguments, **options).json()
        self.site, self.path, self.code = site, made["path"], made["code"]
        self.id, self.secret = self.path.rpartition("/")[2], made["edit_path"].partition("#")[2]

    def post(self, route, **body):
        return self.site.post(f"/internal/sets/{route}", json=body)

    def as_maker(self, route, **body):
        return self.post(f"{self.id}/{route}", **{"secret": self.secret} | body)

    def chart(self, puzzle):
        return f"{self.id}/{tag_of(key_of(puzzle))}"

    def step(self, *steps):
        for step in steps:
            self.as_maker("step", step=step).raise_for_status()

    def ask_to_join(self, name, secret=None):
        return self.post(f"{self.id}/join", name=name, secret=secret or secrets.token_hex(16))

    def join(self, name):
        secret = secrets.token_hex(16)
        return Pupil(self, secret, self.ask_to_join(name, secret).raise_for_status().json()["id"])

    def rows(self):
        """As the maker sees them."""
        return self.as_maker("watch").json()["table"]["rows"]


class Pupil:
    def __init__(self, club, secret, id):
        self.club, self.secret, self.id, self.voucher = club, secret, id, ""

    def ask(self, route, **body):
        """Keeps the latest voucher, as a browser does."""
        answer = self.club.post(f"{self.club.id}/{route}", secret=self.secret, voucher=self.voucher, **body)
        self.voucher = answer.json().get("voucher", self.voucher)
        return answer

    def open(self, puzzle=LINK):
        return self.ask("puzzle", tag=tag_of(key_of(puzzle)))

    def solve_of(self, puzzle=LINK):
        return self.open(puzzle).json()["solves"].get(tag_of(key_of(puzzle)))

    def report(self, puzzle=LINK, boards=(), helped=False):
        return self.ask("report", tag=tag_of(key_of(puzzle)), boards=list(boards), helped=helped)

    def finish(self, puzzle=LINK, helped=False):
        solution = self.club.site.post("/api/solve", json={"puzzle": puzzle}).json()["solution"]
        return self.report(puzzle, [solution], helped)
