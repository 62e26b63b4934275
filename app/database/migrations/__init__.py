"""Brings a database of any earlier release to the present shape."""

from pathlib import Path

from sqlalchemy import inspect, text

from app.database.connection import Database
from app.database.errors import Unusable

# A change to any table needs a migration and a new revision here. A test holds the two together.
REVISION = "0006"


def migrate(database: Database) -> None:
    """Creates or upgrades the tables. It is safe in many processes at once."""
    if _revision_of(database) == REVISION:
        return

    # Alembic is slow to import, and most starts end above.
    from alembic.command import upgrade
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config()
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    with database.writing() as connection:
        database.shut_out_other_migrations(connection)
        config.attributes["connection"] = connection
        try:
            upgrade(config, REVISION)
        except CommandError:
            raise Unusable(
                f"The database {database} was written by a newer Puzzle Atlas, or by another program."
            ) from None


def _revision_of(database: Database) -> str | None:
    with database.reading() as connection:
        if not inspect(connection).has_table("alembic_version"):
            return None
        revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
        return revision
