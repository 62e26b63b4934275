"""A technique's lesson: one worked example, and drills in which the player finds the move."""

from dataclasses import dataclass

from app.catalog.example import Example
from app.puzzles.deduction.technique import Technique

FEWEST_DRILLS = 5


@dataclass(frozen=True)
class Lesson:
    technique: Technique
    example: Example
    drills: list[Example]
