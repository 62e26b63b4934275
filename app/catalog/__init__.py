"""The charts that ship with the site: the atlas, the dailies and the examples of techniques."""

from app.catalog.catalog import Catalog, UnknownChart, load_catalog
from app.catalog.chart import Chart, Shelf

__all__ = ["Catalog", "Chart", "Shelf", "UnknownChart", "load_catalog"]
