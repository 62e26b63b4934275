"""The sizes and grades that a game's shelves, dailies and weeklies are meant to have."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from app.puzzles.grade import Grade

DAILY_WEEKS = 168


class Slot(NamedTuple):
    size: int
    grade: Grade


@dataclass(frozen=True)
class Plan:
    shelves: dict[str, list[Slot]]  # by name, each with one slot per chart, in order
    week: list[Slot]
    weekly: list[Slot]  # taken in turn
    rules_matter: dict[str, float]


def read_plan(folder: Path, game: str) -> Plan:
    plan = tomllib.loads((folder / game / "plan.toml").read_text(encoding="utf-8"))
    shelves = {
        shelf["name"]: [Slot(shelf["size"], grade) for grade in Grade for _ in range(shelf[grade.label])]
        for shelf in plan["shelves"]
    }
    week, weekly = (
        [Slot(slot["size"], Grade.from_label(slot["grade"])) for slot in plan[kind]]
        for kind in ("week", "weekly")
    )
    return Plan(shelves, week, weekly, plan["rules_matter"])
