"""Routes for the site's own pages. They are no part of the public API, and may change in any release."""

from app.web.api.bodies import json_router

router = json_router(prefix="/internal", include_in_schema=False)
