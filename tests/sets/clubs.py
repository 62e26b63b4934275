"""A set, as its maker and its players reach it."""

import html
import json
import re
import time

from app.catalog import load_catalog, read_puzzle
from app.puzzles.formats.links import puzzle_key
from app.sets.contents import tag_of
from app.times.tickets import Notary

LINK = "https://puzz.link/p?nuribou/5/5/1g2l1g4r7"


def key_of(puzzle):
    return puzzle_key(read_puzzle(puzzle).puzzle)


def make(site, puzzles=("nanro-001", LINK), title="Friday club"):
    return site.post("/api/sets", json={"title": title, "puzzles": list(puzzles)})


def attribute_in(page, name):
    return json.loads(html.unescape(re.search(f'{name}="([^"]+)"', page.text)[1]))


class Club:
    def __init__(self, site, *arguments, **options):
        made = make(site, *arguments, **options).json()
        self.site, self.path = site, made["path"]
        self.id, self.secret = self.path.rpartition("/")[2], made["edit_path"].partition("#")[2]

    def post(self, route, **body):
        return self.site.post(f"/internal/sets/{route}", json=body)

    def as_maker(self, route, **body):
        return self.post(f"{self.id}/{route}", **{"secret": self.secret} | body)

    def chart(self, puzzle):
        return f"{self.id}/{tag_of(key_of(puzzle))}"

    def claim(self, receipt, name, puzzle=LINK):
        return self.post("records", chart=self.chart(puzzle), receipt=receipt, name=name)

    def rows(self):
        return self.site.get(f"/internal/sets/{self.id}/table").json()["rows"]


def receipt(key, seconds, puzzle=LINK):
    """What the site would have signed for a solve that long, so that no test has to wait."""
    chart = load_catalog().chart_of(read_puzzle(puzzle).puzzle)
    ticket = Notary(key, lambda: time.time() - seconds).issue_ticket(
        key_of(puzzle), chart.id if chart else ""
    )
    return Notary(key).issue_receipt(Notary(key).read_ticket(ticket))[0]
