"""Brings a database of any earlier release to the present shape."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, MetaData, inspect, text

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
    """Changes and locks nothing, since an earlier release may be running on the database."""
    with database.snapshot() as connection:
        earlier = _revision_in(connection)
        if earlier == REVISION:
            yield connection
            return
        with (
            TemporaryDirectory(dir=database.folder) as folder,
            closing(SQLite(Path(folder, "copy"))) as copy,
            copy.writing() as copied,
        ):
            if earlier:
                _upgrade(database, copied, earlier)
                _copy_rows(connection, copied)
            _upgrade(database, copied)
            yield copied


def _copy_rows(source: Connection, target: Connection) -> None:
    shape = MetaData()
    shape.reflect(target)
    for table in reversed(shape.sorted_tables):
        target.execute(table.delete())
    for table in shape.sorted_tables:
        for rows in source.execute(table.select().execution_options(yield_per=100)).mappings().partitions():
            target.execute(table.insert(), list(map(dict, rows)))


def _upgrade(database: Database, connection: Connection, revision: str = REVISION) -> None:
    # Alembic is slow to import, and most starts do without it.
    from alembic.command import upgrade
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config()
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    config.attributes["connection"] = connection
    try:
        upgrade(config, revision)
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
