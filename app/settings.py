"""What a host can set, as ATLAS_* environment variables."""

import re
import unicodedata
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import Field, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

PREFIX = "ATLAS_"
DEFAULT_RATE_LIMIT = 3000  # A hundred each for a class.
DEFAULT_NAME = "Puzzle Atlas"
LONGEST = {"site_name": 60, "welcome": 1000, "notice": 10_000}
MOST_LISTED = 20
_LONGEST_ECHO = 80  # of a bad value, in the line that refuses it
_TURNS_TEXT_AROUND = re.compile("[\u202a-\u202e\u2066-\u2069]")
_SET = re.compile(r"(?:(?:\S*/)?sets/)?([0-9a-f]{16})(?:[/?#]\S*)?")
# A Content Security Policy has no way to name an IPv6 address.
_ORIGIN = re.compile(r"(https?://[a-z0-9-]+(?:\.[a-z0-9-]+)*(?::([0-9]{1,5}))?)/?")
_PATH = r"(/[\w~-][\w.~-]*)*"


class SettingsError(Exception):
    """A setting that the site cannot run with. The message is one line for the host."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, frozen=True)

    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=0, le=65535)
    workers: int = Field(default=1, ge=1, le=64)
    public_url: str = ""
    root_path: str = ""
    trusted_proxies: Annotated[tuple[str, ...], NoDecode] = ()
    access_log: bool = False

    site_name: str = DEFAULT_NAME
    welcome: str = ""
    notice: str = ""
    pinned_sets: Annotated[tuple[str, ...], NoDecode] = ()
    embed_origins: Annotated[tuple[str, ...], NoDecode] = ()

    records: bool = True
    sync: bool = True
    sync_days: int = Field(default=730, ge=1, le=36_500)
    sync_megabytes: int = Field(default=2000, ge=1)
    sets: bool = True
    sets_days: int = Field(default=365, ge=1, le=36_500)
    sets_limit: int = Field(default=5000, ge=1)
    rooms: bool = True
    rooms_days: int = Field(default=14, ge=1, le=36_500)
    rooms_limit: int = Field(default=2000, ge=1)
    address_share: int = Field(default=10, ge=1, le=100)
    data_dir: Path = Path("data")
    database_url: str | None = Field(default=None, repr=False)

    rate_limit: int | None = DEFAULT_RATE_LIMIT
    pool_size: int = Field(default=2, ge=1, le=64)
    solve_seconds: float = Field(default=10, gt=0, le=600)

    @property
    def public_origin(self) -> str:
        return self.public_url.removesuffix(urlsplit(self.public_url).path)

    @property
    def switches(self) -> dict[str, bool]:
        """Whether each feature that a host can turn off is on."""
        return {"records": self.records, "sync": self.sync, "sets": self.sets, "rooms": self.rooms}

    @property
    def own_name(self) -> str:
        """The site's name if the host has chosen one, for the places that otherwise show none."""
        return "" if self.site_name == DEFAULT_NAME else self.site_name

    @field_validator("site_name", "welcome", "notice", mode="before")
    @classmethod
    def _tidy_text(cls, typed: str, about: ValidationInfo) -> str:
        text, longest = typed.replace("\r\n", "\n").strip(), LONGEST[str(about.field_name)]
        if len(text) > longest:
            raise ValueError(f"should have at most {longest:,} characters, not {len(text):,}")
        kinds = {unicodedata.category(sign) for sign in text if sign not in "\n\t"}
        if kinds & {"Cc", "Cs"} or _TURNS_TEXT_AROUND.search(text):
            raise ValueError("should be UTF-8 text with no control or direction-changing character")
        if about.field_name != "site_name":
            return text
        if len(text.splitlines()) != 1 or not any(kind[0] in "LNPS" for kind in kinds):
            raise ValueError("should be one line with something to read in it")
        return " ".join(text.split())

    @field_validator("pinned_sets", mode="before")
    @classmethod
    def _read_sets(cls, value: Any) -> tuple[str, ...]:
        found = _each(_SET, value, "should list sets by their ids or links, separated by commas")
        return tuple(dict.fromkeys(match[1] for match in found))

    @field_validator("embed_origins", mode="before")
    @classmethod
    def _read_origins(cls, value: Any) -> tuple[str, ...]:
        complaint = (
            "should list origins with no path or wildcard, such as https://example.org,https://b.example"
        )
        found = _each(_ORIGIN, value, complaint)
        if not all(0 < int(match[2]) < 2**16 for match in found if match[2]):
            raise ValueError("should have ports from 1 to 65535")
        return tuple(dict.fromkeys(match[1] for match in found))

    @field_validator("public_url")
    @classmethod
    def _tidy_public_url(cls, url: str) -> str:
        url = url.strip().rstrip("/")
        if url and not re.fullmatch(rf"https?://([\w.-]+|\[[0-9a-fA-F:]+\])(:[0-9]+)?{_PATH}", url, re.ASCII):
            raise ValueError("should be the site's whole address, such as https://example.org/atlas")
        return url

    @field_validator("root_path")
    @classmethod
    def _tidy_root_path(cls, path: str, others: ValidationInfo) -> str:
        path = f"/{path.strip('/')}".rstrip("/")
        if not re.fullmatch(_PATH, path, re.ASCII):
            raise ValueError("should be a path of letters, digits and dashes, such as /atlas")
        stated: str = urlsplit(others.data.get("public_url", "")).path
        if path and stated and path != stated:
            raise ValueError(f"should be {stated}, as in {variable_for('public_url')}")
        return path or stated

    @field_validator("trusted_proxies", mode="before")
    @classmethod
    def _read_networks(cls, value: Any) -> tuple[str, ...]:
        entries = value.replace(",", " ").split() if isinstance(value, str) else value
        try:
            return tuple(str(ip_network(entry, strict=False)) for entry in entries)
        except ValueError:
            raise ValueError("should list addresses or networks, such as 127.0.0.1,10.0.0.0/8") from None

    @field_validator("rate_limit", mode="before")
    @classmethod
    def _read_rate_limit(cls, value: Any) -> int | None:
        word = str(value).strip().lower()
        if value is None or word == "off":
            return None
        if word == "on":
            return DEFAULT_RATE_LIMIT
        if not (word.isdecimal() and int(word) > 0):
            raise ValueError("should be on, off or a number of requests a minute")
        return int(word)

    @field_validator("data_dir")
    @classmethod
    def _expand_home(cls, folder: Path) -> Path:
        try:
            return folder.expanduser()
        except RuntimeError:
            raise ValueError("starts with a home folder that does not exist") from None


