"""The pages that players see."""

from fastapi import APIRouter

from app.atlas import chart_pages as charts
from app.atlas import pages as atlas
from app.editor import pages as editor
from app.learn import pages as teaching
from app.rooms import pages as rooms
from app.server import offline as internal
from app.sets import pages as sets
from app.web.rendering import error_page, render

__all__ = ["error_page", "render", "router"]

# From the most particular addresses to /{game}/{number}, which matches almost anything.
router = APIRouter()
for part in (
    internal.router,
    charts.links,
    rooms.router,
    sets.router,
    atlas.router,
    editor.router,
    teaching.router,
    charts.router,
):
    router.routes += part.routes  # Included routers would each match the request again.
