"""The two ways in which the engine declines to answer."""

from app.messages import Problem


class PuzzleError(Problem, ValueError):
    """Bad input."""


class OutOfTime(Exception):
    """The deadline passed before there was an answer."""
