"""The charts that ship with the site: the atlas, the dailies and the examples of techniques."""

from app.catalog.catalog import Catalog, UnknownChart, load_catalog
from app.catalog.chart import Chart, Shelf
from app.catalog.chart_ids import link_for
from app.catalog.example import Example

__all__ = ["Catalog", "Chart", "Example", "Shelf", "UnknownChart", "link_for", "load_catalog"]
