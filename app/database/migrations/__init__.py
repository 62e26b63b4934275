"""Brings a database of any earlier release to the present shape."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, inspect, text

from app.database.connection import Database
from app.database.errors import Unusable
from app.database.sqlite import SQLite

# A change to any table needs a migration and a new revision here. A test holds the two together.
REVISION = "0007"


def migrate(database: Database) -> None:
    """Creates or upgrades the tables. It is safe in many processes at once."""
    if _is_current(database):
        return
    with database.writing() as connection:
        database.shut_out_other_migrations(connection)
        earlier = _revision_in(connection)
        if isinstance(database, SQLite) and earlier and earlier < REVISION:
            database.keep_copy(f"before-{REVISION}")
        _upgrade(database, connection)


@contextmanager
def snapshot_in_present_shape(database: Database) -> Iterator[Connection]:
    """Changes nothing, since an earlier release may be running on the database."""
    if _is_current(database):
        with database.snapshot() as connection:
            yield connection
    elif isinstance(database, SQLite):
        with (
            database.passing_copy() as file,
            closing(SQLite(file)) as copy,
            _upgraded_meanwhile(copy) as connection,
        ):
            yield connection
    else:
        with _upgraded_meanwhile(database) as connection:
            yield connection


@contextmanager
def _upgraded_meanwhile(database: Database) -> Iterator[Connection]:
    with database.snapshot() as connection:
        _upgrade(database, connection)
        yield connection
        connection.rollback()


def _upgrade(database: Database, connection: Connection) -> None:
    # Alembic is slow to import, and most starts do without it.
    from alembic.command import upgrade
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config()
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    config.attributes["connection"] = connection
    try:
        upgrade(config, REVISION)
    except CommandError:
        raise Unusable(
            f"The database {database} was written by a newer Puzzle Atlas, or by another program."
        ) from None


def _is_current(database: Database) -> bool:
    with database.reading() as connection:
        return _revision_in(connection) == REVISION


def _revision_in(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return revision
