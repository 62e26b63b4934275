"""Solves as a person does, one named technique at a time."""

from app.puzzles.grade import Grade

__all__ = ["Grade"]
