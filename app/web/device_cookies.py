"""The only cookies that the site sets, and only for a player who turns sync on."""

from fastapi import HTTPException, Request, Response

SECRET = "atlas_device"
SIGNAL = "atlas_sync"  # Scripts cannot see the secret, so this tells them that there is one.
LIFETIME_SECONDS = 400 * 86_400  # The longest that browsers allow.


def secret_of(request: Request) -> str:
    return request.cookies.get(SECRET, "")


def set_cookies(request: Request, response: Response, secret: str) -> None:
    _set_both(request, response, secret, "on", LIFETIME_SECONDS)


def clear_cookies(request: Request, response: Response) -> None:
    _set_both(request, response, "", "", 0)


async def refuse_other_sites(request: Request) -> None:
    """On plain HTTP a browser sends no Sec-Fetch-Site, but another site still cannot send JSON unasked."""
    media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    if (
        media_type != "application/json"
        or request.headers.get("sec-fetch-site", "same-origin") != "same-origin"
    ):
        raise HTTPException(403, "Sync takes requests only from this site's own pages.")


def _set_both(request: Request, response: Response, secret: str, signal: str, seconds: int) -> None:
    path = request.scope["root_path"] or "/"
    # Behind a proxy the request may arrive as plain HTTP, but the browser says where its page came from.
    secure = request.scope["scheme"] == "https" or request.headers.get("origin", "").startswith("https://")
    # Lax, since some browsers hide a strict cookie from a page that was reached from another site.
    for name, value in ((SECRET, secret), (SIGNAL, signal)):
        response.set_cookie(
            name, value, max_age=seconds, path=path, secure=secure, httponly=name == SECRET, samesite="lax"
        )
