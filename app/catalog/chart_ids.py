"""Lets a chart id stand in for its link."""

import re

from app.catalog.catalog import load_catalog

_LIKE_A_CHART_ID = re.compile(r"[a-z]{1,20}-[0-9-]{1,20}", re.ASCII | re.IGNORECASE)


def link_for(puzzle: str) -> str:
    """Wherever a puzzle is asked for, it may be a chart id or a link."""
    if chart_id := _LIKE_A_CHART_ID.fullmatch(puzzle.strip()):
        return load_catalog().chart(chart_id[0].lower()).link
    return puzzle
