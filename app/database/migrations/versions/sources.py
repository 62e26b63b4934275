"""Note whose share each stored thing counts against."""

import secrets

from alembic import op
from sqlalchemy import Column, Integer, Text

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    keys = op.create_table("source_keys", Column("secret", Text, primary_key=True))
    op.bulk_insert(keys, [{"secret": secrets.token_hex(32)}])
    for table in ("records", "rooms", "sets", "set_times", "sync_players"):
        op.add_column(table, Column("source", Integer))
    op.create_index("records_by_source", "records", ["source", "finished"])
    op.create_index("set_times_by_source", "set_times", ["source"])
    op.create_index("sync_players_by_source", "sync_players", ["source"])
