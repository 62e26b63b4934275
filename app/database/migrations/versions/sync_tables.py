"""Create the players, devices, pairing codes and entries of sync."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "sync_players",
        Column("id", Text, primary_key=True),
        Column("recovery", Text, nullable=False),
        Column("seen", BigInteger, nullable=False),
        Column("revision", BigInteger, nullable=False),
        Column("checksum", BigInteger, nullable=False),
        Column("size", BigInteger, nullable=False),
    )
    op.create_index("sync_players_by_recovery", "sync_players", ["recovery"], unique=True)
    op.create_table(
        "sync_devices",
        Column("secret", Text, primary_key=True),
        Column("id", Text, nullable=False),
        Column("player", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("synced", BigInteger, nullable=False),
    )
    op.create_index("sync_devices_by_player", "sync_devices", ["player"])
    op.create_table(
        "sync_pairings",
        Column("code", Text, primary_key=True),
        Column("player", Text, nullable=False),
        Column("device", Text, nullable=False),
        Column("expires", BigInteger, nullable=False),
    )
    op.create_index("sync_pairings_by_player", "sync_pairings", ["player"])
    op.create_table(
        "sync_entries",
        Column("player", Text, primary_key=True),
        Column("slot", Text, primary_key=True),
        Column("revision", BigInteger, nullable=False),
        Column("size", Integer, nullable=False),
        Column("name", Text, nullable=False),
        Column("text", Text, nullable=False),
    )
    op.create_index("sync_entries_by_revision", "sync_entries", ["player", "revision"])
