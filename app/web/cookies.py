"""A cookie is set only for a player who turns sync on, or chooses a language."""

from fastapi import Request, Response

LIFETIME_SECONDS = 400 * 86_400  # The longest that browsers allow.


def set_cookie(request: Request, response: Response, name: str, value: str, *, secret: bool = False) -> None:
    """An empty value clears it. Scripts cannot read one that is `secret`."""
    # Behind a proxy the request may arrive as plain HTTP, but the browser says where its page came from.
    secure = request.scope["scheme"] == "https" or request.headers.get("origin", "").startswith("https://")
    response.set_cookie(
        name,
        value,
        max_age=LIFETIME_SECONDS if value else 0,
        path=request.scope["root_path"] or "/",
        secure=secure,
        httponly=secret,
        samesite="lax",  # Some browsers hide a strict cookie from a page reached from another site.
    )
