"""The pages that players see."""

from fastapi import APIRouter

from app.web.pages import atlas, charts, editor, internal, rooms, sets, teaching
from app.web.pages.rendering import error_page, render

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
