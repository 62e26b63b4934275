"""The cookies by which a synced device is known."""

import re
from contextlib import suppress
from urllib.parse import urlsplit

from fastapi import HTTPException, Request, Response

from app.messages import Say
from app.web.cookies import set_cookie

SECRET = "atlas_device"
SIGNAL = "atlas_sync"  # Scripts cannot see the secret, so this tells them that there is one.
_ANY_SITES_SECRET = re.compile(rf"(?:^|; *){SECRET}[\w.~-]*=([0-9a-f]{{32}})")
_MOST_SITES = 10


def secret_of(request: Request) -> str:
    return request.cookies.get(SECRET + _suffix(request), "")


def secrets_on_this_host(request: Request) -> list[str]:
    """One may be this site's, from before it moved. `request.cookies` would drop those that share a name."""
    return _ANY_SITES_SECRET.findall("; ".join(request.headers.getlist("cookie")))[:_MOST_SITES]


def set_cookies(request: Request, response: Response, secret: str) -> None:
    _set_both(request, response, _suffix(request), secret)


def clear_cookies(request: Request, response: Response) -> None:
    """With those of the plain name, if this site set them before names had a suffix."""
    for suffix in {_suffix(request), ""}:
        if suffix == _suffix(request) or request.cookies.get(SECRET) == secret_of(request):
            _set_both(request, response, suffix, "")


def refuse_other_sites(request: Request) -> None:
    """On plain HTTP a browser sends no Sec-Fetch-Site, but another site still cannot send JSON unasked."""
    media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    if (
        media_type != "application/json"
        or request.headers.get("sec-fetch-site", "same-origin") != "same-origin"
    ):
        raise HTTPException(403, Say("Sync takes requests only from this site's own pages."))


def _suffix(request: Request) -> str:
    """A cookie reaches every port and sub-path, so its name holds the page's. See net/api.js."""
    port = None
    with suppress(ValueError):
        port = urlsplit(request.headers.get("origin", "")).port
    root: str = request.scope["root_path"]
    return (f".{port}" if port else "") + root.replace("/", ".")


def _set_both(request: Request, response: Response, suffix: str, secret: str) -> None:
    """An empty secret clears them."""
    set_cookie(request, response, SECRET + suffix, secret, secret=True)
    set_cookie(request, response, SIGNAL + suffix, secret and "on")
