"""Finds the folders that ship with the code."""

from pathlib import Path

_PACKAGE = Path(__file__).parent


def _shipped(name: str) -> Path:
    # A wheel carries the folder inside the package; a checkout keeps it one level up.
    inside = _PACKAGE / name
    return inside if inside.is_dir() else _PACKAGE.parent / name


CHARTS = _shipped("charts")
LOCALES = _shipped("locales")
STATIC = _shipped("static")
TEMPLATES = _shipped("templates")
