"""The charts that ship with the site: the atlas, the dailies, the weeklies and the lessons."""

from app.catalog.catalog import Catalog, UnknownChart, load_catalog
from app.catalog.chart import Chart, Shelf
from app.catalog.lesson import Example, Lesson
from app.catalog.reader import CHART_ID, Identified, link_in_query, read_puzzle

__all__ = [
    "CHART_ID",
    "Catalog",
    "Chart",
    "Example",
    "Identified",
    "Lesson",
    "Shelf",
    "UnknownChart",
    "link_in_query",
    "load_catalog",
    "read_puzzle",
]
