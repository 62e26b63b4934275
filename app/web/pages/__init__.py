"""The pages that players see."""

from fastapi import APIRouter

from app.web.pages.rendering import error_page, render

__all__ = ["error_page", "render", "router"]

router = APIRouter(include_in_schema=False)
