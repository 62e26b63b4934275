"""Alembic runs this file. The caller supplies a connection that holds the migration lock."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
