"""A chart as the client takes it, in its `Chart` type. It never holds a solution."""

from collections.abc import Mapping
from typing import Any

from app.catalog import Chart
from app.messages import Day, Say, Words
from app.pictures.layouts import page_layout
from app.puzzles.formats.credit import Credit
from app.puzzles.formats.links import puzzle_key, write_link
from app.puzzles.games import GAMES
from app.puzzles.grade import Grade
from app.puzzles.puzzle import Puzzle


def linked_payload(puzzle: Puzzle, grade: Grade | None, solutions: int | None) -> dict[str, Any]:
    return {
        **page_layout(puzzle),
        "id": "",
        "begins": "",
        "key": puzzle_key(puzzle),
        "link": write_link(puzzle),
        **linked_names(puzzle.game, puzzle.width, puzzle.height, grade),
        "grade": grade.label if grade else "",
        "digest": "",
        "solutions": solutions,
        "notice": "",
        "path": path_of(puzzle, None),
    }


def chart_payload(chart: Chart) -> dict[str, Any]:
    return linked_payload(chart.puzzle, chart.grade, 1) | {
        **chart_names(chart),
        "path": path_of(chart.puzzle, chart),
        "id": chart.id,
        "begins": str(chart.begins or ""),
        "digest": digest("".join(chart.solution)),
    }


def linked_names(game: str, width: int, height: int, grade: Grade | None) -> dict[str, str]:
    subtitle = side_by_side(f"{width}×{height}", grade.title if grade else None)
    return {"title": GAMES[game].title, "subtitle": subtitle}


def chart_names(chart: Chart) -> dict[str, str]:
    game = GAMES[chart.game].title
    place: Words | None
    if chart.date:
        title, place = Say("{game} daily", game=game), Day(chart.date)
    elif chart.week:
        title = Say("{game} weekly", game=game)
        place = Say("Week {number}", number=int(chart.week.partition("-W")[2]))
    else:
        title, place = Say("{game} {number}", game=game, number=chart.number), chart.shelf_title
    return {"title": str(title), "subtitle": describe(place, chart.puzzle, chart.grade)}


def credited_names(names: Mapping[str, str], credit: Credit) -> dict[str, str]:
    if not credit.title:
        return {"title": credit.caption(names["title"]), "subtitle": names["subtitle"]}
    # The game's name comes next, since digits after a right-to-left name would be drawn before it.
    return {"title": credit.title, "subtitle": side_by_side(credit.byline, names["title"], names["subtitle"])}


def identity_of(puzzle: Puzzle, chart: Chart | None) -> dict[str, str]:
    """What a browser needs to know whose answer a page would give away."""
    id, grade = (chart.id, chart.grade.label) if chart else ("", "")
    return {"key": puzzle_key(puzzle), "id": id, "grade": grade}


def credited(payload: dict[str, Any], puzzle: Puzzle, credit: Credit) -> dict[str, Any]:
    """The same chart under its setter's title and name."""
    if not credit:
        return payload
    return payload | credited_names(payload, credit) | {"path": credited_path(puzzle, credit)}


def credited_path(puzzle: Puzzle, credit: Credit) -> str:
    return path_of(puzzle, None) + credit.query


def path_of(puzzle: Puzzle, chart: Chart | None) -> str:
    """A puzzle's own address on the site, without the root path."""
    if chart is None:
        return f"play?link={puzzle_key(puzzle)}"
    if chart.week:
        return f"{chart.game}/weekly?week={chart.week}"
    return f"{chart.game}/daily?date={chart.date}" if chart.date else f"{chart.game}/{chart.number}"


def describe(place: Words | None, puzzle: Puzzle, grade: Grade | None) -> str:
    return side_by_side(place, f"{puzzle.width}×{puzzle.height}", grade.title if grade else None)


def side_by_side(*labels: Words | str | None) -> str:
    """Whole labels as one line, less those that are absent."""
    return " · ".join(str(label) for label in labels if label)


def digest(marks: str) -> str:
    """64-bit FNV-1a, which a browser can compute on plain HTTP."""
    value = 0xCBF29CE484222325
    for byte in marks.encode():
        value = (value ^ byte) * 0x100000001B3 % 2**64
    return f"{value:x}"
