"""Routes that list the lessons, and judge the site's own drills and reviews."""

from typing import Any

from fastapi import Request
from pydantic import BaseModel, Field

from app.catalog import Lesson as StoredLesson
from app.learn import kept_paths, pages
from app.puzzles.deduction.drills import judge_answer
from app.puzzles.deduction.hints import MarkName
from app.puzzles.deduction.soundness import last_sound
from app.puzzles.formats.links import write_link
from app.puzzles.formats.marks import write_marks
from app.web.bodies import LARGEST_BODY, json_router, problems
from app.web.fields import CellQuestion, GameName, GradeLabel, Link, PuzzleQuestion, Rows, Word
from app.web.pacing import paced
from app.web.services import Feature, Services

LONGEST_HISTORY = 200_000


class Drill(BaseModel):
    link: Link
    marks: Rows


class Lesson(BaseModel):
    technique_id: str = Field(description="The technique’s stable id.")
    technique: str = Field(description="The technique’s title, whose wording may change.")
    grade: GradeLabel
    drills: list[Drill] = Field(description="Positions in which this technique is the simplest that applies.")


class Course(BaseModel):
    lessons: list[Lesson]


class DrillAnswer(CellQuestion):
    technique_id: Word
    mark: MarkName


class History(PuzzleQuestion):
    moves: str = Field(max_length=LONGEST_HISTORY, pattern="^(([0-9]{1,3}[#.?])*,)*$")


def feature(services: Services) -> Feature:
    router = json_router()
    internal = json_router(prefix="/internal", include_in_schema=False)
    for_histories = json_router(LARGEST_BODY + LONGEST_HISTORY, prefix="/internal", include_in_schema=False)

    @router.get("/api/games/{game}/lessons", response_model=Course, responses=problems(404, 422))
    async def list_lessons(game: GameName) -> Any:
        """A lesson for each of a game’s techniques, in order of grade."""
        return {"lessons": list(map(_outline, services.catalog.lessons(game)))}

    @internal.post("/drill")
    async def judge_drill(answer: DrillAnswer, request: Request) -> Any:
        """Whether a mark is what the drill's technique proves, and why or why not."""
        asked = *await paced(answer.board_and_cell), answer.mark, answer.technique_id
        return await services.work(request, judge_answer, *asked)

    @for_histories.post("/soundness")
    async def judge_history(history: History, request: Request) -> dict[str, int]:
        puzzle = await paced(history.whole_puzzle)
        return {"last": await services.work(request, last_sound, puzzle, history.moves)}

    return Feature(
        api=[router, internal, for_histories, kept_paths.routes(services)],
        pages=[pages.routes(services)],
        offline=[
            "{game}/help",
            "{game}/techniques",
            "internal/shells/{game}/review",
            "internal/data/{version}/demos/{game}",
        ],
    )


def _outline(lesson: StoredLesson) -> dict[str, Any]:
    technique = lesson.technique
    return {
        "technique_id": technique.id,
        "technique": str(technique.title),
        "grade": technique.grade.label,
        "drills": [
            {"link": write_link(drill.puzzle), "marks": write_marks(drill.puzzle, drill.marks)}
            for drill in lesson.drills
        ],
    }
