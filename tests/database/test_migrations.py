"""Each of these runs on SQLite and on PostgreSQL."""

from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import text

from app.database import migrations
from app.database.collection import deletions
from app.database.errors import Unusable
from app.database.location import open_database
from app.database.shares import source_keys
from app.moderation import banned_names
from app.records.tables import records
from app.records.tickets import signing_keys
from app.rooms.tables import rooms
from app.sets.tables import sets
from app.settings import Settings
from app.sync.tables import players


@pytest.fixture
def database(database_url):
    with closing(open_database(Settings(database_url=database_url))) as database:
        migrations.migrate(database)
        yield database


def test_migrations_end_at_the_tables_that_the_code_expects(database):
    assert ScriptDirectory(migrations.__path__[0]).get_current_head() == migrations.REVISION
    metadata = [
        table.metadata
        for table in (source_keys, signing_keys, records, rooms, sets, players, deletions, banned_names)
    ]
    with database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_newer_database_is_refused_and_left_alone(database):
    with database.writing() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(Unusable, match="newer Puzzle Atlas"):
        migrations.migrate(database)
    with database.reading() as connection:
        assert connection.scalar(text("SELECT version_num FROM alembic_version")) == "9999"
