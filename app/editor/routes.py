"""Routes for the editor and the paste box. They are no part of the public API."""

from typing import Annotated, Any

from fastapi import Request
from pydantic import Field

from app.catalog import read_puzzle
from app.editor import pages
from app.editor.pages import payload_to_edit
from app.play.payloads import credited_path, identity_of, path_of
from app.puzzles.editing.appraisal import Appraisal, appraise
from app.puzzles.editing.placing import NoPlacing, faults_of, misfits, place_givens
from app.puzzles.formats.credit import Credit
from app.puzzles.formats.finding import MAX_FILE
from app.puzzles.formats.layout import Entry, Layout, layout_of, puzzle_from
from app.puzzles.formats.links import write_link
from app.puzzles.formats.marks import read_marks
from app.puzzles.puzzle import MAX_SIDE, Marks, Puzzle
from app.web.bodies import json_router
from app.web.fields import Line, Question, Rows, Word, at_most
from app.web.pacing import paced
from app.web.services import Feature, Services, TooHard


class Draft(Question):
    game: Word
    width: int
    height: int
    givens: Annotated[list[Entry], at_most(MAX_SIDE**2)]
    regions: Annotated[list[int], at_most(MAX_SIDE**2)] | None = None

    def puzzle(self) -> Puzzle:
        return puzzle_from(Layout(self.game, self.width, self.height, self.givens, self.regions))


class Titled(Draft):
    title: Line = ""
    author: Line = ""


class Painted(Question):
    draft: Draft
    marks: Rows

    def answer(self) -> tuple[Puzzle, Marks]:
        """Whatever is left unpainted is blank."""
        puzzle = self.draft.puzzle()
        return puzzle, puzzle.finished_with(read_marks(puzzle.keeping(0), self.marks).filled)


class Pasted(Question):
    text: str = Field(max_length=2 * MAX_FILE)


def feature(services: Services) -> Feature:
    router = json_router(prefix="/internal", include_in_schema=False)
    # JSON spends two bytes on each of a file's quotation marks and line breaks.
    for_files = json_router(2 * MAX_FILE, prefix="/internal", include_in_schema=False)

    @for_files.post("/read")
    async def read_text(pasted: Pasted, request: Request) -> dict[str, Any]:
        """What the paste box, the file chooser and the editor make of any text."""
        found = await paced(read_puzzle, pasted.text)
        return await payload_to_edit(services, request, found, pasted.text)

    @router.post("/link")
    async def link_draft(titled: Titled) -> dict[str, str]:
        """A draft's identity and addresses, which need no solver."""
        puzzle, credit = await paced(titled.puzzle), Credit.tamed(titled.title, titled.author)
        chart = services.catalog.chart_of(puzzle)
        return identity_of(puzzle, chart) | {
            "link": write_link(puzzle),
            "path": credited_path(puzzle, credit) if credit else path_of(puzzle, chart),
        }

    @router.post("/examine")
    async def examine_draft(draft: Draft, request: Request) -> Appraisal | None:
        """What the editor says after an edit, or nothing if the draft is too hard to settle."""
        try:
            return await services.work(request, appraise, await paced(draft.puzzle))
        except TooHard:
            return None

    @router.post("/faults")
    async def judge_answer(painted: Painted) -> dict[str, Any]:
        def judged(puzzle: Puzzle, answer: Marks) -> dict[str, Any]:
            return {
                "faults": faults_of(puzzle, answer),
                "misfits": puzzle.grid.cells(misfits(puzzle, answer)),
            }

        return await paced(lambda: judged(*painted.answer()))

    @router.post("/place")
    async def place_numbers(painted: Painted, request: Request) -> dict[str, Any]:
        """The givens, or else the cells that no placing could settle."""
        try:
            placed = await services.work(request, place_givens, *await paced(painted.answer))
        except NoPlacing as failure:
            if failure.cells:
                return {"unsettled": failure.cells}
            raise
        return {"givens": layout_of(placed).givens}

    return Feature(api=[router, for_files], pages=[pages.routes(services)])
