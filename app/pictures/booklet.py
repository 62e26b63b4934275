"""The pool's part of a booklet: it solves and draws the puzzles, and puts them in the page."""

import gzip
import re
import time
from dataclasses import dataclass

from markupsafe import escape

from app.catalog import Identified, read_puzzle
from app.messages import Say
from app.pictures.boards import board_drawing
from app.pictures.figures import Figure
from app.pictures.qr import draw_public_qr
from app.puzzles.errors import OutOfTime
from app.puzzles.formats.marks import write_marks
from app.puzzles.formats.svg import write_svg
from app.puzzles.solver.search import solve

SECONDS_FOR_ALL_ANSWERS = 20
# Fifty of the largest boards come to 17 MB, which the server holds only compressed.
LARGEST_PLAIN_PAGE = 2_000_000

_SLOT = re.compile(r"<!--(\w+ \d+)-->")
_BY_SOLUTIONS = (Say("It has no solution."), None, Say("One of several solutions."))
_UNSOLVED = Say("No answer was found in time.")


@dataclass(frozen=True)
class Item:
    number: int
    caption: str
    key: str
    path: str  # Where its QR code leads.
    id: str = ""  # If it is a chart.

    @property
    def game(self) -> str:
        return self.key.partition("/")[0]


@dataclass(frozen=True)
class Order:
    page: str  # With slots such as <!--puzzle 3-->.
    items: list[Item]
    skins: dict[str, str]  # By game.
    site: str  # The address that the QR codes begin with, or "" for no codes.
    answers: bool
    seconds_for_one: float
    compress: bool


def fill_booklet(order: Order, _seconds: float | None = None) -> tuple[bytes, bool]:
    """The page, and whether it is compressed."""
    slots, seconds_left = {}, float(SECONDS_FOR_ALL_ANSWERS)
    for item in order.items:
        found, skin = read_puzzle(item.id or item.key), order.skins[item.game]
        blank = Figure.unmarked(found.puzzle)
        title = Say("Puzzle {number}", number=item.number)
        slots[f"puzzle {item.number}"] = write_svg(board_drawing(blank, skin), str(title))
        if order.site:
            slots[f"code {item.number}"] = _code(f"{order.site}/{item.path}", item.number)
        if order.answers:
            began = time.monotonic()
            marks, remark = _answer(found, min(seconds_left, order.seconds_for_one))
            seconds_left -= time.monotonic() - began
            figure = Figure(found.puzzle, marks) if marks else blank
            title = Say("Answer {number}", number=item.number)
            slots[f"answer {item.number}"] = write_svg(board_drawing(figure, skin), str(title))
            slots[f"remark {item.number}"] = escape(remark or "")
    page = _SLOT.sub(lambda slot: slots.get(slot[1], ""), order.page).encode(errors="replace")
    if order.compress or len(page) > LARGEST_PLAIN_PAGE:
        return gzip.compress(page, 6), True
    return page, False


def _answer(found: Identified, seconds: float) -> tuple[list[str] | None, Say | None]:
    if found.chart:
        return found.chart.solution, None
    try:
        # An easy puzzle is not to lose its answer for coming after hard ones.
        answer = solve(found.puzzle, max(seconds, 0.2))
    except OutOfTime:
        return None, _UNSOLVED
    marks = write_marks(found.puzzle, answer.solutions[0]) if answer.solutions else None
    return marks, _BY_SOLUTIONS[answer.count]


def _code(address: str, number: int) -> str:
    code, label = draw_public_qr(address), Say("QR code that opens puzzle {number}", number=number)
    return (
        f'<svg class="qr" viewBox="0 0 {code.size} {code.size}" shape-rendering="crispEdges" role="img" '
        f'aria-label="{escape(label)}">'
        f'<rect width="100%" height="100%" fill="#fff"/><path d="{code.path}"/></svg>'
    )
