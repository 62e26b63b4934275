"""Finds the database that the settings name."""

import re
from pathlib import Path

from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError

from app.database.connection import Database
from app.database.errors import Unusable
from app.database.sqlite import SQLite
from app.settings import Settings

FILE_NAME = "records.sqlite3"  # Released sites have this name on disk, whatever else the file comes to hold.
# The first @ ends a password, and the rest of it would pass for a host and be shown in errors.
_STRAY_AT_SIGN = re.compile(r"://[^:/]*:[^@]*@(?![^@?]*\?\w+=).*@")


def open_database(settings: Settings, *, create: bool = True) -> Database:
    if settings.database_url is None:
        return _open_file(settings.data_dir / FILE_NAME, create)

    # The message never repeats the URL, which may hold a password.
    wrong_form = Unusable(
        "ATLAS_DATABASE_URL should be postgresql://USER:PASSWORD@HOST/NAME or sqlite:///FILE."
    )
    if _STRAY_AT_SIGN.search(settings.database_url):
        raise Unusable("ATLAS_DATABASE_URL has an @ too many. In a password, write it as %40.")
    try:
        url = make_url(settings.database_url)
    except (ArgumentError, ValueError):
        raise wrong_form from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        from app.database.postgres import PostgreSQL  # Most sites never pay for this import.

        return PostgreSQL(url, settings.workers)
    if url.get_backend_name() == "sqlite" and url.database and url.database != ":memory:":
        return _open_file(Path(url.database), create)
    raise wrong_form


def _open_file(file: Path, create: bool) -> Database:
    if not create and not file.exists():
        raise Unusable(f"There is no database at {file.absolute()}. Set ATLAS_DATA_DIR as the server has it.")
    return SQLite(file)
