"""The languages that the site speaks: English, and one for each catalogue in `locales/`."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, TypeVar

from babel import Locale
from babel.messages.pofile import read_po

from app.messages import ENGLISH, Language, speaking
from app.resources import LOCALES

T = TypeVar("T")

# They are read at once, so that an upgrade on disk never puts new words under the old release.
CATALOGUE_FILES = {path.stem: path.read_bytes() for path in sorted(LOCALES.glob("*.po"))}
CODES = (ENGLISH.code, *CATALOGUE_FILES)


@cache
def language_of(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    catalogue: dict[tuple[object, str], list[str]] = {}
    for message in read_po(CATALOGUE_FILES[code].splitlines()):
        text = message.id if isinstance(message.id, str) else message.id[0]
        forms = [message.string] if isinstance(message.string, str) else list(message.string or ())
        if text and forms and all(forms) and not message.fuzzy:
            catalogue[message.context, text] = forms
    return Language(code, catalogue)


@cache
def own_names() -> dict[str, str]:
    """What each language calls itself, by its code."""
    return {code: Locale.parse(code, sep="-").display_name or code for code in CODES}


@lru_cache(256)
def preferred(accept_language: str) -> str:
    """The code that best fits the header. A region, as in `de-CH`, counts as its language."""
    weights: dict[str, float] = {}
    for offer in accept_language.lower().replace(" ", "").split(","):
        tag, _, weight = offer.partition(";q=")
        code = tag.partition("-")[0].replace("*", ENGLISH.code)
        if code in CODES and (weight.replace(".", "", 1).isdecimal() or not weight):
            weights[code] = max(weights.get(code, 0), float(weight or 1))
    best = max(weights, key=weights.__getitem__, default=ENGLISH.code)
    return best if weights.get(best) else ENGLISH.code


def in_language(code: str, function: Callable[..., T], *args: Any) -> T:
    """A job for the pool, whose processes know nothing of the request."""
    with speaking(language_of(code)):
        return function(*args)