def _each(form: re.Pattern[str], value: Any, complaint: str) -> list[re.Match[str]]:
    entries = value.replace(",", " ").split() if isinstance(value, str) else value
    if len(entries) > MOST_LISTED:
        raise ValueError(f"should list at most {MOST_LISTED}")
    found = [match for entry in entries if (match := form.fullmatch(entry.lower()))]
    if len(found) < len(entries):
        raise ValueError(complaint)
    return found


def variable_for(field: str) -> str:
    return PREFIX + field.upper()


def load_settings(**flags: Any) -> Settings:
    """Read the environment. A command-line flag that was given wins over its variable."""
    given = {field: value for field, value in flags.items() if value is not None}
    try:
        return Settings(**given)
    except ValidationError as error:
        problem = error.errors()[0]
        field = str(problem["loc"][0])
        source = "--" + field.replace("_", "-") if field in given else variable_for(field)
        reason = problem["msg"].removeprefix("Value error, ").removeprefix("Input ")
        value = problem["input"]
        if field == "pinned_sets":  # A maker's link ends in the set's secret.
            value = re.sub(r"#[^,\s]*", "#…", str(value))
        if isinstance(value, str) and len(value) > _LONGEST_ECHO:
            value = f"{value[:_LONGEST_ECHO]}…"
        raise SettingsError(f"{source} is {value!r}, but {reason}.") from None
